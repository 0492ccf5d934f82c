"""A swarm that becomes one monster: the combined mech."""

from collections.abc import Iterable

from monstertable.rampage.rules import (
    HOUSE,
    Action,
    Design,
    Effect,
    Figure,
    Mark,
    Memo,
    Phase,
    Purchase,
    Role,
    RulesetView,
    StatusEvent,
    Table,
    Until,
    Use,
    atomic,
    barred,
    base_radius,
    counted,
    place,
    remove,
)

from .resizing import ChangeSize, resize

_FRAIL = 1  # wounds at which a member is one blow from being lost
_IN_THE_FIGHT = 6.0  # inches from an enemy


class Combined(Memo, tag="combined"):
    max_wounds: dict[str, int] = {}  # of each member, by id


@atomic("Metamorphose", points=30, energy=3, source=HOUSE)
class Metamorphose(Action):
    """Instead of moving, the members of a swarm that are within {range}" of each other merge into one
    monster, which has all their wounds. Used again, it parts them. Only a swarm may buy it."""

    rulings = (
        "Each member that may still move joins, if it is in range of the user or of another that joins.",
        "The combined form stands where the user stood. It has its members' tonnage, and the base, lift and"
        " natural attacks of an ordinary monster. Lasting effects on the other members end.",
        "On parting, its wounds are shared evenly, and a member that gets none is lost. None of them moves"
        " that turn.",
        "Either way, it ends Change Size and Shrink.",
    )
    range = 3.0
    phases, ends_phase, is_move = (Phase.MOVEMENT,), True, True
    combines, status = True, "Combined"

    def purchase_problems(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> Iterable[str]:
        if design.members < 2:
            yield f"Only a swarm may have {self.name}. Give it 2 or more Members."

    def title(self, table: Table, use: Use) -> str:
        return f"{self.name}: {'part' if use.figure.members > 1 else 'merge'}"

    def applies(self, table: Table, use: Use) -> bool:
        return use.figure.members > 0

    def unavailable(self, table: Table, use: Use) -> str | None:
        if use.figure.members == 1 and len(self._group(table, use.figure)) < 2:
            return f'No other member that may still move is within {self.range:g}".'
        return None

    def resolve(self, table: Table, use: Use) -> None:
        figure = use.figure
        if not table.present(figure):
            return
        if changed := table.effect(ChangeSize.slug, figure):
            table.end(changed)
        if combined := table.effect(self.slug, figure):
            self._part(table, figure, combined)
        elif len(group := self._group(table, figure)) > 1:
            self._merge(table, figure, group)

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        group = self._group(table, use.figure) if use.figure.members == 1 else []
        return [Mark("range", member.at, member.radius + self.range) for member in group]

    def worth(self, table: Table, use: Use) -> float:
        """Apart, the members have more attacks. Together, none of them can be picked off."""
        figure, settings = use.figure, table.settings
        if not any(table.within(figure, enemy, _IN_THE_FIGHT) for enemy in table.enemies(figure)):
            return -1.0
        if figure.members > 1:
            sturdy = figure.wounds // figure.members > _FRAIL
            return (
                0.3 * (figure.members * settings.member_attacks - figure.natural_attacks) if sturdy else -1.0
            )
        group = self._group(table, figure)
        frail = sum(member.wounds <= _FRAIL for member in group)
        return 0.4 * frail - 0.2 * (len(group) * settings.member_attacks - settings.natural_attacks)

    def _group(self, table: Table, figure: Figure) -> list[Figure]:
        free = [
            other
            for other in table.figures(table.monster(figure))
            if other.members == 1 and other.role is not Role.COPY and Phase.MOVEMENT not in other.done
            if not other.inside and not barred(table, Use(self, other))
        ]
        group = [figure]
        for member in group:  # it grows as it is walked
            group += [
                other for other in free if other not in group and table.within(member, other, self.range)
            ]
        return group

    def _merge(self, table: Table, figure: Figure, group: list[Figure]) -> None:
        design = table.battle.designs[figure.monster]
        text = f"{' and '.join(member.name for member in group)} merge into one monster."
        table.log(StatusEvent(text, figure=figure.id, rule=self.slug))
        table.add(self.slug, figure, Until.GAME, figure).memo = Combined({f.id: f.max_wounds for f in group})
        figure.max_wounds = sum(member.max_wounds for member in group)
        figure.wounds = sum(member.wounds for member in group)
        figure.members, figure.natural_attacks = len(group), design.natural_attacks
        for member in group[1:]:
            remove(table, member)
        resize(table, figure, design.combined_size)

    def _part(self, table: Table, figure: Figure, combined: Effect) -> None:
        size, limits = table.battle.designs[figure.monster].size, dict(combined.recall(Combined).max_wounds)
        others = [table.figure(id) for id in limits if id != figure.id]
        members = [figure, *sorted(others, key=table.state.figures.index)]
        for _ in range(sum(limits.values()) - figure.max_wounds):  # Wounds lost for good while combined
            limits[max(reversed(members), key=lambda each: limits[each.id]).id] -= 1
        # The wounds are dealt round one at a time, to each member that has room for another.
        deal = [each for turn in range(max(limits.values())) for each in members if turn < limits[each.id]]
        deal = deal[: figure.wounds]
        table.end(combined)
        text = f"{figure.name} parts into {counted(len(set(deal)), 'member')}."
        table.log(StatusEvent(text, figure=figure.id, rule=self.slug))
        figure.members, figure.natural_attacks = 1, table.settings.member_attacks
        figure.wounds, figure.max_wounds = deal.count(figure), limits[figure.id]
        resize(table, figure, size)
        for member in members[1:]:
            if member in deal:
                member.wounds, member.facing, member.done = (
                    deal.count(member),
                    figure.facing,
                    [Phase.MOVEMENT],
                )
                member.at, member.max_wounds = figure.at, limits[member.id]
                member.size, member.radius = size, base_radius(size, table.settings, member=True)
                place(table, member, figure.at, f"{member.name} stands at {{at}}.")
