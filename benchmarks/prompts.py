"""How many of the prompts that the page shows have nothing worth choosing.

    python benchmarks/prompts.py [--games N] [--rules NAME]

`normal` plays both seats of the page's default battle. The page shows every decision that has no obvious
answer. Whether a prompt is empty is judged apart from that, by trying its options under the same dice as
passing. It is empty if none of them changes anything but power and facing by the end of the phase, or if it
is a free retaliation with one target. For a reaction, only the reacting monster's own fortunes count.
"""

import argparse
from collections import Counter
from itertools import pairwise

import monstertable as mt
from monstertable.engine.game import Game
from monstertable.rampage.game.guidance import guidance
from monstertable.rampage.game.rampage import Rampage

DICE = 20  # sets of dice under which an option may show a difference
FORTUNES = ("wounds", "at", "prone", "flying", "inside", "score")


def outcome(game: Game, move: str, seed: int) -> object:
    """The table once the phase is over, if the decider makes this move and then declines the rest."""
    asked = game.decision
    assert asked
    trial, others = game.sample(asked.seat, seed), mt.bot("normal", seed)

    def moment() -> object:
        state = trial.table.state if isinstance(trial, Rampage) else None
        return state and (state.round, state.active, state.phase)

    began = moment()
    trial.play(move)
    while (now := trial.decision) and moment() == began:
        declines = now.seat == asked.seat and "pass" in now.options
        trial.play("pass" if declines else others.choose(trial))
    view = trial.view(None)
    figures = [f for f in view["figures"] if asked.kind != "reaction" or f["seat"] == asked.seat]
    table = () if asked.kind == "reaction" else (view["buildings"], view["tokens"], view["effects"])
    return [[figure[key] for key in FORTUNES] for figure in figures], table


def is_empty(game: Game) -> bool:
    asked = game.decision
    assert asked
    moves = [move for move in asked.options if move != "pass"]
    if "pass" not in asked.options:
        return len(moves) < 2
    if asked.kind == "retaliate" and len(moves) == 1 and not game.preview(moves[0])["energy"]:
        return True
    for seed in range(DICE):
        passing = outcome(game, "pass", seed)
        if any(outcome(game, move, seed) != passing for move in moves):
            return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--rules", default="blockbuster")
    arguments = parser.parse_args()
    counts, left = Counter[tuple[int, str]](), Counter[str]()
    waits = []  # for each game, the most rounds in a row in which the first seat is shown nothing
    for seed in range(arguments.games):
        game, player = (
            mt.new_game({"game": "rampage", "rules": arguments.rules}, seed=seed),
            mt.bot("normal", seed),
        )
        assert isinstance(game, Rampage)
        rounds = [0]
        while asked := game.decision:
            empty, shown = is_empty(game), guidance(game.position).obvious is None
            tallies = {"asked": True, "asked, empty": empty, "shown": shown, "shown, empty": shown and empty}
            counts.update((asked.seat, name) for name, holds in tallies.items() if holds)
            if empty == shown:
                left[f"{'shown, but empty' if shown else 'answered, but not empty'}: {asked.prompt}"] += 1
            if shown and asked.seat == 0:
                rounds.append(game.table.state.round)
            game.play(player.choose(game))
        waits.append(
            max(later - earlier - 1 for earlier, later in pairwise([*rounds, game.table.state.round + 1]))
        )
    for seat in (0, 1):
        for name, whom in (("asked", "a program is asked"), ("shown", "the page shows")):
            total, empty_ones = counts[seat, name], counts[seat, f"{name}, empty"]
            print(f"Seat {seat}: {whom} {total}, of which {empty_ones} are empty ({empty_ones / total:.1%})")
    print(f"Games, by seat 0's most rounds in a row with no prompt: {dict(sorted(Counter(waits).items()))}")
    for prompt, count in left.most_common():
        print(f"{count:4} {prompt}")


if __name__ == "__main__":
    main()
