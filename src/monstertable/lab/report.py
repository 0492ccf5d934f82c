"""A study's result as tables, which the terminal, the page and the exports all show."""

from enum import StrEnum
from typing import NamedTuple

Cell = str | int | float | None


class Unit(StrEnum):
    TEXT = "text"
    COUNT = "count"
    NUMBER = "number"
    SHARE = "share"


class Column(NamedTuple):
    title: str
    unit: Unit = Unit.TEXT


class Bars(NamedTuple):
    """A chart with a bar for each row. Its fields name columns by their titles."""

    value: str
    interval: bool = False  # the next two columns are its low and high ends
    mark: str | None = None  # a value to compare it with
    origin: float = 0.0


class Section(NamedTuple):
    title: str
    columns: list[Column]
    rows: list[list[Cell]]
    note: str = ""
    bars: Bars | None = None
    matrix: bool = False  # shares, to be shaded

    def written(self, place: int, cell: Cell) -> str:
        if cell is None or isinstance(cell, str):
            return cell or ""
        if self.matrix:
            return f"{100 * cell:.0f}"
        return format(cell, {Unit.SHARE: "z.1%", Unit.NUMBER: "z,.1f"}.get(self.columns[place].unit, "z,.0f"))


class Report(NamedTuple):
    title: str
    notes: list[str]
    sections: list[Section]


def with_interval(title: str, unit: Unit) -> list[Column]:
    return [Column(title, unit), Column("95% low", unit), Column("95% high", unit)]
