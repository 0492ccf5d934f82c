import argparse
import sys
import traceback

from ..random_battles import witness
from . import Online, compare, online_game, replay, sweep
from . import __doc__ as usage

RULESETS = ("classic", "blockbuster")  # tournament plays as blockbuster does, at other prices


def agrees(online: Online) -> bool:
    try:
        done = compare(online)
        if online.seed % 20 == 0:
            replay(done)
    except Exception:
        print(f"{online.recipe}: {traceback.format_exc(limit=-3)[-1200:]}", flush=True)
        return False
    return True


def check(ruleset: str, seeds: range, wanted: list[str], every_rule: bool) -> bool:
    outcomes = [agrees(online_game(seed, wanted, ruleset)) for seed in seeds]
    expected = sweep.expected(ruleset) if every_rule else set()
    left = set(expected)
    outcomes += map(agrees, sweep.bouts(ruleset, left, seeds.stop))
    unseen = f" Never took effect: {', '.join(sorted(left))}." if left else ""
    counts = f"{len(outcomes)} games, {outcomes.count(False)} differed"
    counts += f", {len(expected - left)} rules" * every_rule
    print(f"{ruleset}: {counts}.{unseen}")
    return all(outcomes) and not left


def main() -> int:
    parser = argparse.ArgumentParser(description=usage, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100, help="on whole maps, under each ruleset")
    parser.add_argument("--rules", nargs="+", choices=RULESETS, default=RULESETS)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument(
        "--with", dest="wanted", nargs="+", default=[], help="rules to build every game round"
    )
    parser.add_argument("--quick", action="store_true", help="do not require every rule to take effect")
    arguments = parser.parse_args()
    if every_rule := not (arguments.quick or arguments.wanted):
        witness.install()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    return sum(not check(ruleset, seeds, arguments.wanted, every_rule) for ruleset in arguments.rules)


if __name__ == "__main__":
    sys.exit(main())
