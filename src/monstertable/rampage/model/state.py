"""Everything that changes during a battle, as plain data. A new field needs a default, for old records."""

from enum import StrEnum
from typing import TypeVar

import msgspec

from .battlefield import Building, Piece, Point
from .memos import AnyMemo, Memo
from .sizes import NORMAL

M = TypeVar("M", bound=Memo)


class Phase(StrEnum):
    DEPLOY = "deploy"
    START = "start"  # of a round
    MOVEMENT = "movement"
    RANGED = "ranged"
    CLOSE = "close"
    HEALING = "healing"


TURN_PHASES = (Phase.MOVEMENT, Phase.RANGED, Phase.CLOSE, Phase.HEALING)


class Until(StrEnum):
    """The end of the current phase, turn (whoever's it is), round or game; or the start of the bearer's next
    turn."""

    PHASE = "phase"
    TURN = "turn"
    NEXT_TURN = "next turn"
    ROUND = "round"
    GAME = "game"


class Role(StrEnum):
    MONSTER = "monster"
    COPY = "copy"  # has no enhancements or power, and is worth no score


class Effect(msgspec.Struct, eq=False, omit_defaults=True):
    """One instance of a declaration: an owned enhancement, a lasting effect, or a rule in force."""

    rule: str
    figure: str = ""  # who bears it; nobody, for an effect on the whole table
    source: str = ""  # who caused it
    until: Until = Until.GAME
    round: int = 0  # in which it came into play
    amount: int = 1  # of an owned enhancement, how often it was bought
    choice: str = ""
    label: str = ""
    at: Point | None = None
    radius: float = 0.0  # drawn round `at`, or else from the edge of its bearer's base
    memo: AnyMemo | None = None  # whatever else its rule has to remember

    def recall(self, kind: type[M]) -> M:
        """Its memo, or a blank one. For reading."""
        return self.memo if isinstance(self.memo, kind) else kind()

    def edit(self, kind: type[M]) -> M:
        """Its memo, for changing."""
        self.memo = memo = self.recall(kind)
        return memo


class Token(Effect, kw_only=True, eq=False, omit_defaults=True):
    """An effect that lies on the table."""

    id: str
    at: Point


class Figure(msgspec.Struct, eq=False, omit_defaults=True):
    """Its statistics are the printed ones; `Table.stat` gives them as they stand."""

    id: str
    monster: int
    name: str
    radius: float
    distance: int
    strength: int
    dexterity: int
    toughness: int
    natural_attacks: int
    max_wounds: int
    wounds: int
    role: Role = Role.MONSTER
    size: str = NORMAL  # as it stands
    members: int = 0  # of a swarm: 1 for a member, and more for a combined form
    unit: str = ""  # the slug of its kind, if it is a military unit
    damage_type: str = ""  # of a unit's shots
    on_table: bool = False
    at: Point = (0.0, 0.0)
    facing: float = 0.0
    prone: bool = False
    flying: bool = False
    landing: bool = False  # its flight has ended, and it touches down unless it moves on in this phase
    inside: str = ""
    passing: bool = False  # it is in the middle of a move, and may overlap what it is passing
    ran: bool = False
    attacks_made: int = 0  # natural attacks, until the next close combat phase ends
    shots_fired: int = 0  # ranged attacks this turn
    done: list[Phase] = []  # phases of this turn that it has finished or given up
    attacked_in: list[Phase] = []  # its own phases of this turn in which it has attacked
    used: list[tuple[str, Until]] = []  # as for a monster, where each figure has a limit of its own


class Monster(msgspec.Struct, eq=False, omit_defaults=True):
    """Has the turn, the pool and the enhancements. Its first figure has the same number."""

    index: int
    seat: int
    side: int
    enhancements: list[Effect]
    power: int = 0
    score: int = 0
    conceded: bool = False
    good: bool = False  # it is here to protect the city
    used: list[tuple[str, Until]] = []  # actions with limited uses, and when each comes back
    experience: int | None = None  # earned in this game, once it is over


class Task(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of the agenda, and one step of the game."""

    name: str  # one of the round's own steps, or the slug of the rule in force that performs it
    monster: int = -1
    phase: Phase | None = None
    figure: str = ""


class State(msgspec.Struct, eq=False):
    monsters: list[Monster]
    figures: list[Figure]
    sections: list[int]  # left in each building
    terrain: list[Piece]
    effects: list[Effect]
    agenda: list[Task]
    tokens: list[Token] = []
    tokens_made: int = 0
    round: int = 0
    round_limit: int = 0  # from the set-up. It limits even a scenario that has no limit of its own.
    phase: Phase = Phase.DEPLOY
    active: int = -1  # whose turn it is
    order: list[int] = []  # monsters by initiative
    provoked: list[tuple[str, str]] = []  # who may retaliate in this phase, and against whom


Target = Figure | Building | Token
