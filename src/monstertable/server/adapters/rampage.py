"""Rampage on the server."""

from collections.abc import Sequence

from ...bots.rampage import advice
from ...engine.decision import Event, Json
from ...rampage.game.guidance import Guidance, guidance, pointless
from ...rampage.game.offers import Offer, offers
from ...rampage.game.outlook import Outlook, outlook
from ...rampage.game.preview import preview
from ...rampage.game.rampage import Rampage
from ...rampage.model.declaration import Category
from ...rampage.model.design import Design
from ...rampage.model.ruleset import Ruleset
from ...rampage.setup import DEFAULT_FIGURES
from ..ready_made import with_refits
from ..schema import Pointer
from .base import Adapter, Answer, Earning

_PLAYBACK = {
    **dict.fromkeys(("round", "use", "to-hit", "wound", "explosion"), 1.8),
    **dict.fromkeys(("move", "demolished", "military", "infected", "status"), 2.6),
    **dict.fromkeys(("destroyed", "goal"), 3.1),
}


class RampageAdapter(Adapter[Rampage]):
    costly = True

    def hint(self, seed: int) -> tuple[str, str]:
        return advice.hint(self.game, seed)

    def playback_seconds(self, events: Sequence[Event]) -> float:
        return sum(_PLAYBACK.get(event.type, 1.1) for event in events)

    def pointer(self, move: str) -> Pointer | None:
        question = self.game.question
        if (use := question.read(move)) is None:
            return None
        return Pointer([target.id for target in use.targets], list(use.points), preview(question.table, use))

    def contenders(self) -> list[str]:
        return [f["label"] for f in self.game.latest_view()["figures"] if f["id"] == f"m{f['monster']}"]

    def ruleset(self) -> Ruleset:
        return self.game.battle.ruleset

    def offers(self) -> tuple[list[Offer], str | None]:
        return offers(self.game.question), self.game.question.passing

    def guidance(self) -> Guidance:
        return guidance(self.game.position)

    def outlook(self, move: str, target: str | None) -> Outlook:
        return outlook(self.game.position, " ".join(move.lower().split()), target)

    def reactions(self, seat: int) -> dict[str, str]:
        table = self.game.table
        owned = {e.rule for m in table.state.monsters if m.seat == seat for e in m.enhancements}
        return {
            action.slug: action.name
            for time, by_grant in table.index.actions.items()
            if isinstance(time, type)
            for grant, actions in by_grant.items()
            for action in actions
            if grant in owned
            or (not grant and action.category is Category.OPTION and table.effect(action.slug))
        }

    def answers(self) -> list[Answer]:
        game = self.game
        if not (game.decision and game.decision.kind == "reaction" and game.question.passing):
            return []
        table = game.question.table
        return [Answer(use.action.slug, use.text, not pointless(table, use)) for use in game.question.uses]

    def monster_of(self, setup: Json, seat: int) -> str:
        plans = setup.get("figures", DEFAULT_FIGURES)
        return str(plans[_first_of(plans, seat)]["monster"])

    def with_monster(self, setup: Json, seat: int, monster: str) -> Json:
        plans = [dict(plan) for plan in setup.get("figures", DEFAULT_FIGURES)]
        plans[_first_of(plans, seat)]["monster"] = monster
        return with_refits({**setup, "figures": plans})

    def earnings(self) -> list[Earning]:
        figures = self.game.view(None)["figures"]
        return [Earning(f["seat"], f["name"], f["experience"]) for f in figures if f["experience"]]

    def played_with(self, design: Design) -> bool:
        return design in self.game.battle.designs


def _first_of(plans: list[Json], seat: int) -> int:
    return next(
        n for n, plan in enumerate(plans) if (n if plan.get("seat") is None else plan["seat"]) == seat
    )
