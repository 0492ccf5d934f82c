"""Dice that make a few rollouts go a long way."""

import random
from hashlib import blake2b

from msgspec.structs import replace

from ....engine.dice import Dice
from ....rampage.rules.core.rolls import D10, Roll
from ....rampage.rules.core.table import Table

_SPREAD = (0, 0.25, 0.125, 0.375)  # each pair of rollouts falls between the earlier ones


class RolloutDice(Dice):
    """Every move meets the same rolls in the same turn, however many it has used before. From one rollout
    to the next each roll moves on round its die, so that it comes up high as often as low."""

    shift: float = 0.0  # the share of the way round
    tie_breaks: int = 0  # the seed of whoever plays, or a move could count on how each tie is broken
    turn: str = ""
    counts: dict[str, int] = {}  # the rolls made in this turn, by purpose

    def begin(self, turn: str) -> None:
        if turn != self.turn:
            self.turn, self.counts = turn, {}

    def roll(self, purpose: str, faces: range) -> int:
        if self.fixed.get(purpose):
            return super().roll(purpose, faces)
        count = self.counts[purpose] = self.counts.get(purpose, 0) + 1
        digest = blake2b(f"{self.seed}/{self.turn}/{purpose}/{count}".encode(), digest_size=4).digest()
        return faces[int((int.from_bytes(digest) / 2**32 + self.shift) % 1 * len(faces))]

    def copy(self) -> "RolloutDice":
        return replace(self, fixed=dict(self.fixed), counts=dict(self.counts))


def pair_of_dice(table: Table, seed: str, number: int) -> list[RolloutDice]:
    """What rolls high in one, rolls low in the other. Neither has a military strike or a healing."""
    lap, place = divmod(number, len(_SPREAD))
    rng, count, top = (
        random.Random(f"{seed}/{number}"),
        2 * len(table.state.monsters),
        table.settings.power_die,
    )
    initiative, power = rng.sample(D10, min(count, len(D10))), [rng.randint(1, top) for _ in range(count)]
    opposite = [D10[-1] + 1 - face for face in initiative], [top + 1 - face for face in power]
    uneventful: dict[str, int | list[int]] = {Roll.MILITARY: D10[-1], Roll.HEAL: len(D10) // 2}
    return [
        RolloutDice(
            f"{seed}/{lap}",
            fixed=uneventful | {Roll.INITIATIVE: order, Roll.POWER: pools},
            shift=_SPREAD[place] + half,
            tie_breaks=rng.getrandbits(32),
        )
        for half, (order, pools) in ((0, (initiative, power)), (0.5, opposite))
    ]
