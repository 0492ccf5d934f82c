"""A match as it is shown to one seat, or in a list."""

import msgspec

from ..engine import record
from ..engine.game import Game
from ..games import as_recorded
from .adapters import adapter
from .match import Match
from .schema import ClockView, GameState, OpenDecision, Replay, View


def state_for(match: Match, seat: int | None) -> GameState:
    game, decision = match.game, None
    if asked := game.decision:
        decision = OpenDecision(
            match.number, asked.seat, asked.kind, asked.figure, asked.prompt, match.automatic
        )
        if seat == asked.seat:
            decision.options = asked.options
    # In a game with no secrets, everyone gets the view that its latest frame was made from.
    shared = match.moved_here and not game.has_secrets
    view: View = msgspec.convert(game.latest_view() if shared else game.view(match.sight(seat)), View)
    state = GameState(match.number, view, decision, game.result, [each.player for each in match.seats])
    if clock := match.clock:
        state.clock = ClockView(
            clock.control.seconds, clock.control.on_expiry, clock.held, clock.late, [*clock.forfeited]
        )
        state.deadline = clock.deadline
    return state


def with_offers(game: Game, decision: OpenDecision) -> bytes:
    """The decision as a screen needs it, in JSON."""
    decision.offers, decision.passing = adapter(game).offers()
    decision.guidance = adapter(game).guidance()
    return msgspec.json.encode(decision)


def replay_of(game: Game) -> Replay:
    return Replay(game.frames(), game.events(None), game.result, adapter(game).surprises())


def replay_of_record(text: str | bytes, place: str) -> Replay:
    return replay_of(as_recorded(record.decode(text, place), place))


def headline(match: Match) -> tuple[str, str]:
    """A title, and where the game stands."""
    game = match.game
    view = game.latest_view()
    title = " v ".join(adapter(game).contenders())
    if mission := view.get("mission"):
        title = f"{mission['title']} ({view['figures'][0]['name']})"
    if game.decision is None:
        return title, game.result.reason if game.result else ""
    if match.waiting:
        return title, "Waiting for guests."
    return title, f"Round {max(1, view['round'])}: {view['names'][game.decision.seat]} to play."
