"""The terms that an organiser may change once a league is made."""

from msgspec.structs import asdict, replace

from ..engine.errors import InvalidInput
from .entries import tidy_name
from .model import Charter, League, Refused, Schedule
from .rounds import is_over

_WORDS = {
    "name": "the league's name",
    "format": "the format",
    "rounds": "the number of rounds",
    "round_seconds": "the time for each round",
    "automatic": "how rounds start",
    "late_entries": "whether players may join late",
    "clock": "the clock",
}


def checked(charter: Charter) -> Charter:
    if charter.rounds and charter.format != "swiss":
        raise InvalidInput("rounds: only a Swiss league has a chosen number of rounds.")
    return replace(charter, name=tidy_name(charter.name))


def reschedule(league: League, schedule: Schedule) -> None:
    """The round under way keeps its deadline, and a game that has been opened keeps its clock."""
    if is_over(league):
        raise Refused("The league is over.")
    old, new = league.charter, checked(replace(league.charter, **asdict(schedule)))
    if league.rounds and (old.format, old.rounds) != (new.format, new.rounds):
        raise Refused("The league has started, so its format and its number of rounds stay as they are.")
    if changed := [words for field, words in _WORDS.items() if getattr(old, field) != getattr(new, field)]:
        league.charter = new
        league.note(f"The organiser changed {' and '.join(changed)}.", ruling=True)
