import json
import zlib
from pathlib import Path

import msgspec
import pytest

import monstertable as mt
from monstertable.engine import record
from monstertable.games import from_record
from monstertable.rampage.game import position, resuming
from tests.rampage.kit import asked, battle, duel, events, figure, monster, play, skip_to, target_number
from tests.rampage.rules.positions import brawl


def rewritten(game, change):
    """The game as another release might have saved it."""
    stored = record.decode(game.to_json(), "record")
    change(stored)
    return from_record(record.encode(stored), "record")


def in_a_reaction(**options):
    return play(brawl("", "Camouflage", **options), "attack m1")


def test_a_game_saved_inside_a_reaction_goes_on_from_there(tmp_path):
    in_a_reaction(rules={"natural_target": 5}).save(tmp_path / "game.json")
    game = mt.load(tmp_path / "game.json")
    assert asked(game) == ("reaction", "m1")
    (rolled,) = events(play(game, "use camouflage"), "to-hit")
    assert (rolled["target_number"], events(game, "restart")) == (5 + 2, [])


def test_a_record_needs_none_of_the_files_of_its_set_up(tmp_path):
    path = tmp_path / "ajax.txt"
    path.write_text(monster(name="Ajax"))
    battle((str(path), (10, 18), 0), (monster(), (13, 18), 180)).save(tmp_path / "game.json")
    path.unlink()
    assert target_number(play(mt.load(tmp_path / "game.json"), "pass"), "attack m1") == 6


def test_a_record_of_format_version_one_opens_whole_and_plays_on():
    game = mt.load(Path(__file__).parents[2] / "data" / "stored" / "rampage-1.json")
    assert (asked(game), figure(game, "m1")["name"]) == (("reaction", "m1"), "Brutus")
    assert len(events(game, "initiative")) == 2
    while game.decision:
        game.play("pass")
    assert game.view(None)["round"] == 12


def test_a_record_opens_when_values_in_its_rules_have_since_gone():
    def as_of_old(stored):
        rules = stored.setup["rules"]
        rules["stomp_range"], rules["enhancements"]["stomp"] = 3, {"points": 10}
        rules["maneuvers"]["grab"]["grip"] = 2
        rules.setdefault("terrain", {})["rubble"] = {"rate": 5}

    game = rewritten(brawl(rules={"natural_target": 8, "maneuvers": {"grab": {"modifier": 2}}}), as_of_old)
    assert target_number(game, "grab m1") == 10


def test_a_finished_game_opens_with_its_result_and_runs_no_rule(tmp_path, monkeypatch):
    game = play(duel(), "concede")
    game.save(tmp_path / "game.json")
    for module in (position, resuming):
        monkeypatch.delattr(module, "step")
    twin = mt.load(tmp_path / "game.json")
    assert (twin.decision, twin.result, twin.events(None)) == (None, game.result, game.events(None))


def test_the_public_record_of_a_running_game_has_no_dice():
    assert b"987654321" not in duel(seed=987654321).to_json(public=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_survives_an_editor(tmp_path, encoding):
    game, path = skip_to(duel(), "close"), tmp_path / "game.json"
    text = json.dumps(json.loads(game.to_json()), indent=2, sort_keys=True)
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert mt.load(path).view(None) == game.view(None)


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"[]", "not a game record"),
        (lambda data: b"[" * 100_000, "damaged"),
        (zlib.compress, "not a"),
        (lambda data: data.replace(b'"wounds":10', b'"wounds":11'), "checksum"),
        (lambda data: data.replace(b'"version":2', b'"version":99'), "Upgrade"),
        (lambda data: data.replace(b'"frames"', b'"flames"'), "frames"),
    ],
)
def test_a_damaged_record_is_refused_by_name(tmp_path, damage, reason):
    path = tmp_path / "game.json"
    path.write_bytes(damage(in_a_reaction().to_json()))
    with pytest.raises(mt.InvalidInput, match=rf"game\.json.*{reason}"):
        mt.load(path)


@pytest.mark.parametrize(
    "change",
    [
        lambda stored: stored.state.pop("now"),
        lambda stored: stored.state["start"]["agenda"].clear(),
        lambda stored: stored.state["now"]["monsters"].pop(),
        lambda stored: stored.state["now"]["effects"].append({"rule": "no-such-rule"}),
        lambda stored: stored.setup["monsters"].clear(),
        lambda stored: stored.setup["rules"].update(maneuvers=3),
        lambda stored: msgspec.structs.force_setattr(stored, "decision", None),
    ],
)
def test_a_record_whose_parts_do_not_fit_is_refused(change):
    with pytest.raises(mt.InvalidInput, match="damaged"):
        rewritten(in_a_reaction(), change)
