"""Puts the rules' questions to the people at a real table."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from ...engine.decision import PASS
from ...engine.errors import IllegalMove
from ...engine.real.forms import Ask, Deed, Intent, Slip
from ...engine.real.umpire import REACTION
from ...engine.tape import Mismatch
from ..field.obstacle_map import Contact
from ..field.shapes import Circle
from ..model.battlefield import Building, Point
from ..model.state import Figure, Phase, Target, Task
from ..rules.combat.attack import AttackAction
from ..rules.combat.natural import Provoked
from ..rules.core.action import Use
from ..rules.core.attack import Attack, Cover, Harm, Reach
from ..rules.core.motion import Encounter, Knockback, Shift, Trip
from ..rules.core.rolls import Roll
from ..rules.decisions.reactions import finish_phase
from ..rules.movement.moves import Move
from .entries.by_hand import Unasked
from .paths import Paths
from .rolling import Roller
from .shots import gist, ruled, shot_of
from .slips import Clerk, Filled
from .table import RealTable
from .wording import length, spoken

T = TypeVar("T")
NO_ATTACKS = "no-attacks"
_ATTACK_PHASES = (Phase.RANGED, Phase.CLOSE)
_FIGHTS = (*_ATTACK_PHASES, "retaliate")


class AtTheTable:
    """The `People` of a `RealTable`."""

    def __init__(self, table: RealTable) -> None:
        self.table, self.paths, self.roller = table, Paths(table), Roller(table)
        self.rulings: dict[tuple[str, str], int] = {}  # by figure and action, for the step
        self._attack: Attack | None = None  # the last that was aimed

    @property
    def asking(self) -> bool:
        return self.table.survey.asking

    def hopefully(self, work: Callable[[], T]) -> T:
        return self.table.survey.hopefully(work)

    def aimed(self, aim: Callable[[], Attack]) -> Attack:
        attack = self.table.survey.frugally(aim, gist)
        self._attack = ruled(attack, self.rulings.get((attack.attacker.id, attack.use.action.slug), 0))
        return attack

    def decide(
        self, figure: Figure, kind: str, prompt: str, offers: list[Use], passing: str | None
    ) -> Use | None:
        table, decision = self.table, Decision(self.table, figure, kind, spoken(prompt), offers, passing)
        if isinstance(action := offers[0].action, Unasked):
            if order := action.order(table, figure):
                table.instruct(order)
            return self._play(decision.fill(Intent(offers[0].action.slug)))
        reply = table.script.reply(decision.key, decision.ask, decision.slip)
        if reply is not None and not isinstance(reply, Intent):
            raise Mismatch
        if reply and reply.action == NO_ATTACKS:
            for phase in _ATTACK_PHASES:
                finish_phase(figure, phase)
        if reply is None or reply.action in (PASS, NO_ATTACKS):
            return None
        filled = decision.fill(reply)
        if reason := filled.unfit or filled.slip.refusal:
            raise Mismatch if table.script.replaying else IllegalMove(reason)
        if kind == Phase.RANGED and filled.use.action.atomic:
            table.notes.remembered[decision.key] = reply.action
        return self._play(filled)

    def die(
        self,
        figure: Figure | None,
        purpose: Roll,
        faces: range,
        why: str,
        met_by: Callable[[int], bool] | None,
    ) -> int:
        shot = shot_of(self.table, self._attack) if purpose is Roll.TO_HIT and self._attack else None
        return self.roller.die(figure, purpose, faces, why, met_by, shot)

    def absorbing(self, harm: Harm) -> None:
        self.roller.absorbing(harm)

    def behind(self, figure: Figure, point: Point) -> bool:
        return self.table.behind(figure, point)

    def cover(self, origin: Circle, target: Target) -> Cover:
        return self.table.cover(origin, target)

    def beside(self, building: Building, figures: list[Figure], inches: float) -> list[Figure]:
        return self.table.beside(building, figures, inches)

    def sprayed(self, reach: Reach, target: Target) -> list[Target]:
        return self.table.sprayed(reach, target)

    def encounters(self, trip: Trip, verb: str, how: Shift) -> Iterable[Encounter]:
        return self.paths.encounters(trip, verb, how)

    def collision(self, knockback: Knockback) -> Contact | None:
        return self.paths.collision(knockback)

    def new_place(self) -> Point:
        return self.table.new_place()

    def put_down(self, figure: Figure) -> None:
        self.paths.put_down(figure)

    def _play(self, filled: Filled) -> Use:
        table, use = self.table, filled.use
        table.survey.accept(filled.said)
        table.notes.places += len(use.points) + 1  # one for a facing
        self.rulings[use.figure.id, use.action.slug] = filled.ruling
        if use.targets and use.action.offensive:
            table.notes.remembered[f"target {use.figure.id}"] = use.targets[0].id
        return use


class Decision:
    def __init__(
        self, table: RealTable, figure: Figure, kind: str, prompt: str, offers: list[Use], passing: str | None
    ) -> None:
        self.table, self.figure, self.kind, self.prompt, self.passing = table, figure, kind, prompt, passing
        if kind == REACTION:
            self.prompt += f" {figure.name} may react."
        self.offers = {offer.action.slug: offer for offer in offers}
        self.key = f"{kind} {figure.id}"
        self._present = table.present(figure)

    def ask(self) -> Ask | None:
        """None if nothing that it could do would matter, however the table lies."""
        table, figure = self.table, self.figure
        if self._present and (not table.present(figure) or table.monster(figure).conceded):
            return None  # a correction has just taken it out of the game
        clerks = [self._clerk(slug) for slug in self.offers]
        reasons = [clerk.why_not() for clerk in clerks]
        open_ = [clerk for clerk, reason in zip(clerks, reasons, strict=True) if reason is None]
        if not any(clerk.matters() for clerk in open_):
            return None
        deeds = [self._deed(clerk, reason) for clerk, reason in zip(clerks, reasons, strict=True)]
        if self.kind in _FIGHTS:  # attacks come first there
            deeds.sort(key=lambda deed: not isinstance(self.offers[deed.action].action, AttackAction))
        if self.passing:
            deeds.append(Deed(PASS, self.passing, at_once=True, passes=True))
        if self._attacks_follow():
            deeds.append(Deed(NO_ATTACKS, "End the turn", at_once=True, passes=True))
        likeliest = self._likeliest(open_, deeds)
        slip = likeliest.fill(Intent(likeliest.action.slug)).slip if likeliest else None
        seat = table.monster(figure).seat
        return Ask("decision", self.key, self.prompt, seat, figure.id, self._note(), deeds=deeds, slip=slip)

    def slip(self, intent: Intent) -> Slip:
        if intent.action not in self.offers:
            raise IllegalMove("That cannot be done now.")
        return self.fill(intent).slip

    def fill(self, intent: Intent) -> Filled:
        if intent.action not in self.offers:
            raise Mismatch
        clerk = self._clerk(intent.action)
        if not isinstance(clerk.action, Unasked) and (reason := clerk.why_not()):
            raise Mismatch if self.table.script.replaying else IllegalMove(reason)
        return clerk.fill(intent)

    def _clerk(self, slug: str) -> Clerk:
        offer = self.offers[slug]
        return Clerk(self.table, offer, afresh=offer.trigger is None or isinstance(offer.trigger, Provoked))

    def _deed(self, clerk: Clerk, reason: str | None) -> Deed:
        action = clerk.action
        title = action.title(self.table, clerk.offer)
        if reason:
            return Deed(action.slug, title, refusal=reason)
        if isinstance(action, AttackAction):
            return Deed(action.slug, title, clerk.cost(clerk.offer))
        slip = clerk.fill(Intent(action.slug)).slip
        at_once = not slip.rows
        detail = [slip.cost, *(f"if {each}" for each in slip.conditions if at_once)]
        return Deed(action.slug, title, ", ".join(filter(None, detail)), at_once=at_once)

    def _likeliest(self, clerks: list[Clerk], deeds: list[Deed]) -> Clerk | None:
        """The deed whose slip is open from the start, to save a tap."""
        slow = [
            clerk for clerk in clerks if not any(d.at_once and d.action == clerk.action.slug for d in deeds)
        ]
        if self.kind in _FIGHTS:
            last = self.table.notes.remembered.get(self.key)
            attacks = [clerk for clerk in slow if isinstance(clerk.action, AttackAction)]
            attacks.sort(
                key=lambda clerk: (
                    clerk.action.slug != last,
                    self.kind == Phase.RANGED and not clerk.action.atomic,
                )
            )
            return next(iter(attacks), None)
        return slow[0] if len(clerks) == len(slow) == 1 else None

    def _attacks_follow(self) -> bool:
        """Early in a game no attack is wanted, and one tap passes all that is left of the turn."""
        figure = self.figure
        moved = self.kind == Phase.MOVEMENT and Phase.MOVEMENT in figure.done
        if not moved and self.kind != Phase.RANGED:
            return False
        rest = [Task("phase", figure.monster, phase) for phase in _ATTACK_PHASES if phase != self.kind]
        following = [task for task in self.table.state.agenda if task.name == "phase"]
        return (
            following[: len(rest)] == rest and figure.natural_attacks > 0 and Phase.CLOSE not in figure.done
        )

    def _note(self) -> str:
        """What the ground costs, for a figure that is about to move."""
        if self.kind != Phase.MOVEMENT or Phase.MOVEMENT in self.figure.done:
            return ""
        walk = next((offer for offer in self.offers.values() if isinstance(offer.action, Move)), None)
        if walk is None or not isinstance(walk.action, Move):
            return ""
        profile = walk.action.profile_of(self.table, walk)
        kinds = {patch.terrain for patch in self.table.ground.patches}
        rates = {kind.name.lower(): profile.rates.get(kind.slug, kind.rate) for kind in kinds}
        costs = [
            f"{length(rate)} in {name}"
            for name, rate in sorted({"open ground": profile.open_rate, **rates}.items())
            if rate > 1
        ]
        return f"Every {length(1)} counts as {', '.join(costs)}." if costs and profile.treads else ""
