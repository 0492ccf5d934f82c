import random

import pytest

import monstertable as mt
from monstertable.rampage.game.guidance import guidance
from monstertable.rampage.game.outlook import outlook
from tests.rampage.kit import QUIET_RULES, asked, battle, duel, figure, monster, play, skip_to
from tools.random_battles.drawing import random_game

FILM = {"extends": "blockbuster", **QUIET_RULES}
TOWER = {"at": [10, 21], "size": [2, 2], "sections": 6}


def guided(game):
    return guidance(game.position)


def attacked(defence, move="attack m1", **options):
    return play(skip_to(duel("", defence, **options), "close"), move)


def teams(*figures, **setup):
    """The first two are on one side."""
    keys = ("monster", "at", "facing")
    return battle(*(dict(zip(keys, f, strict=True), side=int(n > 1)) for n, f in enumerate(figures)), **setup)


# What is proposed


def test_a_spray_is_not_proposed_at_a_monster_that_a_building_shields():
    figures = (monster("Liquid Blast"), (18, 10), 90), (monster(name="Brutus"), (18, 20), 270)
    game = skip_to(battle(*figures, buildings=[{"at": [17.3, 15], "size": [2, 2], "sections": 3}]), "ranged")
    assert guided(game).openings["liquid-blast"].targets == ["b0"]
    assert game.preview("use liquid-blast m1")["warnings"] == ["The spray stops short of Brutus."]
    assert outlook(game.position, target_id="m1").strikes == []


def test_an_attack_that_would_catch_a_friend_is_listed_after_those_that_would_not():
    ajax, friend = (monster("Liquid Blast, Stun Gun"), (10, 18), 0), (monster(name="Pal"), (14, 19), 0)
    game = skip_to(teams(ajax, friend, (monster(), (18, 18), 180)), "ranged")
    names = [strike.name for strike in outlook(game.position, target_id="m2").strikes]
    assert (names[0], names[-1]) == ("Stun Gun", "Liquid Blast")


def test_a_spray_through_a_friend_says_so_and_is_not_proposed():
    ajax, friend = (monster("Liquid Blast"), (10, 18), 0), (monster(name="Pal"), (14, 18), 0)
    game = skip_to(teams(ajax, friend, (monster(), (18, 18), 180)), "ranged")
    assert guided(game).proposed is None
    assert game.preview("use liquid-blast m2")["warnings"] == ["Pal is on your side, and would be attacked."]


def test_a_defence_is_not_proposed_in_the_ranged_phase():
    game = skip_to(duel("Camouflage, Stun Gun", gap=20, buildings=[TOWER]), "ranged")
    shown = guided(game)
    assert (shown.proposed, shown.openings["stun-gun"].targets) == ("stun-gun", ["b0"])
    assert shown.openings["camouflage"].pointless == "Camouflage can wait until Ajax is attacked."


def test_poison_gas_opens_at_the_least_range_that_works():
    game = play(skip_to(duel("Stun Gun", "Poison Gas", gap=8), "ranged"), "use stun-gun m1")
    shown = guided(game)
    assert (shown.proposed, shown.openings[shown.proposed].choices) == ("poison-gas-powder", {"range": "12"})


def ball_game(*others):
    return teams((monster(), (18, 15.5), 90), *others, scenario="monster-ball")


def test_the_ball_is_never_proposed_for_an_opponent():
    far = (monster(), (3, 3), 90), (monster(), (18, 24), 270), (monster(), (30, 30), 270)
    game = skip_to(play(ball_game(*far), "pick-up-ball"), "ranged")
    shown = guided(game)
    assert (shown.proposed, shown.openings["throw-ball"].targets, shown.obvious.move) == (None, [], "pass")


def test_pointing_at_a_ball_in_reach_offers_to_pick_it_up():
    game = ball_game((monster(), (3, 3), 90), (monster(), (18, 30), 270), (monster(), (30, 30), 270))
    (strike,) = outlook(game.position, target_id="t0").strikes
    assert (strike.preview.move, strike.first) == ("pick-up-ball", None)


# Obvious answers


def test_a_free_retaliation_is_obvious_and_a_program_is_still_asked():
    game = play(attacked(""), "pass")
    assert asked(game) == ("retaliate", "m1")
    assert guided(game).obvious.move == "attack m0"


def test_a_retaliation_against_spines_is_left_to_the_player():
    game = play(skip_to(duel("Spiny Hide"), "close"), "attack m1", "pass")
    assert (asked(game), guided(game).obvious) == (("retaliate", "m1"), None)


@pytest.mark.parametrize("good", [False, True])
def test_an_attack_on_a_building_troubles_only_a_protector_of_the_city(good):
    guard = {"monster": monster("Poison Gas"), "at": (15, 18), "facing": 180, "good": good}
    game = play(skip_to(battle((monster(), (10, 18), 0), guard, buildings=[TOWER]), "close"), "attack b0")
    assert asked(game) == ("reaction", "m1")
    assert (guided(game).obvious is None) == good


def test_gas_after_a_finished_move_is_pointless_beside_a_musk_that_is_not():
    game = play(duel("", "Poison Gas, Musk", gap=8), "walk 14,18")
    openings = guided(game).openings
    assert openings["poison-gas-powder"].pointless
    assert not openings["musk"].pointless


def test_a_figure_that_can_only_turn_is_not_told_that_it_may_move():
    game = skip_to(duel(dice={"to-hit": 10, "check": [1] + [10] * 9, "absorb": 1}), "close")
    game = skip_to(play(game, "grab m1"), "movement", "m1")
    shown = guided(game)
    assert "may move" not in shown.prompt
    assert shown.obvious.move == "pass"


# Stakes. Between equals a natural attack needs a 6, Strength 3 does 2 wounds, and Toughness 3 absorbs on 1-3.


@pytest.mark.parametrize(
    ("defence", "rule", "after"),
    [
        ("Camouflage", "camouflage", "30% to hit: 2 wounds (30% to absorb each)."),
        ("Poison Gas", "poison-gas-powder", "The attack is stopped."),
    ],
)
def test_a_reaction_says_what_is_at_stake_with_and_without_it(defence, rule, after):
    game = attacked(defence)
    before = game.to_json()
    shown = guided(game)
    assert shown.stakes == "50% to hit: 2 wounds (30% to absorb each). 1 more attack may follow."
    assert (shown.openings[rule].stakes, shown.obvious) == (after, None)
    assert game.to_json() == before


def test_a_reaction_that_needs_a_roll_gives_its_chance_and_the_rule_of_the_attack_is_named():
    shown = guided(attacked("Poison Gas", "grab m1", rules=FILM))  # the attacker holds its breath on 6 faces
    assert (
        shown.openings["poison-gas-powder"].stakes == "4 in 10: The attack is stopped. Otherwise no change."
    )
    assert (shown.threat, guided(attacked("Camouflage")).threat) == ("grab", None)


@pytest.mark.parametrize(("sections", "asks"), [(2, True), (3, False)])
def test_an_attack_on_a_building_is_asked_about_only_if_it_may_fall_on_the_monster(sections, asks):
    figures = (monster(), (10, 18), 90), (monster("Poison Gas", "Brutus"), (12.5, 21), 0)
    tower = {**TOWER, "sections": sections, "name": "Tall Tower"}
    shown = guided(play(skip_to(battle(*figures, buildings=[tower], rules=FILM), "close"), "attack b0"))
    assert (shown.obvious is None) == asks
    assert shown.stakes.startswith("90% to hit Tall Tower, which may fall on Brutus.") == asks


def test_disposable_parts_says_what_it_would_save_and_is_never_played_unasked():
    shown = guided(attacked("Disposable Parts", dice={"to-hit": 10}))
    assert shown.stakes == "It takes 2 wounds (30% to absorb each)."
    assert (shown.openings["disposable-parts"].stakes, shown.obvious) == ("No harm done.", None)


# The outlook


def test_a_spot_shows_what_can_be_hit_from_it_and_who_can_hit_back():
    game = duel("Stun Gun", gap=16)
    assert outlook(game.position).strikes == []
    near = outlook(game.position, "walk 16,18 face 0")
    assert [(s.target, s.name) for s in near.strikes] == [("m1", "Stun Gun")]
    assert [(t.figure, t.chance, t.wounds, t.times, t.after_moving) for t in near.threats] == [
        ("m1", 0.5, 2, 2, True)
    ]
    assert outlook(game.position, "run 17,18 face 0").strikes == []  # a runner does not shoot
    assert outlook(game.position, "walk 4,18 face 0").threats == []


def test_a_target_lists_each_attack_with_the_move_that_it_needs():
    game = duel("Stun Gun", gap=10)
    strikes = {strike.name: strike for strike in outlook(game.position, target_id="m1").strikes}
    assert (strikes["Stun Gun"].first, strikes["Natural Attack"].going) == (None, "Run")
    blow = strikes["Natural Attack"]
    assert asked(play(game, blow.first.move)) == ("close", "m0")
    assert game.preview(blow.preview.move)["chance"] == blow.preview.chance == 0.5
    assert figure(game, "m0")["facing"] == 0


@pytest.mark.parametrize(("facing", "times"), [(180, 2), (0, 1)])
def test_a_blow_shows_the_retaliation_that_it_draws_which_is_one_attack_from_the_rear(facing, times):
    game = skip_to(battle((monster(), (10, 18), 0), (monster(), (13, 18), facing)), "close")
    answer = outlook(game.position, "attack m1").retaliation
    assert (answer.figure, answer.chance, answer.wounds, answer.times) == ("m1", 0.5, 2, times)


def test_the_retaliation_that_is_shown_keeps_to_the_rules_limit():
    game = skip_to(duel(rules=FILM), "close")
    assert outlook(game.position, "attack m1").retaliation.times == 1


@pytest.mark.parametrize(("sections", "buries"), [(3, None), (2, ["m1"])])
def test_a_blow_at_a_building_shows_its_sections_its_haymaker_and_whom_it_may_fall_on(sections, buries):
    """Strength 3 does 1 wound, or 3 with a haymaker, and each wound costs a building 2 sections."""
    ajax, friend = (monster(), (10, 18), 90), (monster(name="Pal"), (12.5, 21), 0)
    tower = {**TOWER, "sections": sections, "name": "Tall Tower"}
    game = skip_to(teams(ajax, friend, (monster(), (30, 30), 0), buildings=[tower], rules=FILM), "close")
    shown = game.preview("attack b0")
    [blow] = shown["attacks"]
    assert (blow["inflicts"], blow["haymaker"], blow["buries"]) == (2, {"roll": 10, "inflicts": 6}, buries)
    assert shown["warnings"] == ["Pal is on your side, and Tall Tower may fall on it."] * bool(buries)
    assert guided(game).proposed == (None if buries else "natural-attack")


@pytest.mark.parametrize("seed", range(3))
def test_in_any_battle_what_is_proposed_can_be_played_and_looking_changes_nothing(seed):
    lot = random.Random(seed)
    game, player = random_game(lot, seed), mt.bot("normal", 1)
    for _ in range(40):
        if game.result:
            break
        before, shown = game.view(None), guided(game)
        assert shown.proposed is None or shown.proposed in shown.openings
        if shown.obvious:
            game.preview(shown.obvious.move)
        move = player.choose(game)
        outlook(game.position, move)
        for strike in outlook(game.position, target_id=lot.choice(before["figures"])["id"]).strikes:
            if strike.first or strike.kind == game.decision.kind:
                game.preview((strike.first or strike.preview).move)
        assert game.view(None) == before
        game.play(move)
