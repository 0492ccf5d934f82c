"""The CPU that a Rampage decision's offers cost, and how truly their outlines show where a move can end.

    python benchmarks/offers.py [--peer COMMIT] [--games 6]

The peer is this project at an earlier commit, by default the last with its first way of drawing outlines. It
plays the random games. Both then open the same positions, in turn, each in a process of its own.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from collections import Counter
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

import shapely

ROOT = Path(__file__).parent.parent
MAPS = "city", "ruins", "random-city-1"
MOVES, SPOTS = 24, 25


def play(folder: Path, games: int) -> None:
    import monstertable as mt

    for seed in range(games):
        game, rng = mt.new_game({"game": "rampage", "map": MAPS[seed % len(MAPS)]}, seed), random.Random(seed)
        while game.decision and game.decision.number < MOVES:
            game.save(folder / f"{seed}-{game.decision.number:02}.json")
            game.play(rng.choice(game.decision.options))


def measure(folder: Path) -> Counter:
    import monstertable as mt
    from monstertable.rampage.game.offers import offers

    # The same reply now carries guidance, which counts too.
    guidance = find_spec(name := "monstertable.rampage.game.guidance") and import_module(name).guidance
    tally, rng = Counter(), random.Random(0)
    for path in sorted(folder.glob("*.json")):
        game = mt.load(path)
        question = getattr(game, "question", None) or game._question  # noqa: SLF001
        assert game.decision.options  # which the move before has listed
        began = time.process_time()
        offered = offers(question)
        if guidance:
            guidance(game.position)
        tally.update(seconds=time.process_time() - began, decisions=1)
        x, y = question.figure.at
        for offer in (each for each in offered if each.verb in ("move", "walk", "run") and not each.refusal):
            [field] = (each for each in offer.fields if hasattr(each, "allowance"))
            rings, far = [shapely.Polygon(ring) for ring in field.region if len(ring) > 2], field.allowance
            for _ in range(SPOTS):
                spot = round(x + rng.uniform(-far, far), 2), round(y + rng.uniform(-far, far), 2)
                drawn = sum(shapely.contains_xy(ring, *spot) for ring in rings) % 2 == 1
                tally.update(spots=1, agreed=int(drawn == arrives(game, offer.verb, spot)))
    return tally


def arrives(game, verb: str, spot: tuple[float, float]) -> bool:
    try:
        path = game.preview(f"{verb} to {spot[0]},{spot[1]}")["path"]
    except ValueError:
        return False
    return bool(path) and tuple(path[-1]) == spot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer", default="69cedd5")
    parser.add_argument("--games", type=int, default=6)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.play:
        return play(asked.play, asked.games)
    if asked.measure:
        return print(json.dumps(measure(asked.measure)))

    def run(root: Path, *arguments: object) -> bytes:
        command = [sys.executable, __file__, *map(str, arguments)]
        return subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(root / "src")})

    with tempfile.TemporaryDirectory() as scratch:
        archive = subprocess.check_output(["git", "archive", asked.peer, "src"], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(scratch, filter="data")
        run(Path(scratch), "--play", scratch, "--games", asked.games)
        peer, ours = (json.loads(run(root, "--measure", scratch)) for root in (Path(scratch), ROOT))
    for name, tally in ("peer", peer), ("ours", ours):
        cost, agreed = tally["seconds"] / tally["decisions"] * 1e3, tally["agreed"] / tally["spots"]
        print(f"{name}: {cost:.1f} ms for each of {tally['decisions']} decisions;", end=" ")
        print(f"outlines agree with the rules at {agreed:.2%} of {tally['spots']:,} spots")
    ratio = ours["seconds"] / peer["seconds"]
    return print(
        f"CPU against the peer's: {ratio:.2f}. The target of 0.25 is {'met' if ratio <= 0.25 else 'missed'}."
    )


if __name__ == "__main__":
    main()
