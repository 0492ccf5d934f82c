import pytest

import monstertable as mt
from monstertable.server.adapters import adapter
from tests.rampage.kit import asked, battle, duel, events, figure, monster, play, skip_to

BLAST, OPTION = "Energy Blast", {"options": ["counter-blast"]}


def fired(first=BLAST, second=BLAST, move="use energy-blast m1", chart=(5, 4), dice=None, **setup):
    dice = {"chart": list(chart), "to-hit": 1, "absorb": 10, **(dice or {})}
    return play(skip_to(duel(first, second, gap=5, dice=dice, **(OPTION | setup)), "ranged"), move)


def both(game, key):
    return figure(game, "m0")[key], figure(game, "m1")[key]


def test_the_attacker_bids_first_and_a_higher_defender_blocks():
    game = fired(chart=(5, 4))
    assert (asked(game), game.decision.options) == (("reaction", "m1"), ["pass", "use counter-blast"])
    assert asked(play(game, "use counter-blast")) == ("choice", "m0")
    assert asked(play(game, "bid energy=2")) == ("choice", "m1")
    play(game, "bid energy=4")
    assert both(game, "power") == (10 - 2 - 2, 10 - 2 - 4)
    assert both(game, "wounds") == (10, 10)
    assert not events(game, "to-hit")
    assert "use energy-blast m0" in skip_to(game, "ranged", "m1", round=1).decision.options


def test_a_higher_attacker_hits_with_no_roll():
    game = play(fired(move="use energy-blast m1 wounds=3", chart=(3, 4)), "use counter-blast", "bid energy=2")
    assert both(play(game, "pass"), "wounds") == (10, 7)
    assert not events(game, "to-hit")


@pytest.mark.parametrize(("chart", "wounds"), [((4, 5, 1, 3), 10), ((4, 5, 3, 3), 9)])
def test_a_tie_is_rolled_again_with_the_same_bids(chart, wounds):
    game = play(fired(chart=chart), "use counter-blast", "bid energy=1", "pass")
    assert (len(events(game, "chart")), figure(game, "m1")["wounds"]) == (4, wounds)


def test_a_bid_is_limited_to_the_power_left_and_is_not_asked_with_none():
    game = play(fired(dice={"power": [5, 2]}), "use counter-blast")
    with pytest.raises(mt.IllegalMove, match="one of 1, 2, 3"):
        game.play("bid energy=4")
    assert events(play(game, "bid energy=3"), "clash")


@pytest.mark.parametrize(
    "case",
    [
        {"options": []},
        {"second": "Liquid Blast"},
        {"dice": {"power": [10, 1]}},
        {"second": f"{BLAST}, Limited Power Supply"},
        {"first": "Paralysis Blast", "second": "Paralysis Blast", "move": "use paralysis-blast m1"},
        {"first": "Atomization", "second": "Atomization", "move": "use atomization"},
    ],
    ids=["option off", "another blast", "too little power", "limited power", "no wounds", "area"],
)
def test_when_it_is_not_offered(case):
    assert events(fired(**case), "to-hit")


def test_a_blocked_spray_still_catches_the_rest():
    spray = monster("Liquid Blast")
    figures = (spray, (10, 18), 0), (spray, (18, 18), 180), (spray, (14, 18), 180)
    game = skip_to(battle(*figures, dice={"chart": [1, 9], "to-hit": 1}, **OPTION), "ranged")
    play(game, "use liquid-blast m1", "use counter-blast", "pass", "pass")
    assert [event["target"] for event in events(game, "to-hit")] == ["m2"]


def test_an_item_pays_and_bids_from_its_own_power():
    game = play(fired(second=f"{BLAST}, Hand Held ({BLAST}) x4"), "use counter-blast", "pass")
    assert game.decision.options == ["pass", "bid", "bid energy=2"]
    assert both(play(game, "bid energy=2"), "power") == (8, 10)


def test_the_bot_counters_and_bids_when_it_has_the_upper_hand_and_not_otherwise():
    bot, move = mt.bot("normal", 1), "use energy-blast m1 wounds=3"
    game = fired(move=move, dice={"power": [6, 10]})
    assert bot.choose(game) == "use counter-blast"
    assert bot.choose(play(game, "use counter-blast")).startswith("bid")
    assert bot.choose(fired(dice={"power": [10, 2]})) == "pass"


def test_standing_orders_list_it_only_while_it_is_in_force():
    assert adapter(duel(**OPTION)).reactions(0) == {"counter-blast": "Counter Blast"}
    assert not adapter(duel()).reactions(0)
