"""Games at a real table, over HTTP."""

import json
import shutil
import sqlite3
from pathlib import Path

import pytest
from starlette.websockets import WebSocketDisconnect

from monstertable.server.storage.database import FILE
from tests.server.conftest import Browser
from tests.server.leagues import Club, ok

STORED = Path(__file__).parents[1] / "data" / "stored"
BATTLE = {"game": "rampage", "options": ["experience"]}


class Phone:
    def __init__(self, browser, state):
        self.browser, self.state, self.path = browser, state, f"/api/real-games/{state['id']}"

    def post(self, route, **body):
        answer = self.browser.post(self.path + route, {"number": self.state["number"], **body})
        if answer.status_code == 200:
            self.state = answer.json()
        return answer

    def tell(self, *values):
        for value in values:
            assert self.post("/replies", reply={"type": "told", "values": [str(value)]}).status_code == 200

    def do(self, action):
        return self.post("/replies", reply={"type": "intent", "action": action})

    def correct(self, values):
        return self.post("/replies", reply={"type": "correction", "values": values})

    def log(self):
        steps = self.browser.get(f"{self.path}/log").json()["steps"]
        return [(line["text"], step["undone"]) for step in steps for line in step["lines"]]


def start(browser, setup=BATTLE, **more):
    answer = browser.post("/api/real-games", {"setup": setup, **more})
    assert answer.status_code == 200, answer.text
    return Phone(browser, answer.json())


def test_a_game_is_shared_undone_and_taken_up_again(restart):
    client = restart()
    ann, bob = start(Browser(client), scenery={"buildings": 3, "terrain": ["ice"]}), Browser(client)
    assert len(ann.state["view"]["buildings"]) == 3
    late = Phone(bob, bob.request("PUT", f"{ann.path}/members", {}).json())
    with bob.websocket_connect(f"ws://127.0.0.1{ann.path}/live") as socket:
        assert socket.receive_json() == ann.state
        ann.tell(7)
        assert socket.receive_json() == ann.state
    assert late.post("/replies", reply={"type": "told", "values": ["2"]}).status_code == 409
    ann.correct({"wounds m1": 4})
    ann.post("/undo")
    assert ann.state["view"]["figures"][1]["wounds"] == 10
    assert ann.log()[-2:] == [
        ("Corrected. The Mass, Wounds: 4, not 10.", True),
        ("Undone, back to: The Mass rolls for initiative.", False),
    ]
    ann.post("/undo")
    assert (ann.state["can_undo"], ann.post("/undo").status_code) == (False, 409)

    ann.browser._client = bob._client = restart()
    assert bob.get(ann.path).json() == ann.state
    assert [game["title"] for game in bob.get("/api/real-games").json()["games"]] == [
        "Orchidosaur v The Mass"
    ]
    for browser, left in ((ann.browser, 200), (bob, 404)):
        assert browser.request("DELETE", ann.path).status_code == 200
        assert browser.get(ann.path).status_code == left


def test_an_undo_does_not_roll_the_pages_dice_again(client):
    phone = start(Browser(client), real_dice=False)
    while phone.state["ask"]["key"].split()[0] != "close":
        phone.do("pass")
    tries = []
    for _ in range(2):
        phone.do("natural-attack")
        if phone.state["ask"]["key"].startswith("reaction"):
            phone.do("pass")
        tries.append([text for text, undone in phone.log() if not undone and "to hit" in text])
        while any("to hit" in text and not undone for text, undone in phone.log()):
            phone.post("/undo")
        if phone.state["ask"]["key"].startswith("reaction"):
            phone.post("/undo")
    assert tries[0] == tries[1] != []


def test_a_winner_takes_its_experience_once_and_is_kept_if_it_was_not(client):
    ann = Browser(client)
    for total in (5, 10):  # 5 for each win
        phone = start(ann)
        claim = f"{phone.path}/experience", {"monster": 0}
        assert ann.post(*claim).status_code == 409
        phone.correct({"conceded m1": 1})
        assert [ann.post(*claim).json()["credited"] for _ in range(2)] == [[0], [0]]
        kept = [item["body"] for item in ann.get("/api/my/monsters").json()["items"]]
        assert [(each["name"], each["experience"]) for each in kept] == [("Orchidosaur", total)]


def test_a_league_game_starts_with_that_leagues_monsters_and_rules(client):
    monsters = "Orchidosaur", "The Mass"
    club = Club(client, monsters=monsters, game="rampage", rules={"rounds": 5}, growth=True)
    pairing, _, first, _ = club.pairing()
    path = f"/api/real-games?league={club.path.rpartition('/')[2]}"
    view, entered = ok(first.post(path, {}))["view"], {p["id"]: p for p in club.view()["players"]}
    assert view["names"] == [entered[each]["name"] for each in pairing["players"]]
    assert [f["name"] for f in view["figures"]] == [
        entered[each]["monster"]["name"] for each in pairing["players"]
    ]
    assert (view["rounds"], "experience" in [each["rule"] for each in view["in_force"]]) == (5, True)
    assert club.stranger.post(path, {}).status_code == 409


def test_what_cannot_be_started_or_opened_says_why(client, tmp_path):
    ann = Browser(client)
    for body, why in (
        (
            {"setup": {"game": "rampage", "figures": [{"monster": "Orchidosar"}, {"monster": "The Mass"}]}},
            "Did you mean",
        ),
        ({"setup": BATTLE, "scenery": {"buildings": 41}}, "40"),
        ({"setup": BATTLE, "scenery": {"terrain": ["custard"]}}, "custard"),
    ):
        answer = ann.post("/api/real-games", body)
        assert (answer.status_code, why in answer.json()["detail"]) == (422, True), answer.text
    with (
        ann.websocket_connect("ws://127.0.0.1/api/real-games/none/live") as socket,
        pytest.raises(WebSocketDisconnect) as closed,
    ):
        socket.receive_json()
    assert closed.value.code == 4404
    phone = start(ann, {"game": "monstropot"})
    assert ann.get(f"{phone.path}/kit").status_code == 404
    with sqlite3.connect(tmp_path / FILE) as db:
        db.execute("UPDATE real_steps SET frame = x'00'")
    db.close()
    assert ann.get(phone.path).status_code == 410
    assert ann.request("DELETE", phone.path).status_code == 200


def test_a_stored_game_goes_on_from_the_middle_of_an_attack(restart, tmp_path):
    shutil.copy(STORED / "database-5.sqlite3", tmp_path / FILE)
    browser = Browser(restart())
    game_id = json.loads((STORED / "database-5.json").read_bytes())["real"]
    phone = Phone(browser, browser.get(f"/api/real-games/{game_id}").json())
    phone.tell(6, 0)  # Liquid Blast hits, and neither wound is absorbed
    assert phone.state["view"]["figures"][1]["wounds"] == 8
