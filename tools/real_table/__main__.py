import argparse
import sys
import traceback

from ..random_battles import witness
from . import __doc__ as usage
from . import compare, online_game, replay

EXTRA_ROUNDS = 60


def check(seed: int, wanted: str, reached: set[str]) -> bool:
    """Adds the rules that take effect in it to `reached`, if the two agree."""
    setup, moves, final = online_game(seed, wanted)
    witness.seen.clear()
    try:
        done = compare(setup, seed, moves, final)
        if seed % 10 == 0:
            replay(done)
    except Exception:
        print(f"trial({seed}, {wanted!r}): {traceback.format_exc(limit=-3)[-1200:]}", flush=True)
        return False
    reached |= witness.seen
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=usage, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument(
        "--with", dest="rule", default="", help="the slug of a rule to build every game round"
    )
    parser.add_argument("--quick", action="store_true", help="do not require every rule to take effect")
    arguments = parser.parse_args()
    expected = set() if arguments.quick or arguments.rule else witness.expected()
    if expected:
        witness.install()
    wanted, reached, outcomes = [arguments.rule] * arguments.games, set(), []
    # After the games asked for, more are played, each built round a rule that has yet to take effect.
    for _ in range(EXTRA_ROUNDS):
        for rule in wanted:
            outcomes.append(check(arguments.first_seed + len(outcomes), rule, reached))
        wanted = sorted(expected - reached)
    unseen = f" Never took effect: {', '.join(wanted)}." if wanted else ""
    print(
        f"{len(outcomes)} games, {outcomes.count(False)} differed, {len(expected & reached)} rules.{unseen}"
    )
    return not all(outcomes) or bool(wanted)


if __name__ == "__main__":
    sys.exit(main())
