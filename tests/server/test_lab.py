import json
import time

import pytest

from monstertable.lab.running import run
from monstertable.lab.studies.matchup import MatchUp
from monstertable.lab.workers import Here
from monstertable.server import limits
from tests.rampage.kit import monster
from tests.server.conftest import POTS, Browser

STUDIES = "/api/lab/studies"
QUICK = {"kind": "match-up", "setup": POTS, "bots": ["normal", "random"], "games": 20, "seed": 3}
SHORT = {"game": "rampage", "rounds": 1}
ENDLESS = {**QUICK, "setup": {"game": "rampage"}, "games": limits.GAMES_A_STUDY}


def started(visitor, study):
    reply = visitor.post(STUDIES, {"study": study})
    assert reply.status_code == 200, reply.text
    return f"{STUDIES}/{reply.json()['id']}"


def until(visitor, path, wanted):
    for _ in range(1200):
        if wanted((found := visitor.get(path).json())["progress"]):
            return found
        time.sleep(0.05)
    raise AssertionError(found)


def finished(visitor, path):
    return until(visitor, path, lambda progress: progress["status"] == "done")


def test_a_match_up_gives_the_command_lines_result_with_exports_and_replays(client):
    me = Browser(client)
    found = finished(me, path := started(me, QUICK))
    expected = run(MatchUp(POTS, ("normal", "random"), 20, 3), Here())
    assert {**me.get(f"{path}/report.json").json(), "seconds": 0} == {**expected, "seconds": 0}
    assert "Win rates" in found["html"]
    assert "attachment" in me.get(f"{path}/report.html").headers["content-disposition"]
    assert f"normal,{expected['wins'][0]}," in me.get(f"{path}/report.csv").text
    assert me.get(f"{path}/samples/{found['samples'][0]['index']}").json()["result"]
    assert me.get(f"{path}/samples/999").status_code == 404


def test_the_other_studies_run_and_a_name_stays_text(client):
    me = Browser(client)
    designs = [each["design"] for each in client.get("/api/library").json()["roster"][:2]]
    designs[0]["name"] = "<img src=x>"
    tournament = {"kind": "tournament", "setup": SHORT, "games": 2, "monsters": designs}
    assert "&lt;img src=x&gt;" in finished(me, started(me, tournament))["html"]
    rules = {"names": ["Ours", "Theirs"], "rules": [{}, {"wounds": 10}]}
    comparison = {**QUICK, "kind": "comparison", "setup": SHORT, "games": 1, **rules}
    assert "A is Ours" in finished(me, started(me, comparison))["html"]
    assert (
        "too few games" in finished(me, started(me, {"kind": "prices", "setup": SHORT, "games": 1}))["html"]
    )
    assert me.get(STUDIES).json()["studies"][1]["title"] == "Compared: Ours and Theirs"


def test_a_study_is_private_waits_its_turn_and_can_be_cancelled(client, tmp_path):
    me, other = Browser(client), Browser(client)
    mine, theirs = started(me, ENDLESS), started(other, QUICK)
    until(me, mine, lambda progress: progress["done"] > 0)
    assert other.get(theirs).json()["progress"]["ahead"] == 1
    assert me.post(STUDIES, {"study": QUICK}).status_code == 409
    assert me.get(f"{mine}/report.csv").status_code == 409
    assert [other.request(method, mine).status_code for method in ("GET", "DELETE")] == [404, 404]
    assert me.request("DELETE", mine).status_code == 200
    finished(other, theirs)
    assert me.get(STUDIES).json() == {"studies": []}
    assert not list((tmp_path / "runs").iterdir())


def test_a_long_study_gives_way_after_its_turn_and_then_goes_on(client, monkeypatch):
    monkeypatch.setattr(limits, "STUDY_TURN_SECONDS", 0.5)
    me, other = Browser(client), Browser(client)
    mine = started(me, ENDLESS)
    assert finished(other, started(other, {**QUICK, "games": 2}))["progress"]["done"] == 2
    played = me.get(mine).json()["progress"]["done"]
    until(me, mine, lambda progress: progress["done"] > played)


def test_results_outlast_a_restart_and_a_study_under_way_goes_on_by_itself(restart, tmp_path):
    me = Browser(restart())
    before = finished(me, done := started(me, QUICK))
    until(me, endless := started(me, ENDLESS), lambda progress: progress["done"] > 2)
    cookies, me = me.cookies, Browser(restart())
    me.cookies = cookies
    [journal] = (tmp_path / "runs").glob("*/*")
    kept = sum(len(json.loads(line)[1]) for line in journal.read_text().split("\n")[1:3])
    assert until(me, endless, lambda progress: progress["done"])["progress"]["done"] >= kept > 0
    assert me.get(done).json() == before
    assert me.get(f"{done}/samples/{before['samples'][0]['index']}").json()["result"]


def test_a_field_test_waits_for_no_long_study_and_gives_rough_figures_as_it_goes(client):
    me = Browser(client)
    design = client.get("/api/library").json()["roster"][0]["design"]
    started(me, ENDLESS)
    test = {"kind": "field-test", "setup": SHORT, "monster": design}
    long = started(me, {**test, "games": 30})
    until(me, long, lambda progress: progress["done"] > 3)
    rough = me.get(long).json()
    assert rough["progress"]["status"] == "running"
    assert 0 < rough["tested"]["games"] < 900
    found = finished(me, path := started(me, {**test, "games": 1}))
    assert me.get(long).status_code == 404
    assert (found["tested"]["games"], len(found["tested"]["best"])) == (30, 3)
    assert me.get(f"{path}/samples/{found['samples'][0]['index']}").json()["result"]


def test_a_search_gives_builds_to_keep(client):
    me = Browser(client)
    found = finished(me, started(me, {"kind": "evolve", "setup": SHORT, "games": 12, "keep": ["wings"]}))
    assert found["progress"]["title"] == "The strongest builds with Wings"
    assert ["Wings" in build["text"] for build in found["builds"]] == [True] * 3


def test_worths_are_known_under_each_named_ruleset_and_not_under_house_rules(client):
    def worths(**rules):
        found = Browser(client).post("/api/lab/worths", {"rules": rules}).json()["worths"]
        return {each["name"]: each["worth"] for each in found}

    classic, blockbuster = worths(), worths(extends="blockbuster")
    assert {"Strength", "Wings"} <= classic.keys() & blockbuster.keys()
    assert classic != blockbuster == worths(extends="tournament")
    assert worths(extends="blockbuster", rounds=3) == {}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"bots": ["normal", "os:system"]}, "os:system"),
        ({"bots": ["normal"]}, "2 seats"),
        ({"setup": {"game": "rampage", "rules": "rules.toml"}}, "cannot name a file"),
        (
            {"setup": {**SHORT, "figures": [{"monster": monster()}, {"monster": "a.txt"}]}},
            "cannot name a file",
        ),
        ({"games": limits.GAMES_A_STUDY + 1}, "20,000"),
        ({"games": 0}, "games"),
        ({"kind": "seance"}, "seance"),
    ],
)
def test_a_study_that_cannot_be_played_is_refused(client, changes, words):
    reply = Browser(client).post(STUDIES, {"study": {**QUICK, **changes}})
    assert reply.status_code == 422
    assert words in reply.json()["detail"]
