"""A Rampage table as rows of numbers. Targets are named by their rows."""

import math
from collections import Counter

import numpy as np

from ..rampage.model.battlefield import Piece
from ..rampage.model.declaration import Category
from ..rampage.model.state import Effect, Figure, Phase, Token
from ..rampage.rules.combat.targeting import attacks_left
from ..rampage.rules.core.action import Action
from ..rampage.rules.core.stats import Stat
from ..rampage.rules.core.table import Table
from .base import Numbers

KINDS = ("deploy", "movement", "ranged", "close", "healing", "retaliate", "reaction", "choice")
FIGURES_A_MONSTER, TOKENS, SPARE_TERRAIN = 8, 16, 4  # room for what a battle brings on
_CHOSEN = (Category.SCENARIO, Category.CONDITION, Category.OPTION)
_FIGURE_COLUMNS, _TOKEN_COLUMNS, _PIECE_COLUMNS = 23, 5, 4  # before those for rules
_COUNT = 10  # wounds, power and the like are in tens, to be near the rest in size


class Rows:
    """Its sizes come from the set-up, and so are the same in every game of it."""

    def __init__(self, table: Table) -> None:
        state, ruleset = table.state, table.battle.ruleset
        owned = {each.rule for monster in state.monsters for each in monster.enhancements}
        granted = {
            slug
            for slug, rule in table.index.rules.items()
            if isinstance(rule, Action) and rule.granted_by in owned
        }
        statuses = {entry.slug for entry in ruleset.entries(Category.STATUS)}
        in_force = {
            effect.rule for effect in state.effects if table.index.rules[effect.rule].category in _CHOSEN
        }
        self._rules = _columns(owned | granted | statuses | in_force)
        self._kinds = _columns({entry.slug for entry in ruleset.entries(Category.TERRAIN)})
        self._monsters = len(state.monsters)
        self._figures = self._monsters * FIGURES_A_MONSTER
        self._pieces = len(state.terrain) + SPARE_TERRAIN
        buildings, size = table.battle.field.buildings, table.battle.field.size
        plots = [[inches / size for inches in (*each.at, *each.size)] + [0] for each in buildings]
        self._buildings = np.array(plots, np.float32).reshape(-1, 5)
        self._building_names = {each.id: f"building {each.index}" for each in buildings}
        self.names = [
            *(f"token {row}" for row in range(TOKENS)),
            *(f"figure {row}" for row in range(self._figures)),
            *self._building_names.values(),
        ]

    def naming(self, table: Table) -> dict[str, str]:
        """The name of the row of each target that has one, by its id."""
        return {
            **{figure.id: f"figure {row}" for row, figure in enumerate(self._listed(table))},
            **{token.id: f"token {row}" for row, token in enumerate(table.state.tokens[:TOKENS])},
            **self._building_names,
        }

    def observe(self, table: Table, seat: int, kind: str | None, decider: str | None) -> list[Numbers]:
        state, size, width = table.state, table.battle.field.size, len(self._rules)
        sides = {monster.side for monster in state.monsters if monster.seat == seat}
        now = [state.round / _COUNT, *[state.phase is phase for phase in Phase], *[kind == k for k in KINDS]]
        everywhere = np.zeros(width, np.float32)
        self._count(everywhere, [effect for effect in state.effects if not effect.figure])

        figures = np.zeros((self._figures, _FIGURE_COLUMNS + 2 * width), np.float32)
        for row, figure in zip(figures, self._listed(table), strict=False):
            monster = table.monster(figure)
            whose = monster.seat == seat, monster.side in sides, figure.id == decider
            row[:_FIGURE_COLUMNS] = *whose, *_figure(table, figure)
            self._count(row[_FIGURE_COLUMNS:], table.enhancements(figure))
            self._count(row[_FIGURE_COLUMNS + width :], [e for e in state.effects if e.figure == figure.id])

        buildings = self._buildings.copy()
        buildings[:, 4] = [sections / _COUNT for sections in state.sections]

        tokens = np.zeros((TOKENS, _TOKEN_COLUMNS + width), np.float32)
        for row, token in zip(tokens, state.tokens, strict=False):
            row[:_TOKEN_COLUMNS] = _token(table, token, sides)
            self._count(row[_TOKEN_COLUMNS:], [token])

        terrain = np.zeros((self._pieces, _PIECE_COLUMNS + len(self._kinds)), np.float32)
        for row, piece in zip(terrain, state.terrain, strict=False):
            row[:_PIECE_COLUMNS] = [inches / size for inches in _bounds(piece)]
            if piece.kind in self._kinds:
                row[_PIECE_COLUMNS + self._kinds[piece.kind]] = 1
        parts = figures, buildings, tokens, terrain
        return [np.array(now, np.float32), everywhere, *(part.ravel() for part in parts)]

    def _listed(self, table: Table) -> list[Figure]:
        """A monster keeps its row. Copies, members and units follow while they live."""
        figures = table.state.figures
        others = [figure for figure in figures[self._monsters :] if figure.wounds > 0]
        return [*figures[: self._monsters], *others][: self._figures]

    def _count(self, row: Numbers, effects: list[Effect]) -> None:
        for rule, count in Counter(effect.rule for effect in effects).items():
            if rule in self._rules:
                row[self._rules[rule]] = count


def _columns(slugs: set[str]) -> dict[str, int]:
    return {slug: column for column, slug in enumerate(sorted(slugs))}


def _figure(table: Table, figure: Figure) -> list[float]:
    monster, size, facing = table.monster(figure), table.battle.field.size, math.radians(figure.facing)
    counts = [figure.wounds, figure.max_wounds, monster.power, monster.score, attacks_left(table, figure)]
    counts += [table.stat(figure, stat) for stat in Stat]
    return [
        table.state.active == monster.index,
        figure.on_table,
        *[inches / size * figure.on_table for inches in (*figure.at, figure.radius)],
        math.cos(facing),
        math.sin(facing),
        *[count / _COUNT for count in counts],
        figure.prone,
        figure.flying,
        bool(figure.inside),
    ]


def _token(table: Table, token: Token, sides: set[int]) -> list[float]:
    ours = bool(token.source) and table.monster(table.figure(token.source)).side in sides
    return [1, ours, *[inches / table.battle.field.size for inches in (*token.at, token.radius)]]


def _bounds(piece: Piece) -> list[float]:
    xs, ys = zip(*piece.points, strict=True)
    return [min(xs) - piece.radius, min(ys) - piece.radius, max(xs) + piece.radius, max(ys) + piece.radius]
