"""Reads monsters from JSON and TOML."""

import re

from ....engine.documents import parse_json, parse_table
from ....engine.errors import InvalidInput, unknown
from ....engine.shapes import fit
from ...model.design import Design, Purchase, Unit
from ...model.ruleset import Ruleset
from ..lines import title
from ..units import written_units
from ..vocabulary import vocabulary
from .draft import Draft, Reading, check_count
from .text import read_list
from .tokens import TEXT_LABELS, Item, label_of

_JSON = re.compile(r"""(?:\s|//.*)*+(?:\{\s*+["'}]|\[\s*+[{\]]|\[\[\[)""")
# After any comments: the table of monsters, or some keys among which is a quoted name.
_TOML = re.compile(
    r"(?:\s|#.*)*+(?:\[\[? ?monsters? ?\]|monsters ?= ?\[|(?:\w+ *=.*\n(?:\s|#.*)*+){0,12}name *= *[\"'])"
)
_WORKED_OUT = ("legal", "problems", "warnings")  # what `check --json` adds


def read_records(text: str, place: str, ruleset: Ruleset) -> list[Reading] | None:
    """None if the text is neither JSON nor TOML."""
    data: object
    if _JSON.match(text):
        data = parse_json(text, place, numbers_as_text=True)
    elif _TOML.match(text):
        data = parse_table(text, place)
    else:
        return None
    if isinstance(data, dict) and len(data) == 1 and data.keys() <= {"monsters", "monster"}:
        (data,) = data.values()
    records = data if isinstance(data, list) else [data]
    check_count(len(records), place)
    return [_monster(each, f"{place}: monster {count}", ruleset) for count, each in enumerate(records, 1)]


def _monster(record: object, place: str, ruleset: Ruleset) -> Reading:
    if not isinstance(record, dict):
        raise InvalidInput(f"{place}: A monster must be a table of keys and values.")
    draft = Draft(place, ruleset)
    for key, value in record.items():
        field = label_of(key.strip())
        if field is None and key not in _WORKED_OUT:
            raise InvalidInput(f"{place}: {unknown('key', key, Design.__struct_fields__)}")
        if field is None or value is None:
            continue
        if field == "enhancements":
            for each in value if isinstance(value, list) else [value]:
                _enhancement(draft, each, place)
        elif field == "units" and isinstance(value, list):
            for each in value:
                text = each if isinstance(each, str) else written_units([fit(each, Unit, f"{place}: units")])
                draft.set(field, text, place)
        elif isinstance(value, str):
            draft.set(field, value, place)
        elif isinstance(value, int | float):
            draft.set(field, str(value) if abs(value) < 1e12 else "9" * 12, place)
        else:
            raise InvalidInput(
                f"{place}: {title(field)} must be {'text' if field in TEXT_LABELS else 'a number'}."
            )
    return draft.finish()


def _enhancement(draft: Draft, value: object, place: str) -> None:
    """An enhancement is written as in a text, or as a table."""
    if isinstance(value, str):
        read_list(draft, value, place)
        return
    purchase = fit(value, Purchase, f"{place}: enhancements")
    words = vocabulary(draft.ruleset)
    entry = words.find(purchase.enhancement)
    if entry is None:
        raise words.refuse(purchase.enhancement, place)
    draft.buy(Item(0, 0, entry, labels=[purchase.label], choice=purchase.choice), place)
