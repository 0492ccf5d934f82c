import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from monstertable.server import limits
from monstertable.server.storage import library
from monstertable.server.storage.database import FILE
from tests.rampage.kit import monster
from tests.server.conftest import Browser, Served
from tests.server.test_workshop import upload
from tests.test_stored_data import STORED

KINDS = ["monsters", "maps", "rules"]


class Item:
    """One kept thing, whose versions differ in their names."""

    def __init__(self, visitor, kind, **body):
        self.visitor, self.body = visitor, body
        [added] = visitor.post(f"/api/my/{kind}", {"bodies": [{"name": "first", **body}]}).json()["items"]
        self.id, self.path = added["id"], f"/api/my/{kind}/{added['id']}"

    def save(self, name, **more):
        return self.visitor.request("PUT", self.path, {"body": self.body | {"name": name}, **more})

    def history(self):
        return self.visitor.get(f"{self.path}/versions").json()

    def names(self):
        return [each["body"]["name"] for each in self.history()["versions"]]


@pytest.fixture
def visitor(client):
    return Browser(client)


@pytest.mark.parametrize("kind", KINDS)
def test_a_stale_save_is_refused_and_earlier_versions_stay(visitor, kind):
    item = Item(visitor, kind)
    assert item.save("second", version=1).json() == {"version": 2}
    assert item.save("stale", version=1).status_code == 409
    assert item.save("second", version=1).json() == {"version": 2}  # a retry
    assert item.save("from a client with no versions").status_code == 200
    assert item.names() == ["from a client with no versions", "second", "first"]


@pytest.mark.parametrize("version", [{}, {"version": 1}])
def test_what_has_been_deleted_is_not_said_to_be_saved(visitor, version):
    item = Item(visitor, "monsters")
    visitor.request("DELETE", item.path)
    assert (item.save("second", **version).status_code, item.history()["deleted"]) == (409, True)
    visitor.post(f"{item.path}/restoration")
    assert item.save("second", **version).status_code == 200


def test_versions_are_their_keepers_alone(client, visitor):
    item, stranger = Item(visitor, "monsters"), Browser(client)
    own = Item(stranger, "rules")
    assert stranger.get(f"{item.path}/versions").status_code == 404
    assert own.save("x", monsters=[{"id": item.id, "version": 1, "body": {"name": "x"}}]).status_code == 404


def test_rules_and_their_refits_are_saved_together_or_not_at_all(visitor):
    rules, refitted = Item(visitor, "rules"), Item(visitor, "monsters")
    refitted.save("second")
    edit = {"id": refitted.id, "body": {"name": "refitted"}}
    assert rules.save("new", monsters=[edit | {"version": 1}]).status_code == 409
    assert rules.names() == ["first"]
    assert rules.save("new", monsters=[edit | {"version": 2}]).status_code == 200
    assert (rules.names()[0], refitted.names()[0]) == ("new", "refitted")


def test_a_burst_of_typing_does_not_push_out_a_version_that_stood(visitor, monkeypatch):
    monkeypatch.setattr(limits, "VERSIONS_AN_ITEM", 5)
    monkeypatch.setattr(library, "_LATEST", 2)
    item = Item(visitor, "monsters")
    with visitor._client.app.state.server.storage.database.transaction() as db:
        db.execute("UPDATE belongings SET saved = saved - 3600")
    for count in range(10):
        item.save(f"typed {count}")
    names = item.names()
    assert (len(names), names[:3], names[-1]) == (6, ["typed 9", "typed 8", "typed 7"], "first")


def test_earlier_versions_stay_within_their_room(visitor):
    item = Item(visitor, "monsters", description="x" * 150_000)
    for name in "abcd":
        item.save(name)
    assert (len(item.names()), item.names()[:2]) == (3, ["d", "c"])


def test_experience_is_a_version_and_stops_at_its_limit(client, visitor):
    text = monster(name="Veteran") + "\nExperience: 997"
    [found] = upload(client, "workshop/import", text.encode())["monsters"]
    item = Item(visitor, "monsters", **found["design"])
    figures = [{"monster": text}, {"monster": "The Mass"}]
    Served(visitor, {"game": "rampage", "options": ["experience"], "figures": figures}).call(
        "POST", "/concession", 1
    )
    assert [each["body"]["experience"] for each in item.history()["versions"]] == [999, 997]
    assert item.save("Veteran", version=1).status_code == 409


def test_what_was_kept_before_versions_opens_whole_and_its_rules_stay_in_force(restart, tmp_path):
    shutil.copy(STORED / "database-1.sqlite3", tmp_path / FILE)
    with closing(sqlite3.connect(tmp_path / FILE)) as old:
        rows = old.execute("SELECT kind, id, body FROM belongings").fetchall()
    client = restart()
    client.cookies.update(json.loads((STORED / "database-1.json").read_bytes())["cookies"])
    assert [kind for kind, _, _ in rows] == KINDS
    for kind, item, body in rows:
        [kept] = client.get(f"/api/my/{kind}").json()["items"]
        assert (kept["id"], kept["body"], kept["version"]) == (item, json.loads(body), 1)
    in_force = client.get("/api/rules-in-force").json()
    assert (in_force["title"], in_force["rules"]) == ("My house rules", {"point_limit": 250})
