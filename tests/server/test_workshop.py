import base64
import tomllib
from pathlib import Path

import pytest

from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.monsters.formats.reading import read_monsters
from monstertable.rampage.monsters.report import report
from tests.rampage.kit import monster
from tests.server.conftest import Browser, Served

SAMPLES = Path(__file__).parent.parent / "data" / "monsters"


def upload(client, route, data, **more):
    return client.post(
        f"/api/{route}", json={"name": "file", "data": base64.b64encode(data).decode(), **more}
    ).json()


def assess(client, design, **more):
    return client.post("/api/workshop/assessments", json={"designs": [design], **more}).json()["assessments"][
        0
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_imported_in_any_usual_encoding(client, encoding):
    text = (SAMPLES / "forum-post.txt").read_text(encoding="utf-8").replace("\n", "\r\n")
    found = [each["design"] for each in upload(client, "workshop/import", text.encode(encoding))["monsters"]]
    assert [(each["name"], assess(client, each)["points"]) for each in found] == [
        ("Señor Mothball", 170),
        ("GRUB KING", 150),
    ]


def test_an_assessment_gives_moves_and_natural_wounds_under_the_house_rules(client):
    text = b"Ajax\nDistance 3 Strength 5 Dexterity 3 Toughness 3"
    [found] = upload(client, "workshop/import", text)["monsters"]
    assessed = assess(client, found["design"], rules={"strength_per_wound": 4, "run_per_distance": 5})
    assert (assessed["walk"], assessed["run"], assessed["natural_wounds"]) == (6, 15, 2)


def test_a_misspelt_enhancement_comes_with_its_fix(client):
    reply = upload(client, "workshop/import", (SAMPLES / "typo.txt").read_bytes())
    assert (reply["monsters"], reply["fix"]) == ([], ["Clustr Blast", "Cluster Blast"])


@pytest.mark.parametrize(
    ("lines", "numbers"),
    [
        ("Size: Enormous", {"natural_wounds": 4, "lift": 240_000, "reach": 4}),
        ("Size: Tiny", {"natural_wounds": 1, "lift": 20_000, "reach": 1}),
        ("Slug Body", {"walk": 3, "run": 6}),
        ("Hover Mechanism", {"walk": 6, "run": 0, "moves": {"Fly": 6}}),
        ("Strong", {"lift": 100_000}),
        ("Size: Gaint, Piercing (Enrgy Blast), Hand Held", {"natural_wounds": 2, "walk": 6}),
    ],
)
def test_an_assessment_includes_size_and_enhancements(client, lines, numbers):
    text = f"Ajax\nDistance 3 Strength 4 Dexterity 3 Toughness 3\n{lines}"
    [found] = upload(client, "workshop/import", text.encode())["monsters"]
    assessed = assess(client, found["design"])
    assert {key: assessed[key] for key in numbers} == numbers


def test_the_price_on_offer_is_what_the_purchase_adds(client):
    text = b"Ajax\nDis 3 Str 3 Dex 3 Tgh 3\nEnergy Blast, Piercing (natural attack), Slug Body"
    [found] = upload(client, "workshop/import", text)["monsters"]
    design = found["design"]
    before = assess(client, design)
    offers = before["enhancements"]
    assert (before["prices"][1], offers["piercing"]["cost"]) == (10, 20)
    richer = [
        design
        | {"enhancements": [*design["enhancements"], {"enhancement": slug, "choice": offer["next_choice"]}]}
        for slug, offer in offers.items()
    ]
    after = client.post("/api/workshop/assessments", json={"designs": richer}).json()["assessments"]
    assert [each["points"] - before["points"] for each in after] == [each["cost"] for each in offers.values()]


def test_an_import_tells_all_that_check_does(client):
    text = "Ours\n\nAjax\nDis 6 Str 7 Dex 6 Tgh 3\nAge: 9\nSize: Gaint\nSlimy x2, Piercing (Enrgy Blast)"
    [found] = upload(client, "workshop/import", text.encode())["monsters"]
    told = report(*read_monsters(text, "file", standard_rules()), standard_rules())
    assert [len(found[key]) for key in ("problems", "warnings", "notes")] == [5, 1, 1]
    assert all(found[key] == told[key] for key in ("points", "problems", "warnings", "notes"))


def test_typed_rules_reach_the_page_as_a_program_would_write_them(client):
    text = b'```\nPoint_Limit = "250"\n[Enhancements.Slimy]\nPoints = "15"\n```'
    read = upload(client, "files/read", text, kind="rules")["document"]
    assert read == {"point_limit": 250, "enhancements": {"slimy": {"points": 15}}}


def test_a_file_over_the_limit_is_refused(client):
    assert "1 MB" in upload(client, "workshop/import", b" " * 1_000_001)["refusal"]


def test_an_illegal_design_is_kept_across_a_restart_and_is_still_illegal_everywhere(restart):
    client = restart()
    visitor = Browser(client)
    [found] = upload(client, "workshop/import", (SAMPLES / "illegal.txt").read_bytes())["monsters"]
    visitor.post("/api/my/monsters", {"bodies": [found["design"]]})
    client = visitor._client = restart()
    [kept] = visitor.get("/api/my/monsters").json()["items"]
    assessment = assess(client, kept["body"])
    assert len(assessment["problems"]) >= 4
    setup = {"game": "rampage", "figures": [{"monster": assessment["text"]}, {"monster": "The Mass"}]}
    refusal = client.post("/api/games", json={"setup": setup, "players": ["human"] * 2}).json()["detail"]
    assert all(problem["text"] in refusal for problem in assessment["problems"])


def test_experience_earned_in_a_game_raises_a_kept_monsters_limit(client):
    visitor, text = Browser(client), monster(name="Veteran")
    [found] = upload(client, "workshop/import", text.encode())["monsters"]
    visitor.post("/api/my/monsters", {"bodies": [found["design"]]})
    setup = {
        "game": "rampage",
        "options": ["experience"],
        "figures": [{"monster": text}, {"monster": "The Mass"}],
    }
    Served(visitor, setup).call("POST", "/concession", 1)
    [kept] = visitor.get("/api/my/monsters").json()["items"]
    assert (kept["body"]["experience"], assess(client, kept["body"])["limit"]) == (5, 205)


def test_a_set_up_is_written_as_toml_and_read_back_with_the_names_that_the_form_knows(client):
    setup = {"game": "rampage", "rounds": None, "scenario": "Meltdown", "options": ["Knockback and Weight"]}
    text = client.post("/api/files/write", json={"document": setup}).json()["text"]
    assert "rounds" not in tomllib.loads(text)
    read = upload(client, "files/read", text.encode("utf-16"), kind="setup")["document"]
    assert (read["scenario"], read["options"]) == ("meltdown-scenario", ["knockback-weight"])


def test_a_misspelt_setting_gets_a_suggestion(client):
    reply = upload(client, "files/read", b"military_strik = 0", kind="rules")
    assert 'Did you mean "military_strike"' in reply["refusal"]


def test_a_damaged_record_is_refused(client):
    record = Served(client).call("GET", "/record", None).content
    assert len(client.post("/api/replays", content=record).json()["frames"]) == 1
    assert "damaged" in client.post("/api/replays", content=record[:-9]).json()["detail"]
