"""Most blows are followed by the same blow, and there is no need to weigh every other attack again."""

from msgspec.structs import replace

from ...rampage.basics.natural_attacks import NaturalAttack
from ...rampage.rules.core.action import Use
from ...rampage.rules.decisions.legality import refusal, unavailable
from ...rampage.rules.decisions.questions import Question


class LastBlow:
    """A plain natural attack that a bot has chosen, and the situation in which it did."""

    def __init__(self, question: Question, use: Use) -> None:
        self._action, self._target = use.action, use.targets[0].id
        self._situation, self._count = _situation(question), question.figure.attacks_made

    def again(self, question: Question) -> Use | None:
        """The same blow, if this is the next one and nothing but wounds has changed."""
        table = question.table
        if question.figure.attacks_made != self._count + 1 or _situation(question) != self._situation:
            return None
        for offer in question.offers:
            if offer.action is self._action and unavailable(table, offer) is None:
                use = replace(
                    offer, targets=tuple([each for each in table.targets() if each.id == self._target])
                )
                return use if use.targets and refusal(table, use) is None else None
        return None


def remember(question: Question, use: Use | None) -> LastBlow | None:
    return LastBlow(question, use) if use and isinstance(use.action, NaturalAttack) else None


def _situation(question: Question) -> object:
    state = question.table.state
    return (
        (question.kind, question.figure.id, state.round, state.active),
        [(each.at, each.facing, each.prone, each.on_table) for each in state.figures],
        [monster.power for monster in state.monsters],
        [effect.rule for effect in state.effects],
    )
