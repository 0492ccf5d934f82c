"""What a seat may know of the position."""

from ..engine.decision import Json
from .board import NAME
from .position import write_bottles
from .state import MAX_SURPRISES, Setup, State

GARGLING, COLD_NEXT_TURN, COLD_NOW, LASTING_COLD = "gargling", "cold next turn", "cold now", "lasting cold"
EFFECTS = {
    GARGLING: "Rolls a die as its next turn starts, and misses that turn on a 1.",
    COLD_NEXT_TURN: "Cannot step diagonally in its next turn.",
    COLD_NOW: "Cannot step diagonally in this turn.",
    LASTING_COLD: "Cannot step diagonally for the rest of the game.",
}


def known_surprises(state: State, seat: int | None) -> int:
    if state.phase == "over":
        return state.surprises
    return 0 if seat is None else state.surprises & state.players[seat].bottles


def view(state: State, setup: Setup, seat: int | None) -> Json:
    players, known = state.players, known_surprises(state, seat)
    return {
        "game": setup.game,
        "names": list(setup.names),
        "phase": state.phase,
        "round": state.round,
        "rounds": setup.rounds,
        "turn": state.turn,
        "steps_left": state.steps_left,
        "pushing": state.moving() if state.pushes else None,
        "pots": [NAME.get(player.pot) for player in players],
        "bottles": [write_bottles(player.bottles, known) for player in players],
        "scores": [player.score for player in players],
        "bonus": [player.bonus for player in players],
        "to_place": [player.to_place for player in players],
        "max_surprises": MAX_SURPRISES[len(players)],
        "effects": [_effects(state, each) for each in range(len(players))],
    }


def _effects(state: State, seat: int) -> list[Json]:
    player = state.players[seat]
    in_force = {
        GARGLING: player.gargling,
        COLD_NEXT_TURN: player.cold_next_turn,
        COLD_NOW: state.cold_now and seat == state.turn and not player.lasting_cold,
        LASTING_COLD: player.lasting_cold,
    }
    return [{"name": name, "text": text} for name, text in EFFECTS.items() if in_force[name]]
