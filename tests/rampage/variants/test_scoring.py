from tests.rampage.kit import battle, bot_move, building, events, figure, play, skip_to
from tests.rampage.rules.positions import block
from tests.rampage.variants.matches import HITS, at, to_the_end

LANDMARK = {**block(10, 21, sections=20), "landmark": True}


def city(*buildings, good=False, **setup):
    """One round. m0 and m1 stand on either side of the first building, and m0 is about to attack."""
    figures = at(10, facing=90, good=good), at(10, 24, facing=270)
    return play(battle(*figures, buildings=list(buildings), dice=HITS, **{"rounds": 1, **setup}), "pass")


def experience(game):
    to_the_end(game)
    earned = [each["experience"] for each in game.view(None)["figures"]]
    assert [(e["figure"], e["earned"]) for e in events(game, "experience")] == [
        ("m0", earned[0]),
        ("m1", earned[1]),
    ]
    return earned


def test_a_good_monster_scores_for_every_two_sections_standing_and_not_for_those_it_destroys():
    game = city(block(10, 21, sections=9), block(30, 30, sections=4), good=True)
    assert (game.view(None)["scores"], figure(game, "m0")["good"]) == ([6, 0], True)
    assert play(game, "attack b0", "pass").view(None)["scores"] == [5, 0]
    assert to_the_end(play(skip_to(game, "close", "m1"), "attack b0")).scores == [4, 2]


def test_normal_spares_the_city_when_it_is_good():
    assert bot_move(city(block(10, 21))) == "attack b0"
    assert bot_move(city(block(10, 21), good=True)) == "pass"


def test_a_section_of_a_landmark_counts_double_unless_experience_is_on():
    game = play(city(LANDMARK), "attack b0")
    assert (game.view(None)["scores"], building(game, "b0")["landmark"]) == ([4, 0], True)
    assert play(city(LANDMARK, options=["experience"]), "attack b0").view(None)["scores"] == [2, 0]


def test_experience_is_1_for_every_5_sections_and_5_for_a_win():
    game = city(block(10, 21, sections=9), options=["experience"], rounds=2)
    play(skip_to(play(game, "attack b0", "attack b0"), "close", round=2), "attack b0")
    assert figure(game, "m0")["experience"] is None
    assert experience(game) == [1 + 5, 0]


def test_a_good_monster_earns_1_for_every_5_sections_standing():
    assert experience(city(block(10, 21, sections=14), good=True, options=["experience"])) == [2 + 5, 0]


def test_most_sections_of_a_landmark_earn_5_and_a_draw_is_no_win():
    game = play(city(LANDMARK, options=["experience"]), "attack b0", "pass")
    play(skip_to(game, "close", "m1"), "attack b0")
    assert experience(game.copy()) == [5, 5]
    assert experience(play(game, "attack b0")) == [0, 5 + 5]


def test_nobody_earns_experience_without_the_option():
    game = city(block(10, 21))
    to_the_end(game)
    assert (events(game, "experience"), figure(game, "m0")["experience"]) == ([], None)
