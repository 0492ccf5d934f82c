"""The course of a game: placement, turns, eating, conceding and the end."""

from ..engine.decision import Result
from .board import NAME, names
from .choices import Choice, open_choice
from .events import (
    PotConcedeEvent,
    PotCornerEvent,
    PotDeclineEvent,
    PotEatEvent,
    PotIndigestionEvent,
    PotMarkedEvent,
    PotMarkEvent,
    PotPlaceEvent,
    PotPushEvent,
    PotStepEvent,
    PotStopEvent,
    PotUnrolledEvent,
)
from .state import D6, MAX_SURPRISES, Player, State, Table, count
from .surprises import roll_surprise


def run_on(table: Table) -> Choice | None:
    """Makes the choices that have only one answer. Returns the first real one, or None at the end."""
    state = table.state
    while state.phase != "over":
        if state.phase == "play" and not (state.steps_left or state.pushes):
            _end_turn(table)
            continue
        choice = open_choice(state)
        if choice.squares.bit_count() + choice.may_pass > 1:
            return choice
        ANSWERS[choice.kind](table, choice.seat, choice.squares)
    return None


def take_corner(table: Table, seat: int, square: int) -> None:
    table.state.players[seat].pot = square
    text = f"{table.names[seat]} takes the corner {NAME[square]}."
    table.log(PotCornerEvent(text, seat, NAME[square]).plain())
    _end_setup_turn(table)


def place_bottle(table: Table, seat: int, square: int) -> None:
    player = table.state.players[seat]
    player.bottles |= square
    player.to_place -= 1
    text = f"{table.names[seat]} puts a bottle on {NAME[square]}."
    table.log(PotPlaceEvent(text, seat, NAME[square]).plain())
    _end_setup_turn(table)


def mark_surprises(table: Table, seat: int, squares: int) -> None:
    state, name, marked = table.state, table.names[seat], names(squares)
    state.surprises |= squares
    state.players[seat].unseen = MAX_SURPRISES[len(state.players)]
    secret = f"{name} hides {count(len(marked), 'surprise')}{': ' if marked else ''}{', '.join(marked)}."
    table.log(PotMarkedEvent(f"{name} has decided in secret which bottles are surprises.", seat).plain())
    table.log(PotMarkEvent(secret, seat, marked).plain(only=seat))
    _end_setup_turn(table)


def _end_setup_turn(table: Table) -> None:
    state = table.state
    previous, state.turn = state.turn, state.next_seat(state.turn)
    if state.turn > previous:
        return
    if state.phase == "mark":
        begin_play(table)
    else:
        state.phase = "place" if state.players[state.turn].to_place else "mark"


def begin_play(table: Table) -> None:
    table.state.phase = "play"
    end_if_out_of_food(table)
    if not table.ending:
        _start_turn(table)


def _start_turn(table: Table) -> None:
    state = table.state
    seat = state.turn
    player = state.players[seat]
    state.steps_left, player.bonus = 1 + player.bonus, 0
    state.cold_now, player.cold_next_turn = player.cold_next_turn, False
    state.stepped = False
    if player.gargling:
        player.gargling = False
        roll = table.dice.roll("indigestion", D6)
        lost = roll == 1
        if lost:
            state.steps_left = 0
        outcome = "misses this turn" if lost else "recovers"
        text = f"{table.names[seat]} rolls {roll} for indigestion and {outcome}."
        table.log(PotIndigestionEvent(text, seat, roll, lost).plain())


def _end_turn(table: Table) -> None:
    state = table.state
    following = state.next_seat(state.turn)
    if following < state.turn:
        if state.round >= table.rounds:
            _end_game(table, f"The limit of {count(table.rounds, 'round')} is reached.")
            return
        state.round += 1
    state.turn = following
    _start_turn(table)


def step(table: Table, seat: int, square: int) -> None:
    """With no square, the turn ends."""
    state = table.state
    if not square:
        if state.steps_left:
            why = f"stops with {count(state.steps_left, 'step')} unused" if state.stepped else "cannot move"
            table.log(PotStopEvent(f"{table.names[seat]} {why}.", seat).plain())
        _end_turn(table)
        return
    state.steps_left -= 1
    state.stepped = True
    start, end = NAME[state.players[seat].pot], NAME[square]
    text = f"{table.names[seat]} steps from {start} to {end}."
    table.log(PotStepEvent(text, seat, start, end).plain())
    _enter(table, seat, square, seat)


def push(table: Table, mover: int, square: int) -> None:
    """With no square, the pot stays where it is."""
    seat = table.state.pushes.pop().pushed
    start, name, pot = NAME[table.state.players[seat].pot], table.names[mover], f"{table.names[seat]}'s pot"
    if not square:
        table.log(PotDeclineEvent(f"{name} leaves {pot} on {start}.", seat, mover).plain())
        return
    end = NAME[square]
    text = f"{name} moves {pot} from {start} to {end}."
    table.log(PotPushEvent(text, seat, start, end, mover).plain())
    _enter(table, seat, square, mover)


ANSWERS = {"corner": take_corner, "place": place_bottle, "mark": mark_surprises, "step": step, "push": push}


def scorers(state: State, seat: int, owner: int, mover: int) -> list[int]:
    """Who gains a point when `mover` makes the pot of `seat` eat a bottle of `owner`."""
    if owner != seat:
        return [seat]
    return state.opponents(seat) if mover == seat else [mover]


def _enter(table: Table, seat: int, square: int, mover: int) -> None:
    table.state.players[seat].pot = square
    owner = table.state.owner(square)
    if owner is not None:
        _eat(table, seat, square, owner, mover)


def _eat(table: Table, seat: int, square: int, owner: int, mover: int) -> None:
    state, name = table.state, table.names[seat]
    state.players[owner].bottles -= square
    scoring = scorers(state, seat, owner, mover)
    for scorer in scoring:
        state.players[scorer].score += 1
    if owner == seat:
        gainers = " and ".join(table.names[scorer] for scorer in scoring)
        text = f"{name} eats its own bottle on {NAME[square]}, which gives a point to {gainers}."
    else:
        state.players[seat].bonus += 1
        text = f"{name} eats {table.names[owner]}'s bottle on {NAME[square]}, for a point and a bonus step."
    table.log(PotEatEvent(text, seat, owner, NAME[square], scoring).plain())
    end_if_out_of_food(table)
    if state.surprises & square:
        state.surprises -= square
        state.players[owner].unseen = max(0, state.players[owner].unseen - 1)
        if table.ending:
            text = "It is a surprise, but the last bottle of a game is not rolled for."
            table.log(PotUnrolledEvent(text, seat, NAME[square]).plain())
        else:
            roll_surprise(table, seat, owner, square)


def concede(table: Table, seat: int) -> None:
    state = table.state
    player = state.players[seat]
    state.players[seat] = Player(
        bottles=player.bottles, unseen=player.unseen, score=player.score, conceded=True
    )
    state.pushes = [pending for pending in state.pushes if seat not in (pending.mover, pending.pushed)]
    table.log(PotConcedeEvent(f"{table.names[seat]} concedes.", seat).plain())
    if len(state.playing()) == 1:
        _end_game(table, f"{table.names[seat]} conceded.")
    elif seat == state.turn and state.phase != "play":
        _end_setup_turn(table)
    elif seat == state.turn:
        state.steps_left, state.cold_now = 0, False


def end_if_out_of_food(table: Table) -> None:
    bottles = table.state.bottles()
    for seat, player in enumerate(table.state.players):
        if player.bottles == bottles and not player.conceded:
            _end_game(table, f"{table.names[seat]} has no enemy bottle left to eat.")
            return


def _end_game(table: Table, reason: str) -> None:
    state = table.state
    state.phase, state.steps_left, state.cold_now, state.pushes = "over", 0, False, []
    table.ending = reason


def winners(state: State) -> list[int]:
    best = max(state.players[seat].score for seat in state.playing())
    return [seat for seat in state.playing() if state.players[seat].score == best]


def verdict(names: list[str], result: Result) -> str:
    who = " and ".join(names[seat] for seat in result.winners)
    verb = "wins" if len(result.winners) == 1 else "share the win"
    return f"{result.reason} {who} {verb} with {count(result.scores[result.winners[0]], 'point')}."
