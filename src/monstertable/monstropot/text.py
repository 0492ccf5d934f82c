"""A view drawn as plain text, for play in a terminal."""

from ..engine.decision import Json
from .board import FILES, RANKS
from .position import SURPRISE
from .state import count

LETTERS = "RBGY"  # by seat, after the default names
LEGEND = "[R] is a pot, r is one of its bottles, and r! is a bottle that you know to be a surprise."
SETUP_HEADINGS = {"corner": "Choosing corners", "place": "Placing bottles", "mark": "Marking surprises"}


def draw(view: Json) -> str:
    cells: dict[str, str] = {}
    for letter, pot, bottles in zip(LETTERS, view["pots"], view["bottles"], strict=False):
        if pot:
            cells[pot] = f"[{letter}]"
        for bottle in bottles:
            cells[bottle.removesuffix(SURPRISE)] = f" {letter.lower()}{bottle[2:]:1}"
    files = "   " + "   ".join(FILES)
    rows = [f"{rank} {' '.join(cells.get(file + rank, ' . ') for file in FILES)} {rank}" for rank in RANKS]
    players = [_player(view, seat) for seat in range(len(view["pots"]))]
    return "\n".join([_heading(view), "", files, *reversed(rows), files, "", *players, LEGEND])


def _heading(view: Json) -> str:
    name = view["names"][view["turn"]]
    if view["phase"] == "over":
        return f"The game ended in round {view['round']}."
    if view["phase"] in SETUP_HEADINGS:
        return f"{SETUP_HEADINGS[view['phase']]}: {name}'s turn."
    return (
        f"Round {view['round']} of {view['rounds']}: {name}'s turn, {count(view['steps_left'], 'step')} left."
    )


def _player(view: Json, seat: int) -> str:
    facts = [
        count(view["scores"][seat], "point"),
        f"{count(len(view['bottles'][seat]), 'bottle')} on the board",
    ]
    if view["to_place"][seat]:
        facts.append(f"{view['to_place'][seat]} to place")
    elif view["pots"][seat] is None:
        facts.append("conceded")
    if view["bonus"][seat]:
        facts.append(count(view["bonus"][seat], "bonus step"))
    effects = "".join(f" {effect['text']}" for effect in view["effects"][seat])
    return f"[{LETTERS[seat]}] {view['names'][seat]}: {', '.join(facts)}.{effects}"
