"""What goes over HTTP and the WebSocket. The client's types are generated from these."""

from typing import Annotated, Any, Literal

import msgspec

from ..engine.decision import Json, Result
from ..rampage.game.offers import Offer
from ..rampage.game.preview import Preview
from ..rampage.game.view import RampageView

HUMAN = "human"
Order = Literal["ask", "always", "never"]


class PotEffect(msgspec.Struct):
    name: str
    text: str


class MonstropotView(msgspec.Struct, tag_field="game", tag="monstropot", forbid_unknown_fields=True):
    names: list[str]
    phase: Literal["corner", "place", "mark", "play", "over"]
    round: int
    rounds: int
    turn: int
    steps_left: int
    pushing: int | None
    pots: list[str | None]
    bottles: list[list[str]]
    scores: list[int]
    bonus: list[int]
    to_place: list[int]
    max_surprises: int
    effects: list[list[PotEffect]]


View = RampageView | MonstropotView


class OpenDecision(msgspec.Struct, omit_defaults=True):
    number: int
    seat: int
    kind: str
    figure: str | None
    prompt: str
    automatic: bool  # a bot or a standing order is about to answer it
    # Only for the seat that decides; `offers` and `passing` only in Rampage, and when asked for.
    options: list[str] | None = None
    offers: list[Offer] | None = None
    passing: str | None = None


class GameState(msgspec.Struct):
    number: int
    view: View
    decision: OpenDecision | None
    result: Result | None
    players: list[str]


class Update(GameState):
    """What the WebSocket sends."""

    events: list[dict[str, Any]]


class Hello(msgspec.Struct):
    """What a WebSocket's client sends first."""

    token: str | None = None


class NewGame(msgspec.Struct, forbid_unknown_fields=True):
    setup: Json | str
    players: Annotated[list[str], msgspec.Meta(max_length=8)]


class Created(msgspec.Struct):
    id: str
    tokens: list[str | None]


class Move(msgspec.Struct, forbid_unknown_fields=True):
    number: int
    move: str


class Previewed(msgspec.Struct):
    """A move that is not legal is an ordinary answer here, since a pointer asks about many."""

    preview: Preview | None
    refusal: str | None


class Suggestion(msgspec.Struct):
    number: int
    move: str


class Orders(msgspec.Struct, forbid_unknown_fields=True):
    """A seat's standing orders, by the reaction's slug."""

    orders: Annotated[dict[str, Order], msgspec.Meta(max_length=200)]


class Reaction(msgspec.Struct):
    rule: str
    name: str
    order: Order


class Reactions(msgspec.Struct):
    reactions: list[Reaction]


class GameIds(msgspec.Struct, forbid_unknown_fields=True):
    ids: Annotated[list[str], msgspec.Meta(max_length=100)]


class Summary(msgspec.Struct):
    id: str
    game: str
    title: str
    status: str
    finished: bool
    updated: float  # seconds since 1970


class Summaries(msgspec.Struct):
    games: list[Summary]


class Problem(msgspec.Struct):
    detail: str
