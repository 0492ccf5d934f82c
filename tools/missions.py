"""Measures the campaign's missions, and keeps games that meet their goals.

    python -m tools.missions [NAME ...] [--games N] [--bot LEVEL] [--difficulty D] [--monster NAME]
    python -m tools.missions --record [NAME ...]

The first says how often each goal is met, in the games of `monstertable simulate NAME`. The second plays the
kept games afresh, after a rule or a mission has changed.
"""

import argparse
import json
import sys
from pathlib import Path
from statistics import fmean

import monstertable as mt
from monstertable.engine.decision import Json
from monstertable.engine.game import Game
from monstertable.lab.studies.matchup import MatchUp
from monstertable.rampage import missions
from monstertable.rampage.missions.campaign import stars_of

FILE = Path(__file__).parents[1] / "tests" / "data" / "mission-games.json"
TRIES = 80


def kept() -> dict[str, list[Json]]:
    """By mission, games that between them meet all its goals. Each has its seed and both sides' moves."""
    return json.loads(FILE.read_text(encoding="utf-8"))


def _measure(name: str, options: argparse.Namespace) -> str:
    setup = missions.played_with(missions.setup_of(name), name, options.monster, options.difficulty)
    study = MatchUp(setup, (options.bot, options.difficulty), options.games)
    games = [study.trial(index).play() for index in range(options.games)]
    rates = [f"{fmean(goal in stars_of(game) for game in games):.0%}" for goal in range(len(setup["goals"]))]
    rounds = fmean(game.view(None)["round"] for game in games)
    decisions = fmean(sum(frame.seat == 0 for frame in game.frames()) for game in games)
    return f"| `{name}` | {' | '.join(rates)} | {rounds:.1f} | {decisions:.0f} |"


def _solve(name: str) -> list[Json]:
    """Tries seeds with `normal` on both sides, until every goal has been met."""
    wanted, found = set(range(len(missions.setup_of(name)["goals"]))), []
    for seed in range(TRIES):
        game, moves = _play(name, seed, min(wanted))
        if met := wanted.intersection(stars_of(game)):
            wanted -= met
            found.append({"seed": seed, "moves": "; ".join(moves)})
        if not wanted:
            return found
    sys.exit(f"{name}: in {TRIES} games, none met goal {min(wanted) + 1}.")


def _play(name: str, seed: int, aim: int) -> tuple[Game, list[str]]:
    """Bots seldom leave the way for a side goal. So the player's is shown a twin game, with the same dice, in
    which that is the main goal."""
    setup, bot, moves = missions.setup_of(name), mt.bot("normal", seed), []
    goal = setup["goals"][aim]
    game = mt.new_game(setup, seed)
    if goal["kind"] == "use":
        goal = {"kind": "rout", "count": 2}  # it has to get among the enemy
    leads = aim and goal["kind"] not in ("hurry", "endure", "guard")
    twin = mt.new_game({**setup, "goals": [goal]}, seed) if leads else None
    while decision := game.decision:
        twin = twin if twin and twin.decision else None
        move = bot.choose(twin if twin and decision.seat == 0 else game)
        moves.append(move)
        for each in filter(None, (game, twin)):
            each.play(move)
    return game, moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=missions.names())
    parser.add_argument("--record", action="store_true")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--bot", default="normal", help="the player's level")
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--monster", help="a roster name or a monster's text")
    options = parser.parse_args()
    if options.record:
        for name in options.names:
            FILE.write_text(json.dumps(kept() | {name: _solve(name)}, indent=1) + "\n")
        return
    print("| Mission | Main goal | Side goal 1 | Side goal 2 | Rounds | Decisions |")
    for name in options.names:
        print(_measure(name, options), flush=True)


if __name__ == "__main__":
    main()
