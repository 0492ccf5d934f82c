import pytest

from tests.rampage.kit import duel, figure, play, skip_to


@pytest.mark.parametrize("options", [[], ["handheld"], ["Handheld Weapons"]])
def test_an_item_works_whether_or_not_the_option_is_named(options):
    game = duel(
        "Energy Blast, Hand Held (Energy Blast) x2", options=options, dice={"to-hit": 10, "absorb": 10}
    )
    play(skip_to(game, "ranged"), "use energy-blast m1")
    assert (figure(game, "m0")["power"], figure(game, "m1")["wounds"]) == (10, 9)
