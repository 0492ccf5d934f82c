"""The rules that `blockbuster` adds, at a real table. Each test names its own values for them."""

from .sitting import duel


def labels(game):
    return [answer.label for answer in game.ask.row.answers]


def test_a_haymaker_is_announced_and_does_the_whole_strength_and_a_knockback():
    game = duel(rules={"strength_per_wound": 6, "haymaker_on": 10}).do("pass")
    assert (
        game.ask.slip.shots[0].effect == "1 wound, absorbed on 3 or less. Haymaker on 10: 3 wounds, knockback"
    )
    game.do("natural-attack").tell(10)
    assert game.ask.prompt.startswith("Brutus rolls 3 dice to absorb a haymaker.")
    assert game.tell(0).figure("m1")["wounds"] == 7
    assert game.orders()[-1] == 'Move Brutus 3" straight away from Ajax.'


def test_a_building_shows_its_doubled_wounds_and_takes_one_count_for_all_that_fell_it():
    game = duel(rules={"building_damage": 2, "building_toughness": 1}).do("pass")
    shot = game.slip("natural-attack", {"targets": "b0"}).shots[0]
    assert shot.effect == "4 wounds, absorbed on 1 or less, 3 sections left"
    assert labels(game.do("natural-attack", {"targets": "b0"}).tell(9)) == ["1 or fewer", "2", "3", "4"]
    assert game.tell(1).view["buildings"][0]["sections"] == 0


def test_a_collapse_asks_only_about_those_whom_it_could_wound():
    game = duel(rules={"building_damage": 2, "collapse_wounds": 1}).do("pass")
    game.do("natural-attack", {"targets": "b0"}).tell(9, 1)
    assert game.ask.prompt == 'Is Brutus within 2" of building 1?'
    game.tell("yes", 10)
    assert [game.figure(each)["wounds"] for each in ("m0", "m1")] == [10, 9]


def test_a_second_ranged_attack_is_offered_with_another_weapon():
    game = duel("Stun Gun, Energy Blast", rules={"ranged_attacks": 2}).do("pass").do("stun-gun").tell(1)
    assert (game.ask.key, game.ask.slip.intent.action) == ("ranged m0", "energy-blast")


def test_the_log_gives_the_power_that_a_die_comes_to():
    game = duel(power=(4, 10), rules={"power_bonus": 3, "power_limit": 12})
    assert [line.partition("power, ")[2] for line in game.log if "power" in line] == [
        "which gives 7.",
        "which gives 12.",
    ]


def test_a_quarter_of_an_inch_is_not_rounded_away():
    assert duel(rules={"walk_per_distance": 1.5}).correct(prone_m0=1).ask.deeds[0].detail == '2.25"'


def test_rubble_that_has_to_be_touched_says_so():
    rubble = [{"kind": "rubble", "points": [(30, 30)], "radius": 1}]
    game = duel(rules={"actions": {"throw-rubble": {"pick_up": 0}}}, terrain=rubble).do("pass")
    assert "Ajax is touching rubble" in game.slip("throw-rubble").conditions
