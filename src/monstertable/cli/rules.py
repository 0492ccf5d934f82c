from typing import Annotated

import msgspec
import typer
from rich.padding import Padding

from ..engine.errors import InvalidInput
from ..rampage.game.rulebook import RuleChange, RuleEntry, RuleValue, rulebook
from .common import AsJson, RulesFile, console, print_json, ruleset_from


def rules(
    search: Annotated[str, typer.Argument(help="Show only entries that hold these words.")] = "",
    rules: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Print Rampage's rulebook, with each value marked stated, inferred or house."""
    words = search.lower().split()
    book: dict[str, list[RuleEntry | RuleValue]] = {
        chapter: [e for e in entries if all(word in f"{e.name} {e.text}".lower() for word in words)]
        for chapter, entries in msgspec.structs.asdict(rulebook(ruleset_from(rules))).items()
    }
    if as_json:
        print_json(book)
        return
    if not any(book.values()):
        raise InvalidInput(f'Nothing in the rulebook holds "{search}".')
    out = console()
    for chapter, entries in book.items():
        if entries:
            out.rule("Changes from classic" if chapter == "changes" else chapter.title())
        for entry in entries:
            if isinstance(entry, RuleChange):
                out.print(_change(entry))
                continue
            if isinstance(entry, RuleValue):
                out.print(f"{_value(entry)}  {entry.text}")
                continue
            out.print(f"{entry.name} ({entry.source})", style="bold")
            lines = [entry.text, *(f"Ruling: {ruling}" for ruling in entry.rulings)]
            lines += [f"The book prints {entry.printed_points} points."] * (entry.printed_points is not None)
            lines += [", ".join(map(_value, entry.values))] if entry.values else []
            out.print(Padding("\n".join(lines), (0, 0, 1, 2), expand=False))


def _value(value: RuleValue) -> str:
    return f"{value.name} = {_plain(value.value)} ({value.source})"


def _change(change: RuleChange) -> str:
    if change.classic is None:
        return change.text
    return f"{change.name} = {_plain(change.value)} (classic: {_plain(change.classic)})  {change.text}"


def _plain(value: object) -> str:
    return str(value).lower().removesuffix(".0")
