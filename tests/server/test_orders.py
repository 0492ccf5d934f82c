import pytest

from tests.rampage.kit import QUIET_RULES, monster
from tests.server.conftest import Served

# A free reaction is always on offer.
RULES = QUIET_RULES | {"enhancements": {"camouflage": {"energy": 0}}}
FIGURES = [
    {"monster": monster(name="Ajax"), "at": [10, 18]},
    {"monster": monster("Camouflage"), "at": [13, 18]},
]


def attacked(client, order=None):
    """A game in which Ajax has just declared an attack on a monster with Camouflage."""
    game = Served(client, {"game": "rampage", "map": "empty", "figures": FIGURES, "rules": RULES})
    if order:
        reply = game.call("PUT", "/orders", 1, {"orders": {"camouflage": order}})
        assert reply.json()["reactions"] == [{"rule": "camouflage", "name": "Camouflage", "order": order}]
    while (asked := game.get()["decision"])["kind"] != "close" or asked["seat"] != 0:
        game.play("pass")
    game.play("attack m1")
    return game


def test_by_default_a_reaction_is_asked(client):
    assert attacked(client).settled()["decision"]["kind"] == "reaction"


@pytest.mark.parametrize(("order", "target_number"), [("always", 8), ("never", 6)])
def test_a_standing_order_answers_for_its_player(client, order, target_number):
    game = attacked(client, order)
    assert game.settled()["decision"]["kind"] == "close"
    rolls = [event["data"] for event in game.get(None, "/record")["events"] if event["type"] == "to-hit"]
    assert [roll["target_number"] for roll in rolls] == [target_number]


def test_an_order_given_during_the_reaction_answers_it(client):
    game = attacked(client)
    game.call("PUT", "/orders", 1, {"orders": {"camouflage": "never"}})
    assert game.settled()["decision"]["kind"] == "close"


def test_always_does_not_spend_power_on_an_attack_that_is_no_threat(client):
    figures = [{**FIGURES[0], "facing": 0}, {**FIGURES[1], "monster": monster("Poison Gas")}]
    tower = {"at": [10, 21], "size": [2, 2], "sections": 6}
    setup = {"map": "empty", "figures": figures, "rules": QUIET_RULES, "buildings": [tower], "rounds": 200}
    game = Served(client, {"game": "rampage", **setup})
    game.call("PUT", "/orders", 1, {"orders": {"poison-gas-powder": "always"}})
    while True:
        state = game.settled()
        if (
            state["decision"]["prompt"].startswith("Ajax may attack")
            and state["view"]["figures"][1]["power"] >= 3
        ):
            break
        game.play("pass")
    game.play("attack b0")
    game.settled()
    told = [event["type"] for event in game.get(None, "/record")["events"]]
    assert ("to-hit" in told, "use" in told) == (True, False)


def test_an_order_for_someone_elses_reaction_is_refused(client):
    reply = attacked(client).call("PUT", "/orders", 0, {"orders": {"camouflage": "never"}})
    assert reply.status_code == 422
