"""What the first release kept in its memos is still known."""

import json
import lzma
from pathlib import Path

import pytest

from monstertable.rampage.game.migration import upgraded

STORED = Path(__file__).parents[2] / "data" / "stored" / "records-1.json.xz"
RECORDS = json.loads(lzma.decompress(STORED.read_bytes()))


def effect(name, rule):
    state = upgraded(RECORDS[name]["state"])["now"]
    return next(each for each in (*state["effects"], *state["tokens"]) if each["rule"] == rule)


@pytest.mark.parametrize(
    ("name", "rule", "memo"),
    [
        ("grabbed_jet_crashes_with_full_power 4", "aerial-combat", {"turns": {"m1": 1}}),
        ("shrink_drops_own_dome 23", "energy-dome", {"inside": {"m0": True, "m1": False}}),
        ("copy_of_shrunken_stays_a_penny 24", "shrink", {"radius": 1.0}),
        ("movement 62", "energy-reserve", {"grew_in": 3}),
        ("close 70", "experience", {"sections": [(0, "b0", 2)]}),
        ("choice-choosing 91", "confusion", {"monsters": [2]}),
        ("reaction-rolled 98", "limited-rubble", {"piles": [10]}),
        ("deploy 111", "alien-infection", {"host": 0, "hosts": [0]}),
        ("close 125", "metamorphose", {"max_wounds": {"m2": 2, "m3": 2}}),
        ("reaction-stooping 137", "dropped-item", {"tried_in": 4}),
    ],
)
def test_a_memo_keeps_its_meaning(name, rule, memo):
    assert memo.items() <= effect(name, rule)["memo"].items()


def test_a_limit_of_rounds_moves_into_the_state():
    assert upgraded(RECORDS["deploy 75"]["state"])["now"]["round_limit"] == 5


def test_a_dome_is_centred_on_its_maker_and_covers_six_inches_beyond_its_base():
    dome = effect("shrink_drops_own_dome 23", "energy-dome")
    assert (dome["at"], dome["radius"]) == ([4, 18], 1 + 6)


def test_upgrading_twice_changes_nothing_more():
    for record in RECORDS.values():
        if record["game"] == "rampage":
            once = upgraded(record["state"])
            assert upgraded(once) == once
