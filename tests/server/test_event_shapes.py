import json
import lzma
import random
from pathlib import Path

import msgspec
import pytest

import monstertable as mt
from monstertable.server.event_shapes import event_shapes

STORED = Path(__file__).parents[1] / "data" / "stored" / "records-1.json.xz"
UNIONS = {"rampage": "RampageEvent", "monstropot": "MonstropotEvent"}


def shapes_of(game):
    return {shape.__struct_config__.tag: shape for shape in event_shapes()[UNIONS[game]]}


def check(shapes, event):
    shape = shapes[event["type"]]
    msgspec.convert(event, shape)
    assert event.keys() - {"type"} <= set(shape.__struct_encode_fields__)


def test_the_events_of_the_first_release_fit_the_schema():
    shapes = {game: shapes_of(game) for game in UNIONS}
    for record in json.loads(lzma.decompress(STORED.read_bytes())).values():
        for event in record["events"]:
            check(
                shapes[record["game"]],
                {"type": event["type"], "text": event["text"], **event.get("data", {})},
            )


@pytest.mark.parametrize("name", UNIONS)
def test_the_events_of_today_fit_the_schema(name):
    game, rng, shapes = mt.new_game({"game": name, "rounds": 5}, seed=1), random.Random(1), shapes_of(name)
    while game.decision:
        game.play(rng.choice(game.decision.options))
    for event in game.events(0):
        check(shapes, event)


def test_the_schema_names_every_event(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    assert schemas["Update"]["properties"]["events"]["items"]["$ref"].endswith("/GameEvent")
    for game, union in UNIONS.items():
        members = [schemas[each["$ref"].rpartition("/")[2]] for each in schemas[union]["anyOf"]]
        assert {member["properties"]["type"]["enum"][0] for member in members} == set(shapes_of(game))
