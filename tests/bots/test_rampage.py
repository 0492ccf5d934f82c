import pytest

import monstertable as mt
from benchmarks import strength
from tests.rampage.kit import battle, bot_move, duel, monster, play, skip_to, target_number

WALL = [{"at": [13, 18], "size": [2, 36], "sections": 99, "toughness": 10}]
RUBBLE = [{"kind": "rubble", "points": [[0, 0], [36, 0], [36, 36], [0, 36]]}]
TOWERS = [{"at": at, "size": [2, 2], "sections": 9, "toughness": 10} for at in ([6, 18], [33, 24])]
BRUTE = monster(name="Brute", strength=6, dexterity=5, extra="Natural Attacks: 5")


def test_normal_wins_nine_games_in_ten_against_random_play():
    """A slice of what benchmarks/strength.py measures: ten games with each printed monster."""
    assert sum(strength.wins("rampage", 20)) >= 18


def first_turn(game):
    """What the bot plays for m0, until the other monster's turn."""
    bot, moves = mt.bot("normal", 1), []
    while game.decision and game.view(None)["turn"] == 0:
        mine = game.decision.seat == 0
        move = bot.choose(game) if mine else "pass"
        moves += [move] * mine
        game.play(move)
    return moves


@pytest.mark.parametrize(
    ("has", "setup", "wanted"),
    [
        ("Wings", {"gap": 7, "buildings": WALL}, "walk"),
        ("Wings, Double Pair", {"gap": 12, "buildings": WALL}, "run"),
        ("Propulsion", {"gap": 12, "buildings": WALL}, "use propulsion"),
        ("Levitate, Liquid Blast", {"gap": 17, "terrain": RUBBLE}, "use levitate"),
        ("Glide Membrane", {"gap": 7, "buildings": WALL}, "glide"),
        ("Zip", {"gap": 12, "terrain": RUBBLE}, "use zip"),
        ("Leaping Muscles", {"gap": 7, "buildings": WALL}, "use leaping-muscles"),
        ("Leaping Muscles, Liquid Blast", {"gap": 20, "buildings": WALL}, "use leaping-muscles"),
        ("Burrowing Limbs", {"gap": 7, "buildings": WALL}, "use burrowing-limbs"),
        ("Burrowing Limbs, Dorsal Spine", {"gap": 1}, "use dorsal-spine"),
        ("Climbing Limbs", {"gap": 7, "buildings": WALL}, "run"),
        ("Shrink", {"gap": 7, "buildings": WALL}, "use shrink"),
        ("Electric Routing", {"gap": 19, "buildings": TOWERS}, "use electric-routing"),
        ("Wings, Bomb Blast", {"gap": 1}, "use bomb-blast m1"),
        ("Wings, Fire Trail", {"gap": 1}, "use fire-trail"),
        (
            "Curling Body",
            {"gap": 3, "buildings": [{"at": [18, 18], "size": [2, 8], "sections": 9}]},
            "rolling-ram m1",
        ),
    ],
)
def test_normal_uses_a_way_of_moving_that_helps(has, setup, wanted):
    assert any(move.startswith(wanted) for move in first_turn(duel(has, **setup)))


def test_normal_takes_the_wires_to_the_back_of_its_enemy_whichever_building_is_there():
    towers = [{"at": at, "size": [2, 2], "sections": 9} for at in ((3, 33), (10, 22), (3, 3), (34, 22))]
    game = duel("Electric Routing", gap=19, buildings=towers, dice={"power": 10})
    play(game, bot_move(game))
    assert target_number(skip_to(game, "close"), "attack m1") == 6 - 1


def test_normal_saves_its_power_when_walking_will_do():
    moves = first_turn(duel("Propulsion, Levitate, Zip, Shrink", gap=3))
    assert "attack m1" in moves
    assert not any(move.startswith("use") for move in moves)


def test_normal_flies_by_an_enemy_too_dangerous_to_stand_beside():
    flier = monster("Wings, Razor Edges", extra="Natural Attacks: 1")
    assert first_turn(duel(flier, BRUTE, gap=2))[0].startswith("flyby-attack m1")


def test_normal_leaps_to_fire_over_a_wall_that_it_cannot_clear():
    game = duel(monster("Leaping Muscles, Liquid Blast", strength=1), gap=8, buildings=WALL)
    assert first_turn(game)[:2] == ["leaping-blast m1", "use liquid-blast m1"]


def test_normal_fires_rockets_at_a_passing_flier():
    game = battle((monster("Wings"), (10, 18), 0), (monster("Rocket Blast"), (13, 21), 90))
    assert mt.bot("normal", 1).choose(play(game, "walk 16,18")).startswith("use rocket-blast m0")


def test_normal_curls_up_before_a_crash():
    wall = [{"at": [19, 18], "size": [2, 8], "sections": 99}]
    game = duel("Curling Body", "Curling Body", buildings=wall, dice={"distance": 5, "to-hit": 10})
    assert mt.bot("normal", 1).choose(play(game, "rolling-ram m1 11,18")) == "use curling-body spin=slower"


def test_normal_does_not_charge_through_its_own_slime():
    moves = first_turn(duel("Slime Pool", gap=8, dice={"check": 10}))
    assert "attack m1" in moves


def test_normal_repeats_only_the_blows_that_it_would_choose_afresh():
    game, bot = duel(monster(extra="Natural Attacks: 4"), gap=0.5, dice={"to-hit": 1}), mt.bot("normal", 1)
    play(game, "pass")
    for _ in range(4):
        assert bot.choose(game) == mt.bot("normal", 1).choose(game) == "attack m1"
        game.play("attack m1")


def test_normal_turns_to_another_target_once_the_first_is_destroyed():
    weak = {"monster": monster(), "at": [12.5, 18], "facing": 180, "wounds": 1}
    figures = (monster(), (10, 18), 0), weak, (monster(), (11, 21), 270)
    game, bot = play(battle(*figures, dice={"to-hit": 9, "absorb": 10}), "pass"), mt.bot("normal", 1)
    assert bot.choose(game) == "attack m1"
    assert bot.choose(play(game, "attack m1")) == "attack m2"


def test_normal_keeps_for_its_shot_the_power_that_a_slight_defence_would_take():
    def answer(power):
        game = duel("", "Camouflage, Energy Blast", dice={"power": power}, rules={"strength_per_wound": 6})
        return mt.bot("normal", 1).choose(play(game, "pass", "attack m1"))

    assert (answer(6), answer(10)) == ("pass", "use camouflage")


def test_normal_keeps_away_when_it_has_only_to_survive_the_last_round():
    def gap_after_its_move(rounds):
        plans = {"monster": monster(), "at": (10, 18), "facing": 0, "wounds": 1}, (monster(), (20, 18), 180)
        game = battle(*plans, rounds=rounds)
        game.table.state.monsters[0].score = 30
        return 20 - game.preview(mt.bot("normal", 1).choose(game))["path"][-1][0]

    assert gap_after_its_move(1) > 10 > gap_after_its_move(12)
