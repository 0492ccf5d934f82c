"""Keeps a price study's findings for the builder to show.

monstertable prices --rules NAME --games 10000 --json | python -m tools.worths NAME
"""

import json
import sys

import msgspec

from monstertable.lab.worths import FOLDER, worths_in
from monstertable.rampage.rulesets import name_of

if __name__ == "__main__":
    lines = (msgspec.json.encode(each).decode() for each in worths_in(json.load(sys.stdin)))
    path = FOLDER / f"{name_of(sys.argv[1], 'NAME')}.json"
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
