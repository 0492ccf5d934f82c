"""The standings as a spreadsheet."""

import csv
import io

from ...rampage.monsters.formats.spreadsheet import guard
from .views import LeagueView


def standings_csv(view: LeagueView) -> str:
    text, battle = io.StringIO(), view.game == "rampage"
    writer = csv.writer(text)
    tie_breaks = [name for name, _ in view.tie_breaks]
    writer.writerow(
        ["Rank", "Player", *["Monster"] * battle, "Points", "Won", "Drawn", "Lost", *tie_breaks, "Withdrawn"]
    )
    for each in view.players:
        names = [each.name, *[each.monster.name if each.monster else ""] * battle]
        numbers = each.points, each.wins, each.draws, each.losses, *each.tie_breaks
        writer.writerow([each.rank, *map(guard, names), *(f"{n:g}" for n in numbers), "yes" * each.withdrawn])
    return "\ufeff" + text.getvalue()  # Excel needs the mark to read UTF-8
