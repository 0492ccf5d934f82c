import secrets
import shutil
import sys
import textwrap
import time
from pathlib import Path
from typing import Annotated

import typer

from ..bots.base import Bot
from ..bots.levels import bot, entrant
from ..engine.decision import Decision
from ..engine.dice import derive_seed
from ..engine.errors import IllegalMove, printable
from ..engine.game import Game
from ..games import start
from ..monstropot import text as monstropot
from ..rampage.game import text as rampage
from .common import Hardness, OwnMonster, RulesFile, Setup, setup_from

PACE = 0.4  # seconds after a bot's move, when a person is reading along
SHOWN = 40
DRAWERS = {"monstropot": monstropot.draw, "rampage": rampage.draw}
HELP = """Type a move, or its number in the list. Also:
  auto          let the computer make this move for you
  ? MOVE        what that move would cost, and its chance
  options       every listed move
  concede, quit
In Rampage any legal place will do: "walk to 12,18 face 90" finds the way there."""


def play(
    setup: Setup,
    watch: Annotated[bool, typer.Option("--watch", help="Have bots play every seat, and narrate.")] = False,
    opponent: Annotated[
        str, typer.Option("--bot", help="The computer's level, or your own module:Class.")
    ] = "normal",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    rules: RulesFile = None,
    monster: OwnMonster = None,
    difficulty: Hardness = None,
) -> None:
    """Play either game in the terminal. You have the first seat."""
    game, told, you = start(*setup_from(setup, rules, monster, difficulty), seed), 0, None if watch else 0
    computers = _computers(opponent, seed, game.seats)
    if not watch:
        print(HELP)
    while True:
        for event in game.events(you)[told:]:
            print(printable(event["text"]))
            told += 1
        if game.decision is None:
            break
        if game.decision.seat != you:
            game.play(computers[game.decision.seat].choose(game))
            time.sleep(PACE * sys.stdout.isatty())
        elif not _take_turn(game, game.decision):
            print("\nThe game was left unfinished.")
            return
    assert game.result
    print(printable(f"\n{_board(game, you)}\n\n{game.result.reason}"))
    print("Scores:", ", ".join(map("{} {}".format, game.view(you)["names"], game.result.scores)))


def _computers(name: str, seed: int | None, seats: int) -> list[Bot]:
    """A user's bot has an instance for each seat, as in the lab, so that none sees another's secrets."""
    if ":" not in name:
        return [bot(name, seed)] * seats
    base = secrets.randbits(64) if seed is None else seed
    return [entrant(name, derive_seed(base, seat), Path.cwd()) for seat in range(seats)]


def _board(game: Game, seat: int | None) -> str:
    return DRAWERS[game.name](game.view(seat))


def _take_turn(game: Game, decision: Decision) -> bool:
    """Asks until a move is played. False if the player leaves."""
    options = decision.options
    print(printable(f"\n{_board(game, decision.seat)}\n\n{decision.prompt}"))
    _list(options, SHOWN)
    while True:
        try:
            typed = input("> ").strip()
        except (EOFError, KeyboardInterrupt):
            return False
        if typed.lower() in ("quit", "exit", "q"):
            return False
        try:
            if _obey(game, typed, options):
                return True
        except IllegalMove as refusal:
            print(printable(str(refusal)))


def _obey(game: Game, typed: str, options: list[str]) -> bool:
    """Whether a move was played."""
    numbered = {str(number): option for number, option in enumerate(options, 1)}
    match typed.lower():
        case "" | "?" | "help":
            print(HELP)
        case "options":
            _list(options, len(options))
        case move if move.startswith("?"):
            print(_described(game, numbered.get(move[1:].strip(), move[1:])))
        case move:
            game.play(bot("normal").choose(game) if move == "auto" else numbered.get(move, move))
            return True
    return False


def _described(game: Game, move: str) -> str:
    preview = game.preview(move)
    text = f"{preview['move']}: costs {preview['cost']:g}."
    if preview.get("target_number") is not None:
        reasons = ", ".join(f"{each['reason']} {each['value']:+}" for each in preview["modifiers"])
        text += f" Target number {preview['target_number']} ({reasons}): {preview['chance']:.0%} to hit."
    return printable(text)


def _list(options: list[str], most: int) -> None:
    # No-break spaces keep each option on one line.
    items = [f"{n}) {option}".replace(" ", "\xa0") for n, option in enumerate(options[:most], 1)]
    more = f'   ... and {len(options) - most} more: type "options".' if len(options) > most else ""
    print(
        textwrap.fill(
            "   ".join(items) + more, shutil.get_terminal_size().columns, break_on_hyphens=False
        ).replace("\xa0", " ")
    )
