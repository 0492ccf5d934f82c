"""Filling in an action at a real table: its targets and choices, and the facts that its attacks depend on."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ...engine.real.forms import Answer, Intent, Row, Slip
from ...engine.real.umpire import check_answers
from ..model.state import Figure, Target
from ..rules.combat.damage import counted
from ..rules.combat.defences import Defence
from ..rules.combat.moving_attack import MovingAttack
from ..rules.core.action import Input, Use
from ..rules.core.attack import Attack
from ..rules.decisions.inputs import Amount, Direction, Facing, Pick, Points, Targets
from ..rules.decisions.legality import candidates, price_of, refusal, unaffordable, unavailable
from ..rules.movement.moves import Move
from .facts import YES, Fact, Knowledge, Trail
from .shots import ruled, shot_of
from .table import RealTable
from .wording import length, spoken

TARGETS, HOW_MANY, RULING = "targets", "how many", "ruling"
_RULINGS = range(-3, 4)
Take = Callable[[Row], list[str]]  # puts a row on the slip, and gives its answer


class Filled(NamedTuple):
    slip: Slip
    use: Use
    said: Trail  # what playing it says of the table
    ruling: int  # the table's own change to its target numbers
    unfit: str | None  # why it is not quite what was picked


class Clerk:
    """Fills in one offer. All that it does is pure."""

    def __init__(self, table: RealTable, offer: Use, afresh: bool) -> None:
        """`afresh` sets aside what has been said before: a player who declares an action has just looked."""
        self.table, self.survey, self.offer, self.action = table, table.survey, offer, offer.action
        self.known = Knowledge() if afresh else table.survey.known
        with self.survey.blindly():
            self.inputs: Sequence[Input] = self.action.inputs(table, offer)
        self.targets = next((each for each in self.inputs if isinstance(each, Targets)), None)
        self.points = next((each for each in self.inputs if isinstance(each, Points)), None)
        self.keyed = [each for each in self.inputs if isinstance(each, Amount | Pick)]

    def why_not(self) -> str | None:
        """Why it cannot be used now, however the table lies."""
        reasons = []
        for reason in self._reasons():
            if reason is None:
                return None
            reasons.append(reason)
        return spoken(reasons[0]) if reasons else "There is nothing to use it on."

    def matters(self) -> bool:
        for use in self._uses(self._eligible()):
            trail, reason = self._way(use)
            if reason is None:
                with self.survey.answering(lambda fact: fact.hope, known=_with(self.known, trail)):
                    if self.action.matters(self.table, use):
                        return True
        return False

    def fill(self, intent: Intent) -> Filled:
        table, picks, rows = self.table, intent.picks, list[Row]()
        unfit: list[str] = []

        def take(row: Row) -> list[str]:
            given = picks.get(row.key, row.chosen)
            if {answer.value for answer in row.answers}.issuperset(given):
                check_answers(row, given)
                row.chosen = given
            else:  # an earlier row has changed, so the slip proposes another
                unfit.append(f"{row.prompt.rstrip('?')}: that cannot be chosen now.")
            if len(row.answers) > 1 or row.many or row.key == TARGETS:
                rows.append(row)
            return row.chosen

        use = self._chosen(take)
        said, reason = self._conditions(use)
        conditions = _conditions_in_words(said, use.figure)
        if self.points and self.points.within < math.inf:
            conditions.insert(0, f"it is placed within {length(self.points.within)}")
        attacks: list[Attack] = []
        if reason is None:
            before = self.survey.known

            def answer(fact: Fact) -> str:
                said.append((fact, " ".join(take(self.survey.row(fact, before)))))
                return said[-1][1]

            if isinstance(self.action, MovingAttack):  # facing and cover are asked for when it gets there
                with self.survey.answering(lambda fact: fact.hope, known=_with(self.known, said)):
                    attacks = self.action.attacks_of(table, use)
            else:
                with self.survey.answering(answer, asking=True, known=_with(self.known, said)):
                    attacks = self.action.attacks_of(table, use)
                reason = self._way(use, said)[1]
        ruling = 0
        if any(not attack.automatic for attack in attacks):
            changes = [Answer(str(each), f"{each:+}" if each else "None") for each in _RULINGS]
            ruling = int(take(Row(RULING, "Change the target number", changes, ["0"], seldom=True))[0])
        shots = [shot_of(table, ruled(attack, ruling)) for attack in attacks]
        whole = Intent(intent.action, {row.key: row.chosen for row in rows})
        title, text = self.action.title(table, use), self.action.text
        slip = Slip(whole, title, text, self.cost(use), rows, conditions, shots, reason and spoken(reason))
        return Filled(slip, use, said, ruling, next(iter(unfit), None))

    def cost(self, use: Use) -> str:
        price, parts = price_of(self.table, use), []
        if isinstance(self.action, Move):
            profile = self.action.profile_of(self.table, use)
            parts.append(length(profile.allowance(self.table)) + " straight" * profile.straight)
        elif isinstance(self.action, Defence) and self.action.range:
            parts.append(f"{length(self.action.radius_of(use))} round it")
        if price.energy:
            parts.append(f"{price.energy} power")
        if price.wounds:
            parts.append(counted(price.wounds, "wound"))
        return ", ".join(parts)

    def _chosen(self, take: Take) -> Use:
        """The use with the targets and choices that have been picked, or else the likeliest."""
        use = self.offer
        if self.targets and (legal := [t for t in self._eligible() if self._allows((t,))]):
            use = replace(use, targets=self._aimed_at(self.targets, legal, take))
        for each in self.keyed:
            labels = (
                each.values if isinstance(each, Pick) else {str(value): str(value) for value in each.values}
            )
            tried = [self._finished(each.choose(use, value)) for value in labels]
            values = [
                u.choices[each.key] for u in tried if unaffordable(self.table, self._defaults(u)) is None
            ]
            values = values or list(labels)[:1]
            if isinstance(each, Pick):
                values = [v for v in values if self._allows(use.targets, each.choose(use, v))] or values
            if values:
                answers = [Answer(value, spoken(labels[value])) for value in values]
                use = each.choose(use, take(Row(each.key, each.label, answers, values[:1]))[0])
        count = 1
        if self.points and self.points.most > 1:
            counts = range(1, self.points.most + 1)
            answers = [
                Answer(str(n), str(n))
                for n in counts
                if n == 1 or not unaffordable(self.table, self._finished(use, n))
            ]
            count = int(take(Row(HOW_MANY, "How many?", answers, ["1"]))[0])
        return self._finished(use, count)

    def _aimed_at(self, wanted: Targets, legal: list[Target], take: Take) -> tuple[Target, ...]:
        table, by_id = self.table, {target.id: target for target in legal}
        last = table.notes.remembered.get(f"target {self.offer.figure.id}", "")
        answers, many = [table.answer_for(target) for target in legal], wanted.most > 1
        first = last if last in by_id else legal[0].id
        ids = take(Row(TARGETS, "Targets" if many else "Target", answers, [first], many))
        shots: Counter[str] = Counter(ids)
        for each in ids if many and wanted.repeats else ():
            counts = range(1, wanted.most + 1)
            tried = {n: replace(self.offer, targets=(by_id[each],) * n) for n in counts}
            answers = [Answer(str(n), str(n)) for n in counts if n == 1 or not unaffordable(table, tried[n])]
            shots[each] = int(
                take(Row(f"shots {each}", f"How many at {table.name(by_id[each])}?", answers, ["1"]))[0]
            )
        return tuple(by_id[each] for each in shots.elements())

    def _eligible(self) -> list[Target]:
        """Enemies first."""
        table, figure = self.table, self.offer.figure
        found = self.targets.eligible(table, self.offer) if self.targets else []
        return sorted(found, key=lambda each: not (isinstance(each, Figure) and table.opposed(figure, each)))

    def _reasons(self) -> Iterator[str | None]:
        with self.survey.answering(lambda fact: fact.hope, known=self.known):
            reason = self.survey.way_to(lambda: unavailable(self.table, self.offer))[1]
        if reason:
            yield reason
        else:
            yield from (self._way(use)[1] for use in self._uses(self._eligible()))

    def _allows(self, targets: tuple[Target, ...], offer: Use | None = None) -> bool:
        free = [each for each in self.keyed if each.key not in (offer or self.offer).choices]
        uses = candidates(self.table, replace(offer or self.offer, targets=targets), free)
        return any(self._way(self._finished(use))[1] is None for use in uses)

    def _uses(self, targets: list[Target]) -> Iterator[Use]:
        for group in [(target,) for target in targets] if self.targets else [()]:
            for use in candidates(self.table, replace(self.offer, targets=group), self.keyed):
                yield self._finished(use)

    def _defaults(self, use: Use) -> Use:
        for each in self.keyed:
            use = each.complete(self.table, use)
        return use

    def _finished(self, use: Use, count: int = 1) -> Use:
        """With new places for its points, path and facing, which people choose with their hands."""
        table, use = self.table, replace(use)
        for each in self.inputs:
            if isinstance(each, Direction):
                use = each.choose(use, 0)
            elif isinstance(each, Facing):
                use.facing = table.new_facing()
            elif each.takes_points:
                named = [f for f in table.figures() if f.id in use.choices.values() and f not in use.targets]
                by_way_of = [target.at for target in (*use.targets, *named)] if each.takes_goal else []
                use.points = (*by_way_of, *map(table.place_after, range(count)))
        return use

    def _refusal(self, use: Use) -> str | None:
        table, offer = self.table, self.offer
        if not self.action.applies(table, offer):
            return f"{self.action.name} cannot be used from there."
        wrong = self.targets and self.targets.refusal(table, use)
        return unavailable(table, offer) or wrong or refusal(table, use)

    def _way(self, use: Use, said: Trail | None = None) -> tuple[Trail, str | None]:
        with self.survey.answering(lambda fact: fact.hope, known=_with(self.known, said or [])):
            return self.survey.way_to(lambda: self._refusal(use))

    def _conditions(self, use: Use) -> tuple[Trail, str | None]:
        """What has to be so if the use is legal. Playing it says that it is, so that need not be asked."""
        trail, reason = self._way(use)
        needed: Trail = []
        for fact, answer in trail:
            others = [case for case in fact.cases if case != answer]
            if not fact.parts and all(self._way(use, [*needed, (fact, case)])[1] for case in others):
                needed.append((fact, answer))
        return needed, reason


def _with(known: Knowledge, said: Trail) -> Knowledge:
    known = known.copy()
    for fact, answer in said:
        known.learn(fact, answer)
    return known


def _conditions_in_words(said: Trail, user: Figure) -> list[str]:
    """What is said of one thing runs on, as in 'Brutus is within 2", in sight'."""
    claims, subject = [], ""
    for fact, answer in said:
        nearer = (other.where == fact.where and (other.inches or 0) < (fact.inches or 0) for other, _ in said)
        if answer == YES and any(nearer):
            continue
        name, is_, rest = (
            fact.claims.get(answer, fact.prompt).removesuffix(f" of {user.name}").partition(" is ")
        )
        claims.append(rest if is_ and name == subject else name + is_ + rest)
        subject = name
    return claims
