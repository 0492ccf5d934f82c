import pytest

from monstertable.server.in_force import USUAL
from tests.rampage.kit import monster
from tests.server.conftest import Browser, Served

SNEEZE = {"name": "Sneeze", "points": 10, "energy": 1, "range": 30}
REX = {"name": "Rex", "distance": 3, "strength": 3, "dexterity": 3, "toughness": 3}  # 80 points
REX |= {"wounds": 10, "natural_attacks": 2}
SNEEZER = REX | {"enhancements": [{"enhancement": "sneeze"}, {"enhancement": "piercing", "choice": "sneeze"}]}
DEAR = {"strength_cost": 12}


@pytest.fixture
def visitor(client):
    return Browser(client)


def keep(visitor, kind, body):
    return visitor.post(f"/api/my/{kind}", {"bodies": [body]}).json()["items"][0]["id"]


def choose(visitor, choice):
    return visitor.request("PUT", "/api/rules-in-force", {"choice": choice})


def foresee(client, before, after, *designs, **more):
    asked = {"before": before, "after": after, "designs": designs, **more}
    return client.post("/api/refits/consequences", json=asked).json()


def test_a_visitor_chooses_among_built_in_rules_and_its_own_sets(client, visitor):
    keep(visitor, "rules", {})
    assert visitor.get("/api/rules-in-force").json()["choice"] == USUAL
    club = keep(
        visitor, "rules", {"name": "Club", "extends": "blockbuster", **DEAR, "new_enhancements": [SNEEZE]}
    )
    choose(visitor, "tournament")
    chosen = visitor.get("/api/rules-in-force").json()
    assert chosen["rules"] == {"extends": "tournament"}
    assert [each["title"] for each in chosen["options"]] == ["Classic", "Blockbuster", "Tournament", "Club"]
    assert chosen["options"][-1]["sentence"] == "Blockbuster, with 1 changed value and 1 new enhancement."
    choose(visitor, club)
    assert visitor.get("/api/rules-in-force").json()["rules"]["extends"] == "blockbuster"
    assert choose(Browser(client), club).status_code == 404
    visitor.request("DELETE", f"/api/my/rules/{club}")
    assert visitor.get("/api/rules-in-force").json()["choice"] == USUAL


def test_sets_of_one_name_are_told_apart(visitor):
    for name in ("Classic", "Club", "Club"):
        keep(visitor, "rules", {"name": name})
    options = visitor.get("/api/rules-in-force").json()["options"]
    assert [each["title"] for each in options if each["own"]] == ["Classic (2)", "Club", "Club (2)"]


def test_a_bad_value_is_skipped_alone_and_said(visitor):
    good = {"wounds_minimum": 20, "wounds_maximum": 25, "enhancements": {"slimy": {"points": 5}}}
    bad = {"table_size": 5, "name": 7, "enhancements": {"slimy": {"points": 5, "pints": 1}}}
    keep(
        visitor,
        "rules",
        good | bad | {"new_enhancements": [{"name": "Half Made", "points": 1, "wounds": 2}, SNEEZE]},
    )
    in_force = visitor.get("/api/rules-in-force").json()
    assert in_force["rules"] == good | {"new_enhancements": [SNEEZE]}
    assert [each["path"] for each in in_force["skipped"]] == [
        ["enhancements", "slimy", "pints"],
        ["table_size"],
        ["name"],
        ["new_enhancements", 0],
    ]
    assert in_force["skipped"][1]["text"].startswith("Table size must be")
    assert in_force["skipped"][-1]["text"].startswith("Half Made: wounds makes this an attack")


def test_a_table_of_nothing_but_mistakes_is_not_read_to_its_end(client):
    document = {f"key {number}": 1 for number in range(5000)}
    reply = client.post("/api/checks/house-rules", json={"document": document}).json()
    assert (reply["rules"], len(reply["skipped"])) == ({}, 51)


def test_a_change_names_the_monsters_that_it_makes_illegal_with_their_offers(client):
    small, already = REX | {"strength": 1}, REX | {"strength": 9}
    reply = foresee(client, {"point_limit": 80}, {"point_limit": 80, **DEAR}, small, REX, already)
    [rex] = reply["affected"]
    assert (rex["index"], rex["limit"]) == (1, 84)
    assert (rex["refit"]["steps"], rex["refit"]["points"]) == (["Distance 3 to 2"], 79)
    assert "The Mass" in foresee(client, {}, DEAR)["refitted"]
    assert foresee(client, DEAR, DEAR | {"rounds": 5})["refitted"] == []


@pytest.mark.parametrize(
    "tables",
    [
        [SNEEZE | {"name": "Big Cough"}],
        [{"name": "Hat", "points": 10}, SNEEZE | {"name": "Big Cough", "range": 12}],
    ],
)
def test_a_rename_follows_through_to_owners_unless_it_is_declined(client, tables):
    change = {"new_enhancements": [SNEEZE]}, {"new_enhancements": tables}
    [owner] = foresee(client, *change, REX, SNEEZER)["affected"]
    assert (owner["problems"], owner["design"]["enhancements"]) == (
        [],
        [{"enhancement": "big-cough"}, {"enhancement": "piercing", "choice": "big-cough"}],
    )
    [owner] = foresee(client, *change, SNEEZER, unrelated=["Sneeze"])["affected"]
    assert (owner["refit"]["design"]["enhancements"], owner["limit"]) == ([], None)


def test_ready_made_monsters_play_refitted_for_the_page_alone(client):
    setup = {"game": "rampage", "rules": DEAR}
    assert "not legal" in client.post("/api/checks/setup", json={"document": setup}).json()["refusal"]
    refitted = client.post("/api/refits/setup", json={"document": setup}).json()["document"]
    assert [each["name"] for each in Served(client, refitted).get()["view"]["figures"]] == [
        "Orchidosaur",
        "The Mass",
    ]
    plain = {"game": "rampage", "rules": {"rounds": 5}}
    assert client.post("/api/refits/setup", json={"document": plain}).json()["document"] == plain


def test_a_guest_may_bring_a_ready_made_monster_that_the_hosts_rules_forbid(client, visitor):
    setup = {"game": "rampage", "rules": DEAR, "figures": [{"monster": monster()}] * 2}
    game = Served(visitor, setup, ["human", "guest"])
    joined = Browser(client).post(f"{game.path}/guests", {"token": game.tokens[1], "monster": "The Mass"})
    assert (joined.status_code, game.get()["view"]["figures"][1]["name"]) == (200, "The Mass")


def test_monsters_for_a_comparison_are_legal_under_both_rules(client):
    compared = [{"dexterity_cost": 20}, DEAR]
    asked = {"document": {"game": "rampage"}, "rules": compared}
    setup = client.post("/api/refits/setup", json=asked).json()["document"]
    for rules in compared:
        assert client.post("/api/checks/setup", json={"document": setup | {"rules": rules}}).json() == {
            "refusal": None
        }


def test_a_shared_monster_brings_the_rules_that_it_needs_and_no_others(client, visitor):
    needed = {"point_limit": 300, "dexterity_cost": 70, "new_enhancements": [SNEEZE]}
    others = {"name": "Private", "rounds": 3, "member_cost": 1, "enhancements": {"slimy": {"points": 5}}}
    keep(visitor, "rules", needed | others | {"new_enhancements": [{"name": "Secret", "points": 1}, SNEEZE]})
    sneezer, plain = keep(visitor, "monsters", SNEEZER), keep(visitor, "monsters", REX | {"dexterity": 1})
    assert client.get(f"/api/monsters/{plain}/rules").json() == {"document": {}}
    for choice in (None, "classic"):  # the link outlasts its keeper's next choice
        if choice:
            choose(visitor, choice)
        assert client.get(f"/api/monsters/{sneezer}/rules").json() == {"document": needed}
