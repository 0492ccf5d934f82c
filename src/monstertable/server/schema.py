"""What goes over HTTP and the WebSocket. The client's types are generated from these."""

from typing import Annotated, Literal

import msgspec

from ..engine.decision import Json, Result
from ..engine.history import Frame
from ..league.model import TimeControl
from ..rampage.game.guidance import Guidance
from ..rampage.game.offers import Offer
from ..rampage.game.preview import Preview
from ..rampage.game.view import RampageView
from .event_shapes import GameEvent

HUMAN = "human"
GUEST = "guest"  # a person who has yet to be invited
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
    # Only for the seat that decides; the rest only in Rampage, and when asked for.
    options: list[str] | None = None
    offers: list[Offer] | None = None
    passing: str | None = None
    guidance: Guidance | None = None


class ClockView(msgspec.Struct):
    seconds: float
    on_expiry: Literal["bot", "forfeit"]
    held: bool  # until every player is at the table at once
    late: int | None  # a seat whose last move the computer made for it
    forfeited: list[int]  # the seats that have lost on time


class GameState(msgspec.Struct):
    number: int
    view: View
    decision: OpenDecision | None
    result: Result | None
    players: list[str]
    clock: ClockView | None = None
    deadline: float | None = None  # of the open decision, in seconds since 1970


class Update(GameState, kw_only=True):
    """What the WebSocket sends."""

    events: list[GameEvent]
    whole: bool  # `events` run from the start, as they do on connecting and after an undo
    now: float | msgspec.UnsetType = msgspec.UNSET  # the time on the server, in a game with a clock


class Hello(msgspec.Struct):
    """What a WebSocket's client sends first."""

    token: str | None = None
    room: bool = False  # also send the room, whenever it changes
    heartbeat: bool = False  # send `{}` after every five seconds of silence


class NewGame(msgspec.Struct, forbid_unknown_fields=True):
    setup: Json | str
    players: Annotated[list[str], msgspec.Meta(max_length=8)]
    clock: TimeControl | None = None


class Created(msgspec.Struct):
    id: str
    tokens: list[str | None]


class Move(msgspec.Struct, forbid_unknown_fields=True):
    number: int
    move: str


class SeatPosition(msgspec.Struct):
    """For a bot that plays from elsewhere."""

    number: int
    record: Json


class Previewed(msgspec.Struct):
    """A move that is not legal is an ordinary answer here, since a pointer asks about many."""

    preview: Preview | None
    refusal: str | None


class Looking(msgspec.Struct, forbid_unknown_fields=True):
    """A move that a player has in mind, or a thing that the player is pointing at, or both."""

    number: int
    move: Annotated[str, msgspec.Meta(min_length=1, max_length=1000, pattern=r"\S")] = "pass"
    target: str | None = None


class Pointer(msgspec.Struct):
    """What to draw of a Rampage move."""

    targets: list[str]
    points: list[tuple[float, float]]
    preview: Preview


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


class SeatView(msgspec.Struct):
    name: str
    player: str
    mine: bool
    present: bool
    vacant: bool  # it waits for its guest
    stand_in: bool  # a bot is playing for its person
    out: bool  # it has conceded or been knocked out, and the game goes on
    reissues: int  # how many times its invitation has been replaced
    secretive: bool  # it may have secrets by now, which a new holder would not be shown
    blind: bool  # its holder is not shown its secrets
    covered: bool  # it is yours, and its secrets are sent only when you name the seat
    replaceable: bool  # you may start or stop a stand-in for its absent person


class ChatLine(msgspec.Struct, frozen=True):
    name: str  # blank for a notice from the server
    text: str
    at: float  # seconds since 1970


class Room(msgspec.Struct):
    """The people at a table, as one of them sees it."""

    seats: list[SeatView]
    host: bool
    waiting: bool  # the game starts when every guest has come
    spectators: int
    undo: int | None  # a seat of yours that may take its last move back
    rematch: str | None
    league: str | None  # that the game counts for
    chat: list[ChatLine]


class RoomUpdate(msgspec.Struct):
    room: Room


Name = Annotated[str, msgspec.Meta(max_length=40)]


class Said(msgspec.Struct, forbid_unknown_fields=True):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=500)]
    name: Name = ""  # a spectator's


class Invitation(msgspec.Struct):
    token: str
    reissues: int = 0  # in a reply: it works for as long as its seat shows this number


class Joining(msgspec.Struct, forbid_unknown_fields=True):
    token: str
    name: Name = ""
    monster: str = ""  # a roster name or a monster's text; blank keeps the host's choice


class Candidates(msgspec.Struct, forbid_unknown_fields=True):
    """Monsters that a guest might bring, each as in `Joining`."""

    token: str
    monsters: Annotated[list[str], msgspec.Meta(max_length=40)]


class Admissions(msgspec.Struct):
    refusals: list[str | None]  # for each monster, why this game cannot take it


class Invited(msgspec.Struct):
    """What an invitation is for. `seat` is null once it has been used or replaced."""

    seat: int | None
    game: str
    title: str
    started: bool
    monster: str | None  # the host's choice, if the guest may bring another
    yours: bool  # you already have a seat here
    hosting: bool  # you made this invitation
    finished: bool
    blind: bool  # you would play without being shown the seat's secrets


class StandIn(msgspec.Struct, forbid_unknown_fields=True):
    bot: str | None  # null takes the seat back


class Undo(msgspec.Struct, forbid_unknown_fields=True):
    number: int


class Summary(msgspec.Struct):
    id: str
    game: str
    title: str
    status: str
    finished: bool
    your_turn: bool
    updated: float
    deadline: float | None = None  # of your move


class Summaries(msgspec.Struct):
    games: list[Summary]


class Replay(msgspec.Struct):
    """Each frame changes the spectator's view, and says how many events there were by then."""

    frames: list[Frame]
    events: list[GameEvent]
    result: Result | None
    surprises: list[str] = []  # the squares of Monstropot's marked bottles, once the game is over


class Done(msgspec.Struct):
    pass


class Problem(msgspec.Struct):
    detail: str
