"""A battle with no positions: what is asked, what is told, and what comes of it."""

import pytest

from monstertable import IllegalMove
from monstertable.engine.real.forms import Told
from monstertable.engine.real.umpire import RULES_CHANGED
from monstertable.rampage.real.kit import KitTemplate, KitToken, kit_for

from .sitting import duel


def reasons(shot):
    return {reason.text: reason.value for reason in shot.reasons}


def test_a_shot_asks_for_its_target_cover_and_the_rear_and_nothing_else():
    slip = duel("Stun Gun").do("pass").ask.slip
    assert [row.key for row in slip.rows if not row.seldom] == ["targets", "cover m0 m1", "behind m1 m0"]
    assert slip.conditions == ['Brutus is within 12"', "not behind Ajax", "in sight"]
    assert (slip.shots[0].needs, slip.cost) == (6, "3 power")


def test_the_target_number_has_its_reasons_and_the_die_is_rolled_against_it():
    game, picks = duel("Stun Gun").do("pass"), {"cover m0 m1": "full", "behind m1 m0": "yes"}
    shot = game.slip("stun-gun", picks).shots[0]
    assert (shot.needs, reasons(shot)) == (7, {"Ranged attack": 6, "From the rear": -1, "Full cover": 2})
    assert game.do("stun-gun", picks).ask.shot == shot
    game.tell(7, 4)
    assert (game.figure("m1")["wounds"], game.figure("m1")["prone"], game.figure("m0")["power"]) == (
        9,
        True,
        7,
    )


def test_a_blow_does_not_ask_about_cover():
    slip = duel().do("pass").ask.slip
    assert [row.key for row in slip.rows if not row.seldom] == ["targets", "behind m1 m0"]


def test_a_monster_with_no_rear_is_not_asked_about_it():
    slip = duel("", "360° Vision").do("pass").ask.slip
    assert [row.key for row in slip.rows if not row.seldom] == ["targets"]


def test_the_last_answers_are_proposed_again_in_a_later_round():
    game = duel("Stun Gun").do("pass").do("stun-gun", {"cover m0 m1": "half"}).tell(1)
    game.do("pass").do("walk").do("pass").tell(10, 1, 10, 10).do("walk")
    assert game.ask.slip.intent.picks["cover m0 m1"] == ["half"]
    assert game.ask.slip.shots[0].needs == 7


@pytest.mark.parametrize(("band", "wounds"), [("6", 1), ("12", 2), ("inf", 3)])
def test_a_range_band_is_one_question(band, wounds):
    slip = duel("Acceleration Blast").do("pass").slip("acceleration-blast", {"band m0 m1": band})
    row = next(row for row in slip.rows if row.key == "band m0 m1")
    assert [answer.label for answer in row.answers] == ['Up to 6"', '6 to 12"', 'Over 12"']
    assert slip.shots[0].effect.startswith(f"{wounds} wound")


def test_a_spray_rolls_for_whatever_is_said_to_be_in_it():
    game = duel("Chemical Blast").do("pass").do("chemical-blast", {"spray m0 m1": ["m1", "b1"]})
    game.tell(1, 4, 0)  # it misses Brutus, and the building absorbs neither wound
    assert [building["sections"] for building in game.view["buildings"]] == [3, 1]
    assert game.view["scores"] == [2, 0]


@pytest.mark.parametrize(("power", "offered"), [(4, True), (3, False)])
def test_the_defender_is_reminded_of_a_reaction_that_it_can_pay_for(power, offered):
    game = duel("Stun Gun", "Camouflage", power=(10, power)).do("pass").do("stun-gun")
    assert (game.ask.kind == "decision") == offered
    if offered:
        assert (game.ask.seat, game.deeds()) == (1, ["camouflage", "pass"])
        assert game.do("camouflage").ask.shot.needs == 8


def test_the_die_that_follows_a_reaction_passes_it_up_in_one_step():
    game = duel("Stun Gun", "Camouflage").do("pass").do("stun-gun")
    assert (game.ask.if_passed.key, game.ask.if_passed.shot.needs) == ("to-hit", 6)
    with pytest.raises(IllegalMove, match="not one of the answers"):
        game.tell(11)
    assert game.tell(6, 4).figure("m1")["wounds"] == 9
    assert game.figure("m1")["power"] == 10


def test_the_pages_own_die_is_not_rolled_before_a_reaction_is_settled():
    game = duel("Stun Gun", "Camouflage").do("pass").do("stun-gun").dice(False)
    assert (game.ask.key, game.ask.if_passed) == ("reaction m1", None)


@pytest.mark.parametrize("weapons", ["Stun Gun", "Slime Pool, Stun Gun"])
def test_one_tap_after_a_move_ends_the_turn(weapons):
    assert duel(weapons).do("walk").do("no-attacks").ask.key == "movement m1"


def test_a_called_tornado_says_where_it_may_go():
    game = duel("Weather Control")
    while "create-tornado" not in game.deeds():
        game.do("pass")
    assert game.do("create-tornado").orders()[-1].endswith('on open ground, at least 6" from every figure.')


def test_several_dice_to_absorb_are_one_count():
    game = duel("Energy Blast").do("pass").do("energy-blast", {"wounds": 3}).tell(6)
    assert game.ask.prompt == "Brutus rolls 3 dice to absorb Energy Blast. How many show 3 or less?"
    assert game.tell(1).figure("m1")["wounds"] == 8
    assert not any("to absorb a wound" in line for line in game.log)  # no die is made up


def test_dice_that_may_be_rolled_again_are_entered_one_by_one():
    game = duel("Energy Blast", "Determination").do("pass").do("energy-blast", {"wounds": 2}).tell(6)
    game.tell(9).do("determination").tell(2, 3)
    assert game.figure("m1")["wounds"] == 10


def test_a_knockback_says_what_to_move_and_asks_what_it_hit():
    game = duel("Hurricane Cone").do("pass").do("hurricane-cone").tell(6, 2)
    assert game.orders()[-1] == 'Move Brutus 7" straight away from Ajax.'
    assert [answer.value for answer in game.ask.row.answers] == ["nothing", "b0", "b1"]
    game.tell("b0", 10, 3, 0, 10)  # its own wound, three for the building, and the knockdown check
    assert (game.figure("m1")["wounds"], game.figure("m1")["prone"]) == (9, True)
    assert (game.view["buildings"][0]["sections"], game.view["scores"][0]) == (0, 3 + 3)


def test_a_bubble_drifts_and_pops_on_what_is_near():
    game = duel("Noise Bubble").do("pass").do("noise-bubble").do("pass")
    game.do("pass").do("pass").tell(10, 1, 10, 10)
    assert game.orders()[-1].startswith('Noise Bubble 1 drifts 6" the way that a thrown d10 points')
    game.tell("pops", ["m1"], 6, 10)
    assert game.figure("m1")["wounds"] == 9
    assert [(effect["name"], effect["until"]) for effect in game.view["effects"]] == [("Deafened", "round")]


def test_a_move_is_asked_what_it_met_only_where_there_is_something_to_meet():
    assert duel().do("walk").ask.kind == "decision"
    game = duel(terrain=[{"kind": "lava", "points": [(30, 30)], "radius": 2}]).do("walk")
    assert game.tell("Lava: 1 wound", 10).figure("m0")["wounds"] == 9


def test_a_figure_that_changes_to_a_smaller_size_is_still_in_reach():
    game = duel("", "Change Size", options=["size"]).do("pass").do("natural-attack")
    assert game.do("change-size", {"size": "tiny"}).do("pass").ask.shot.needs == 6 + 2


def test_house_values_are_played():
    rules = {"ranged_target": 4, "walk_per_distance": 3, "enhancements": {"Energy Blast": {"energy": 5}}}
    game = duel("Energy Blast", rules=rules)
    assert game.ask.deeds[0].detail == '9"'
    assert (game.do("pass").ask.slip.shots[0].needs, game.ask.slip.cost) == (4, "5 power")


def test_an_entry_that_is_only_words_shows_them_and_takes_the_outcome():
    roar = {"name": "Roar", "points": 5, "energy": 2, "text": "Everyone near drops to the ground."}
    game = duel("Roar", rules={"new_enhancements": [roar]}).do("roar")
    assert game.ask.note == roar["text"]
    game.correct(prone_m1=1).tell("done")
    assert (game.figure("m1")["prone"], game.figure("m0")["power"]) == (True, 8)


def test_the_table_may_change_a_target_number():
    game = duel().do("pass").do("natural-attack", {"ruling": 2})
    assert (game.ask.shot.needs, reasons(game.ask.shot)["The table's ruling"]) == (8, 2)


def test_a_correction_in_the_middle_of_an_attack_is_logged_once_and_the_attack_goes_on():
    game = duel("Stun Gun").do("pass").do("stun-gun").correct(wounds_m1=4, power_m0=1)
    game.tell(6, 10)
    assert (game.figure("m1")["wounds"], game.figure("m0")["power"]) == (3, 1)
    assert game.log.count("Corrected. Brutus, Wounds: 4, not 10.") == 1


def test_correcting_the_last_enemy_to_no_wounds_ends_the_game():
    game = duel().correct(wounds_m1=0)
    assert game.frame.scene.result.winners == [0]
    with pytest.raises(IllegalMove, match="Undo its last step"):
        game.correct(wounds_m1=1)


def test_the_page_can_take_over_the_dice_at_any_roll():
    game = duel("Stun Gun").do("pass").do("stun-gun").correct(wounds_m1=9).dice(False)
    assert game.ask.kind == "decision"
    assert sum("to hit Brutus" in line for line in game.log) == 1


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        (lambda game: game.tell(3), "does not answer"),
        (lambda game: game.do("liquid-blast"), "cannot be done now"),
        (lambda game: game.correct(wounds_m0=11), "Ajax: Wounds must be from 0 to 10"),
        (lambda game: game.correct(wounds_m7=1), "not in the game"),
        (lambda game: game.do("pass").do("stun-gun"), "needs 3 atomic power"),
        (
            lambda game: game.do("pass").do("natural-attack", {"targets": "m5"}),
            "cannot be chosen",
        ),
        (lambda game: game.do("pass").do("natural-attack").tell(11), "not one of the answers"),
        (lambda game: game.do("pass").do("natural-attack").reply(Told([])), "one answer"),
    ],
)
def test_a_wrong_reply_is_refused(wrong, why):
    weapons = "Stun Gun, Energy Blast" if "power" in why else ""
    with pytest.raises(IllegalMove, match=why):
        wrong(duel(weapons, power=(2, 2)))


def test_a_step_that_todays_rules_play_differently_is_taken_again():
    game = duel("Stun Gun").do("pass").do("stun-gun")
    game.frame.cues[0].key = "a question that is no longer asked"
    game.tell(6)
    assert (game.log[-1], game.ask.key, game.figure("m0")["power"]) == (RULES_CHANGED, "ranged m0", 10)


def test_the_kit_is_measured_by_the_rules_in_force():
    game = duel("Liquid Blast, Slime Pool", "Darkness", conditions=["heavy-resistance"])
    kit = kit_for(game.umpire.opened(game.frame))
    assert (kit.sprays, kit.areas) == ([KitTemplate("Liquid Blast", 6, 1)], [KitTemplate("Darkness", 6, 2)])
    assert KitToken("Slime Pool", 1, 8) in kit.tokens
