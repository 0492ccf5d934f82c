import argparse
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor

from monstertable.engine.errors import unknown

from . import __doc__ as usage
from . import play, witness

EXTRA_ROUNDS = 100


def trial(seed: int, wanted: str = "") -> tuple[set[str], str | None]:
    """The rules seen so far to take effect, and what went wrong."""
    try:
        play(seed, wanted)
    except Exception:
        return witness.seen, f"play({seed}, {wanted!r}): {traceback.format_exc(limit=-5)}"
    return witness.seen, None


def main() -> int:
    parser = argparse.ArgumentParser(description=usage, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument(
        "--with", dest="rule", default="", help="the slug of a rule to build every game round"
    )
    parser.add_argument("--quick", action="store_true", help="do not require every rule to take effect")
    arguments = parser.parse_args()
    missing, played, failed = witness.expected(), 0, 0
    if arguments.rule and arguments.rule not in missing:
        parser.error(unknown("rule", arguments.rule, missing))
    if arguments.quick or arguments.rule:
        missing = set() if arguments.quick else {arguments.rule}
    wanted = [arguments.rule] * arguments.games
    with ProcessPoolExecutor(arguments.workers, initializer=witness.install) as pool:
        # After the games asked for, more are played, each built round a rule that has yet to take effect.
        for _ in range(EXTRA_ROUNDS):
            first = arguments.first_seed + played
            for seen, failure in pool.map(
                trial, range(first, first + len(wanted)), wanted, chunksize=1 + len(wanted) // 2000
            ):
                missing -= seen
                played += 1
                if failure:
                    failed += 1
                    print(failure, flush=True)
            wanted = sorted(missing)
    unseen = f" Never took effect: {', '.join(sorted(missing))}." if missing else ""
    print(f"{played} games, {failed} failed.{unseen}")
    return bool(failed or missing)


if __name__ == "__main__":
    sys.exit(main())
