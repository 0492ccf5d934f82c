"""Tries moves out: `normal` plays on from each by the real rules, with dice of the bot's own.

A handful of rollouts is enough, because every move meets the same initiative and power, and because the luck
of each roll to hit or absorb is taken back out of the result.
"""

import math
import random
from statistics import fmean

from ....engine.decision import Event
from ....engine.dice import Dice
from ....rampage.game.rampage import Rampage
from ....rampage.model.state import Figure, Role
from ....rampage.rules.combat.targeting import chance_of
from ....rampage.rules.core.rolls import D10, Roll
from ....rampage.rules.core.table import Table
from ..normal import NormalBot
from .evaluator import HardEvaluator
from .outlook import wounds_of

WORK = 560  # the decisions that it may play through for one choice; the first two rollouts are always made
CROWD = 60  # the obstacles beyond which each decision is dearer, so that it plays through fewer
LONGEST = 60  # the most in one rollout
PRIOR = 0.5  # the weight of the first estimate, beside the rollouts'
DROP_MARGIN = 1.2  # in wounds: how far behind a move must be after one rollout, to be dropped
WIN = 1.5  # in wounds, on top of the wounds themselves
UNWASTED = 0.7  # the share of the wounds to buildings that find a section


def best_by_rollouts(
    game: Rampage, evaluator: HardEvaluator, moves: dict[str, float], rng: random.Random
) -> str:
    """`moves` gives each one's first estimate."""
    totals, lengths, rollouts = dict.fromkeys(moves, 0.0), list[int](), 0
    work = WORK * CROWD / max(CROWD, len(evaluator.table.ground.obstacles))
    while len(totals) > 1 and sum(lengths) + 2 * len(totals) * fmean(lengths or [0]) <= work:
        for dice in _pair_of_dice(evaluator, rng):
            rollouts += 1
            for move in totals:
                worth, length = _rollout(game, evaluator, move, dice.copy())
                totals[move] += worth
                lengths.append(length)
        worths = {move: total / rollouts + PRIOR * moves[move] for move, total in totals.items()}
        floor = max(worths.values()) - DROP_MARGIN / math.sqrt(rollouts)
        totals = {
            move: totals[move] for move in sorted(worths, key=worths.__getitem__) if worths[move] >= floor
        }
    return list(totals)[-1]


def _pair_of_dice(evaluator: HardEvaluator, rng: random.Random) -> list[Dice]:
    """What rolls high for initiative or power in one, rolls low in the other."""
    count, top = 2 * len(evaluator.table.state.monsters), evaluator.table.settings.power_die
    initiative, power = rng.sample(D10, min(count, len(D10))), [rng.randint(1, top) for _ in range(count)]
    opposite = [D10[-1] + 1 - face for face in initiative], [top + 1 - face for face in power]
    uneventful: dict[str, int | list[int]] = {Roll.MILITARY: D10[-1], Roll.HEAL: len(D10) // 2}
    return [
        Dice(str(rng.random()), fixed=uneventful | {Roll.INITIATIVE: order, Roll.POWER: pools})
        for order, pools in ((initiative, power), opposite)
    ]


def _rollout(game: Rampage, evaluator: HardEvaluator, move: str, dice: Dice) -> tuple[float, int]:
    """How it stands at the end of the next round, and how many decisions that took."""
    twin, player, before = game.copy(), NormalBot(0), evaluator.table
    twin.dice, twin.log = dice, []
    twin.play(move)
    played = 1
    while twin.decision and twin.table.state.round <= before.state.round + 1 and played < LONGEST:
        twin.play(player.choose(twin))
        played += 1
    table, monster = twin.table, before.monster(evaluator.figure)
    sides = {each.side for each in table.state.monsters}
    worth = float(sum(wounds_of(table, side) * (1 if side == monster.side else -1) for side in sides))
    if twin.result:
        on_points = len(table.sides()) > 1
        worth += WIN * (1 + 2 * on_points) * (1 if monster.seat in twin.result.winners else -1)
    figures = {figure.id: figure for figure in table.state.figures}
    return worth + sum(_correction(table, figures, evaluator, event) for event in twin.log), played


def _correction(table: Table, figures: dict[str, Figure], evaluator: HardEvaluator, event: Event) -> float:
    """Takes out a roll's luck, and puts in the score for buildings."""
    data, settings = event.data, table.settings

    def ours(figure: Figure) -> int:
        return (figure.role is not Role.COPY) * (-1 if table.opposed(figure, evaluator.figure) else 1)

    section = evaluator.outlook.timed * settings.section_score / max(1, settings.wound_score)
    if event.type == Roll.TO_HIT:
        by = figures[data["figure"]]
        luck = (data["passed"] - chance_of(table, data["target_number"])) * data["wounds_per_hit"]
        if data["natural"] and settings.haymaker_on in D10:
            odds = (D10.stop - settings.haymaker_on) / len(D10)
            luck += ((data["roll"] >= settings.haymaker_on) - odds) * (by.strength - data["wounds_per_hit"])
        if target := figures.get(data["target"]):
            return float(ours(target) * luck * (1 - target.toughness / len(D10)))
        through = settings.building_damage * (1 - settings.building_toughness / len(D10))
        return float(-ours(by) * luck * through * section * UNWASTED * data["target"].startswith("b"))
    if event.type == Roll.ABSORB and "toughness" in data:
        chance = max(0, min(1, data["toughness"] / len(D10)))
        return float(ours(figures[data["figure"]]) * (chance - data["passed"]))
    if event.type == "wound" and data["target"].startswith("b") and (wrecker := figures.get(data["by"])):
        return float(ours(wrecker) * data["wounds"] * section)
    return 0.0
