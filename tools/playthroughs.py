"""Keeps the moves and events of seeded battles, to show that a change leaves play as it was.

    python -m tools.playthroughs            compares today's rules with the kept games
    python -m tools.playthroughs --record   plays them afresh, after a rule has changed on purpose

There are two games built round each enhancement, maneuver, condition, scenario and option, and some drawn at
random.
"""

import argparse
import json
import lzma
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import zip_longest
from pathlib import Path

import monstertable as mt
from monstertable.engine.decision import Json

from .random_battles import play, witness

FILE = Path(__file__).parents[1] / "tests" / "data" / "playthroughs.jsonl.xz"
AT_RANDOM = 60


def kept() -> list[Json]:
    return [json.loads(line) for line in lzma.decompress(FILE.read_bytes()).splitlines()]


def difference(playthrough: Json) -> str | None:
    """Where today's rules first part from the kept game."""
    game, refusal = mt.new_game(playthrough["setup"], playthrough["seed"]), ""
    try:
        for move in playthrough["moves"]:
            game.play(move)
    except mt.IllegalMove as error:
        refusal = f'\n  and "{move}" is refused: {error}'
    for index, (was, now) in enumerate(zip_longest(playthrough["events"], game.events(None))):
        if was != now:
            return f"game {playthrough['seed']}, event {index}:\n  was {was}\n  now {now}{refusal}"
    return None


def _played(seed: int, wanted: str) -> str:
    setup, moves, game = play(seed, wanted)
    return json.dumps({"seed": seed, "setup": setup, "moves": moves, "events": game.events(None)})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--record", action="store_true")
    with ProcessPoolExecutor() as pool:
        if parser.parse_args().record:
            wanted = [""] * AT_RANDOM + sorted(witness.expected()) * 2
            games = pool.map(_played, range(len(wanted)), wanted)
            FILE.write_bytes(lzma.compress("\n".join(games).encode(), preset=9))
            return 0
        games = kept()
        differences = list(filter(None, pool.map(difference, games, chunksize=10)))
    print(*differences, f"{len(differences)} of {len(games)} games differ.", sep="\n")
    return bool(differences)


if __name__ == "__main__":
    sys.exit(main())
