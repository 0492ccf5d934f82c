"""Reads monsters from JSON and TOML."""

import json
import re
from collections.abc import Iterator

from ....engine.documents import FENCE, parse_json, parse_table, unfenced
from ....engine.errors import InvalidInput, quoted
from ....engine.shapes import fit
from ...model.design import Purchase, Unit
from ...model.ruleset import Ruleset
from ..lines import title
from ..units import written_units
from ..vocabulary import vocabulary
from .draft import Draft, Reading, check_count
from .findings import Findings
from .tokens import TEXT_LABELS, Item, label_of, meant_field
from .values import read_list

_JSON = re.compile(r"""(?:\s|//.*)*+(?:\{\s*+["'}]|\[\s*+[{\]]|\[\[\[)""")
# After any comments and keys of the list's own: the table of monsters, or a quoted name.
_TOML = re.compile(
    r"(?:\s|#.*)*+(?:\w+ *=.*\n(?:\s|#.*)*+){0,12}(?:\[\[? ?monsters? ?\]|monsters ?= ?\[|name *= *[\"'“])",
    re.IGNORECASE,
)
_JSON_COMMENT = re.compile(r'^[ \t]*+//.*|//[^"/\n]*+$', re.MULTILINE)
_TOML_COMMENT = re.compile(r"""^[ \t]*+#.*|#[^"'#\n]*+$""", re.MULTILINE)
_WORKED_OUT = ("legal", "problems", "warnings")  # what `check --json` adds, with a list of notes


def read_records(text: str, findings: Findings, ruleset: Ruleset) -> list[Reading] | None:
    """None if the text is neither JSON nor TOML."""
    place = findings.place
    inner = text if _JSON.match(text) or _TOML.match(text) else unfenced(text)
    data: object
    if _JSON.match(inner):
        findings.text = _blanked(_JSON_COMMENT, inner)
        data = parse_json(inner, place, numbers_as_text=True)
    elif _TOML.match(inner):
        findings.text = _blanked(_TOML_COMMENT, inner)
        data = parse_table(inner, place)
    else:
        return None
    records, before, after = _unwrapped(data)
    check_count(len(records), place)
    findings.passed.append(_written(before))
    drafts = [Draft(f"{place}: monster {count + 1}", findings, ruleset) for count in range(len(records))]
    for draft in drafts[:1]:
        lines = enumerate(zip(text.split("\n"), inner.split("\n"), strict=True), 1)
        draft.notes += [
            f"Line {number}, {quoted(line, 60)}, is outside the fence, and was skipped."
            for number, (line, kept) in lines
            if line.strip() != kept.strip() and not FENCE.fullmatch(line)
        ]
        draft.notes += [f"The list's own key {quoted(key, 60)} was skipped." for key in (*before, *after)]
    return [each for draft, record in zip(drafts, records, strict=True) for each in _monster(draft, record)]


def _blanked(comments: re.Pattern[str], text: str) -> str:
    """So that no fix lands in a comment."""
    return comments.sub(lambda comment: " " * len(comment[0]), text)


def _unwrapped(data: object) -> tuple[list[object], dict[str, object], dict[str, object]]:
    """The monsters, and the keys of the list's own that come before and after them."""
    entries = list(data.items()) if isinstance(data, dict) else []
    for index, (key, value) in enumerate(entries):
        if key.lower() in ("monsters", "monster") and isinstance(value, list | dict):
            records = value if isinstance(value, list) else [value]
            return records, dict(entries[:index]), dict(entries[index + 1 :])
    return data if isinstance(data, list) else [data], {}, {}


def _written(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _monster(draft: Draft, record: object) -> list[Reading]:
    findings = draft.findings
    if not isinstance(record, dict):
        findings.add(f"{draft.place}: A monster must be a table of keys and values.")
        return []
    for key, value in _flat(record):
        field = label_of(key.strip())
        if not field and value and meant_field(key) == "Enhancements":
            draft.misspelt_field(key, "Enhancements", draft.place, "")
        findings.passed.append(key)
        if value is None or key in _WORKED_OUT or (key == "notes" and isinstance(value, list)):
            findings.passed.append(_written(value))
        elif field == "enhancements":
            for each in value if isinstance(value, list) else [value]:
                with findings.collecting():
                    _enhancement(draft, each)
        else:
            with findings.collecting():
                _value(draft, field, key, value)
            findings.passed.append(_written(value))
    return draft.finish()


def _flat(record: dict[str, object]) -> Iterator[tuple[str, object]]:
    """Statistics may have a table of their own."""
    for key, value in record.items():
        nested = key.lower() in ("stats", "statistics")
        yield from value.items() if nested and isinstance(value, dict) else [(key, value)]


def _value(draft: Draft, field: str | None, key: str, value: object) -> None:
    place = draft.place
    if field is None:
        draft.unknown_field(key, _written(value), place)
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


def _enhancement(draft: Draft, value: object) -> None:
    """An enhancement is written as in a text, or as a table."""
    if isinstance(value, str):
        read_list(draft, value, draft.place)
        return
    purchase = fit(value, Purchase, f"{draft.place}: enhancements")
    words, written = vocabulary(draft.ruleset), _written(value)
    if entry := words.find(purchase.enhancement):
        draft.buy(Item(0, 0, entry, labels=[purchase.label], choice=purchase.choice), draft.place)
    else:
        before = written[: written.lower().find('"enhancement": ') + len('"enhancement": ')]
        draft.findings.unknown(words.refuse(purchase.enhancement, draft.place), before)
    draft.findings.passed.append(written)
