"""Tries moves out: `normal` plays on from each by the real rules, with dice of the bot's own.

A handful of rollouts is enough, because every move meets the same dice, and because the luck of each roll to
hit or absorb is taken back out of the result.
"""

import math
import random
from statistics import fmean

from ....engine.decision import Event
from ....rampage.game.rampage import Rampage
from ....rampage.model.state import Figure, Role
from ....rampage.rules.combat.targeting import chance_of
from ....rampage.rules.core.rolls import D10, Roll
from ....rampage.rules.core.table import Table
from ..normal import NormalBot
from .evaluator import HardEvaluator
from .rollout_dice import RolloutDice, pair_of_dice
from .standing import standing_of

WORK = 900  # the decisions that it may play through for one choice; the first two rollouts are always made
CROWD = 60  # the obstacles beyond which each decision is dearer, so that it plays through fewer
LONGEST = 60  # the most in one rollout
PRIOR = 2.0  # the first estimate counts as this many rollouts
KEPT = 0.6  # the share of the moves that go on to the next pair of rollouts
DROP_MARGIN = 1.8  # in wounds: how far behind a move must be after one rollout, to be dropped
UNWASTED = 0.7  # the share of the wounds to buildings that find a section
HOLD = 1.5  # in wounds, what comes of a natural attack that takes hold


def best_by_rollouts(
    game: Rampage, evaluator: HardEvaluator, moves: dict[str, float], rng: random.Random, effort: float = 1.0
) -> str:
    """`moves` gives each one's first estimate, and `effort` is the share of the usual work to do."""
    totals, lengths, rollouts, seed = dict.fromkeys(moves, 0.0), list[int](), 0, str(rng.random())
    work = effort * WORK * CROWD / max(CROWD, len(evaluator.table.ground.obstacles))
    while len(totals) > 1 and sum(lengths) + 2 * len(totals) * fmean(lengths or [0]) <= work:
        for dice in pair_of_dice(evaluator.table, seed, rollouts // 2):
            rollouts += 1
            for move in totals:
                worth, length = _rollout(game, evaluator, move, dice.copy())
                totals[move] += worth
                lengths.append(length)
        worths = {move: (total + PRIOR * moves[move]) / rollouts for move, total in totals.items()}
        ranked = sorted(worths, key=lambda move: -worths[move])[: math.ceil(KEPT * len(worths))]
        floor = worths[ranked[0]] - DROP_MARGIN / math.sqrt(rollouts)
        totals = {move: totals[move] for move in ranked if worths[move] >= floor}
    return next(iter(totals))


def _rollout(game: Rampage, evaluator: HardEvaluator, move: str, dice: RolloutDice) -> tuple[float, int]:
    """How it stands at the end of the next round, in wounds, and how many decisions that took."""
    twin, before = game.copy(), evaluator.table
    player, last = NormalBot(dice.tie_breaks), max(1, before.state.round) + 1
    twin.dice, twin.log = dice, []
    played = 0
    while twin.decision and (state := twin.table.state).round <= last and played < LONGEST:
        assert isinstance(twin.dice, RolloutDice)
        twin.dice.begin(f"{state.round}/{state.active}")
        twin.play(player.choose(twin) if played else move)
        played += 1
    table, monster = twin.table, before.monster(evaluator.figure)
    standing, result = standing_of(table, monster.side), twin.result
    chance = _share_of_win(table, monster.side, result.winners) if result else standing.chance
    figures = {figure.id: figure for figure in table.state.figures}
    luck = sum(_luck(table, figures, evaluator, event) for event in twin.log)
    return (chance + standing.margin) / evaluator.outlook.wound - luck, played


def _share_of_win(table: Table, side: int, winners: list[int]) -> float:
    sides = {monster.side for monster in table.state.monsters if monster.seat in winners}
    return 1 / len(sides) if side in sides else 0.0


def _luck(table: Table, figures: dict[str, Figure], evaluator: HardEvaluator, event: Event) -> float:
    """In wounds, how much better than the average a roll was for the bot."""
    data, settings, outlook = event.data, table.settings, evaluator.outlook

    def harm(figure: Figure) -> float:
        ours = not table.opposed(figure, evaluator.figure)
        return (figure.role is not Role.COPY) * (-outlook.wariness if ours else 1)

    if event.type == Roll.TO_HIT:
        by, wounds = figures[data["figure"]], data["wounds_per_hit"]
        hits = data["passed"] - chance_of(table, data["target_number"])
        luck, target = hits * wounds, figures.get(data["target"])
        if target and data["natural"] and not wounds:
            return float(harm(target) * hits * HOLD)
        if data["natural"] and settings.haymaker_on in D10:
            odds = (D10.stop - settings.haymaker_on) / len(D10)
            luck += ((data["roll"] >= settings.haymaker_on) - odds) * (by.strength - wounds)
        if target:
            return float(harm(target) * luck * (1 - target.toughness / len(D10)))
        sections = settings.building_damage * (1 - settings.building_toughness / len(D10)) * UNWASTED
        score = outlook.timed * settings.section_score / max(1, settings.wound_score)
        side = -1 if table.opposed(by, evaluator.figure) else 1
        return float(side * luck * sections * score * data["target"].startswith("b"))
    if event.type == Roll.ABSORB and "toughness" in data:
        chance = max(0, min(1, data["toughness"] / len(D10)))
        return float(harm(figures[data["figure"]]) * (chance - data["passed"]))
    return 0.0
