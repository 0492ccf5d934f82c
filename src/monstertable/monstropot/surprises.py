"""The six surprises. Each changes the state and returns one sentence on what it did."""

from .board import NAME
from .events import PotSurpriseEvent
from .state import D6, Push, Table

OWN_BOTTLE_PENALTY = 2


def gargling(table: Table, seat: int, owner: int) -> str:
    state = table.state
    state.players[seat].bonus, state.players[seat].gargling = 0, True
    loss = "its bonus"
    if seat == state.turn:
        state.steps_left = 0
        loss = "its bonus and the rest of this turn"
    return f"{table.names[seat]} loses {loss}, and will miss its next turn on a roll of 1."


def cold(table: Table, seat: int, owner: int) -> str:
    player = table.state.players[seat]
    player.colds += 1
    player.cold_next_turn = not player.lasting_cold
    when = "for the rest of the game" if player.lasting_cold else "in its next turn"
    return f"{table.names[seat]} cannot step diagonally {when}."


def hypnosis(table: Table, seat: int, owner: int) -> str:
    state = table.state
    mover = state.next_seat(seat) if owner == seat or state.players[owner].conceded else owner
    state.pushes.append(Push(mover, seat, "Hypnosis"))
    return f"{table.names[mover]} may move {table.names[seat]}'s pot one square."


def burp(table: Table, seat: int, owner: int) -> str:
    return "Nothing happens."


def vitamin(table: Table, seat: int, owner: int) -> str:
    state = table.state
    if seat == state.turn and not state.players[seat].gargling:
        state.steps_left += 1
        return f"{table.names[seat]} gets an extra step in this turn."
    state.players[seat].bonus += 1
    return f"{table.names[seat]} gets an extra step in its next turn."


def feast(table: Table, seat: int, owner: int) -> str:
    state = table.state
    state.pushes += [Push(seat, other, "Feast") for other in reversed(state.opponents(seat))]
    return f"{table.names[seat]} may move every other pot one square."


SURPRISES = {
    1: ("Gargling", gargling),
    2: ("Cold", cold),
    3: ("Hypnosis", hypnosis),
    4: ("Burp", burp),
    5: ("Vitamin", vitamin),
    6: ("Feast", feast),
}


def counts_as(roll: int, *, own: bool) -> int:
    return max(1, roll - OWN_BOTTLE_PENALTY) if own else roll


def roll_surprise(table: Table, seat: int, owner: int, square: int) -> None:
    """The pot of `seat` has eaten a surprise that `owner` hid."""
    roll = table.dice.roll("surprise", D6)
    result = counts_as(roll, own=owner == seat)
    rolled = f"{table.names[seat]} rolls {roll}"
    if owner == seat:
        rolled += f", which counts as {result} on its own bottle"
    name, apply = SURPRISES[result]
    effect = apply(table, seat, owner)
    text = f"It is a surprise! {rolled}: {name}. {effect}"
    table.log(PotSurpriseEvent(text, seat, NAME[square], roll, result, name, effect).plain())
