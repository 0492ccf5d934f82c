"""A report as HTML with SVG charts. It is built as a tree, so users' text stays text."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from .report import Bars, Cell, Report, Section, Unit

_STYLE = Path(__file__).with_name("report.css")  # the client imports it too
_PAGE_STYLE = """
:root { color-scheme: light dark; }
body { font: 16px/1.4 system-ui, sans-serif; max-width: 70rem; margin: auto; padding: 1rem; }
footer { margin-top: 2rem; }
"""


def fragment(report: Report) -> str:
    return tostring(_article(report), "unicode", method="html")


def page(report: Report) -> str:
    """One file that needs nothing else."""
    root = Element("html", lang="en")
    head, body = SubElement(root, "head"), SubElement(root, "body")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", f"{report.title} · Monstertable")
    _add(head, "style", _PAGE_STYLE + _STYLE.read_text(encoding="utf-8"))
    SubElement(body, "main").append(_article(report))
    _add(body, "footer", "Made with Monstertable, an unofficial fan project.")
    return "<!doctype html>\n" + tostring(root, "unicode", method="html")


def _add(parent: Element, tag: str, text: str = "", kind: str = "", **attributes: str) -> Element:
    child = SubElement(parent, tag, {**attributes, **({"class": kind} if kind else {})})
    child.text = text
    return child


def _article(report: Report) -> Element:
    article = Element("article", {"class": "report"})
    _add(article, "h2", report.title)
    for note in report.notes:
        _add(article, "p", note)
    for section in report.sections:
        _add(article, "h3", section.title)
        _add(article, "p", section.note + _legend(section.bars), "note")
        scroller = _add(
            article, "div", "", "scroller", tabindex="0", role="group", **{"aria-label": section.title}
        )
        scroller.append(_table(section))
    return article


def _legend(bars: Bars | None) -> str:
    if not bars or not bars.interval:
        return ""
    return " The line is the 95% interval" + (
        f", and the diamond is the {bars.mark.lower()}." if bars.mark else "."
    )


def _table(section: Section) -> Element:
    table = Element("table", {"class": "matrix"} if section.matrix else {})
    header, body = SubElement(SubElement(table, "thead"), "tr"), SubElement(table, "tbody")
    chart = _Chart(section, section.bars) if section.bars else None
    for place, column in enumerate(section.columns):
        if chart and place == chart.place:
            _add(header, "td")
        _add(header, "th", column.title, "" if column.unit is Unit.TEXT else "number", scope="col")
    for cells in section.rows:
        row = SubElement(body, "tr")
        _add(row, "th", section.written(0, cells[0]), scope="row")
        for place, (column, cell) in enumerate(zip(section.columns[1:], cells[1:], strict=True), 1):
            if chart and place == chart.place:
                _add(row, "td", "", "chart").append(chart.bar(cells))
            if section.matrix and isinstance(cell, float | int):
                _add(row, "td", section.written(place, cell), f"shade-{round(6 * cell)}")
            else:
                _add(row, "td", section.written(place, cell), "" if column.unit is Unit.TEXT else "number")
    return table


class _Chart:
    """Drawn a row at a time inside the table, on one scale. The numbers beside it say the same."""

    def __init__(self, section: Section, bars: Bars) -> None:
        titles = [column.title for column in section.columns]
        self._bars, self._value = bars, titles.index(bars.value)
        self._mark = titles.index(bars.mark) if bars.mark else None
        self.place = next(
            at for at, column in enumerate(section.columns) if at and column.unit is not Unit.TEXT
        )
        drawn = [self._value + step for step in range(3 if bars.interval else 1)]
        drawn += [] if self._mark is None else [self._mark]
        values = [bars.origin, *(_number(row[at]) for row in section.rows for at in drawn)]
        self._low, self._span = min(values), (max(values) - min(values)) or 1
        if bars.interval and section.columns[self._value].unit is Unit.SHARE and self._low == 0:
            self._span = 1  # win rates are always seen against the whole

    def bar(self, cells: list[Cell]) -> Element:
        svg = Element("svg", {"aria-hidden": "true"})
        origin = self._across(self._bars.origin)
        start, end = sorted((origin, self._across(cells[self._value])))
        _add(svg, "rect", "", "bar", x=f"{start:.1f}%", width=f"{end - start:.1f}%", y="3", height="14")
        _add(svg, "line", "", "axis", x1=f"{origin:.1f}%", x2=f"{origin:.1f}%", y1="0", y2="20")
        if self._bars.interval:
            low, high = (f"{self._across(cells[self._value + step]):.1f}%" for step in (1, 2))
            _add(svg, "line", "", "interval", x1=low, x2=high, y1="10", y2="10")
        if self._mark is not None:
            holder = _add(svg, "svg", x=f"{self._across(cells[self._mark]):.1f}%", y="10")
            _add(holder, "path", "", "mark", d="M0-6 6 0 0 6-6 0z")
        return svg

    def _across(self, cell: Cell) -> float:
        return 100 * (_number(cell) - self._low) / self._span


def _number(cell: Cell) -> float:
    return cell if isinstance(cell, float | int) else 0
