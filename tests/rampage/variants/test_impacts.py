import pytest

from tests.rampage.kit import asked, building, duel, events, figure, monster, play, skip_to

WEIGHT = {"options": ["knockback-weight"]}


def weighing(tons):
    strength, toughness = divmod(tons // 3000 - 6, 2)
    return monster(name="Brutus", strength=strength, toughness=strength + toughness)


def blown(tons, inches, **setup):
    dice = {"to-hit": 10, "distance": inches, "check": 10, "count": 2, "absorb": 10}
    game = duel("Hurricane Blast", weighing(tons), gap=2, dice=dice, **(WEIGHT | setup))
    return play(skip_to(game, "ranged"), "use hurricane-blast m1")


@pytest.mark.parametrize(("tons", "moved"), [(24_000, 5), (27_000, 4), (48_000, 4), (51_000, 3)])
def test_each_full_25000_tons_takes_an_inch_off(tons, moved):
    assert figure(blown(tons, 5), "m1")["at"] == [14 + moved, 18]


def test_a_figure_too_heavy_to_move_still_makes_its_knockdown_check():
    game = blown(51_000, 1)
    brutus = figure(game, "m1")
    assert "Brutus is not moved." in [event["text"] for event in game.events(None)]
    assert (brutus["at"], brutus["prone"]) == ([14, 18], True)


@pytest.mark.parametrize(
    ("tons", "switch", "lost"), [(39_000, True, 2), (42_000, True, 3), (42_000, False, 2)]
)
def test_each_full_40000_tons_adds_a_wound_to_a_building(tons, switch, lost):
    wall = [{"at": [16.5, 20], "size": [1, 2.6], "sections": 9}]  # beside the spray, in the way of the base
    rules = {"options": {"knockback-weight": {"heavy_crashes": switch}}}
    assert building(blown(tons, 9, buildings=wall, rules=rules), "b0")["sections"] == 9 - lost


def test_a_throw_is_not_shortened():
    game = duel(monster(strength=4), dice={"to-hit": 10, "distance": 5}, **WEIGHT)
    play(skip_to(game, "close"), "grab m1", "throw m1 direction=0")
    assert figure(game, "m1")["at"] == [13 + 5, 18]


def struck(absorb, check, options=("stun",)):
    dice = {"to-hit": 10, "absorb": absorb, "check": check}
    game = duel("Energy Blast", "Camouflage", dice=dice, options=list(options))
    return play(skip_to(game, "ranged"), "use energy-blast m1 wounds=3", "pass")


def test_three_wounds_and_a_failed_toughness_check_stun_until_the_next_round():
    game = play(struck(absorb=10, check=4), "attack m1", "pass")
    assert (game.view(None)["round"], asked(game)) == (2, ("movement", "m0"))
    assert asked(play(game, "pass", "use energy-blast m1")) == ("reaction", "m1")


@pytest.mark.parametrize(
    ("case", "checks"),
    [
        ({"absorb": 10, "check": 3}, 1),
        ({"absorb": [10, 10, 1], "check": 10}, 0),
        ({"absorb": 10, "check": 10, "options": []}, 0),
    ],
    ids=["check passed", "one wound absorbed", "option off"],
)
def test_when_there_is_no_stun(case, checks):
    game = struck(**case)
    assert len(events(game, "check")) == checks
    assert asked(play(game, "pass")) == ("movement", "m1")


def test_separate_natural_attacks_do_not_add_up_to_a_stun():
    game = duel(dice={"to-hit": 10, "absorb": 10}, options=["stun"])
    play(skip_to(game, "close"), "attack m1", "attack m1")
    assert (figure(game, "m1")["wounds"], events(game, "check")) == (6, [])
