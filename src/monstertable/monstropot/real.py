"""The scorekeeper for a game on a real board. It runs the same rules, on squares that are only names."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

import msgspec

from ..engine.decision import PASS, Event, Json, Result
from ..engine.dice import Dice
from ..engine.errors import InvalidInput
from ..engine.files import convert
from ..engine.history import plain
from ..engine.names import seat_names
from ..engine.real.forms import Answer, Ask, Correction, Deed, Intent, Number, Row
from ..engine.real.script import Script, faces_row
from ..engine.real.umpire import Umpire, corrected
from ..engine.shapes import fit
from . import rules
from .state import BOTTLES, MAX_SURPRISES, Player, Setup, State, Table, count
from .surprises import SURPRISES, counts_as
from .view import view

EMPTY = 1 << 63  # no bottle is ever given this square
Dial = tuple[Number, Callable[[int], object]]


class Board:
    """It is the rules' dice and log."""

    def __init__(self, setup: Setup, state: State, script: Script) -> None:
        self.script, self.state = script, state
        self.table = Table(state, setup.names, setup.rounds, cast(Dice, self), self.log)
        self.eaten = 0, 0  # the seat that last ate a bottle, and whose it was

    def roll(self, purpose: str, faces: range) -> int:
        if purpose == "surprise":
            (seat, owner), why = self.eaten, "for the surprise"
            named = ((face, SURPRISES[counts_as(face, own=seat == owner)][0]) for face in faces)
            row = Row(purpose, "", [Answer(str(face), f"{face} {name}") for face, name in named])
        else:
            seat, why = self.state.turn, "for indigestion, and misses this turn on a 1"
            row = faces_row(purpose, faces, lambda face: face > 1)
        ask = Ask("die", purpose, f"{self.table.names[seat]} rolls a d6 {why}.", seat, row=row)
        return self.script.roll(purpose, faces, lambda: ask)

    def log(self, event: Event) -> None:
        text, data = event.text, event.data
        if event.type == "eat":
            self.eaten = data["seat"], data["owner"]
        if "from" in data:
            text = text.replace(f" from {data['from']} to {data['to']}", " one square")
        elif event.type == "decline":
            text = f"{text.rpartition(' on ')[0]} where it is."
        self.script.tell(event.type, text.replace(f" on {data.get('square')}", ""))


class MonstropotUmpire(Umpire[Board]):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @classmethod
    def restore(cls, setup: Json, place: str) -> "MonstropotUmpire":
        return cls(convert(setup, Setup, place))

    @staticmethod
    def set_up(data: Json, place: str) -> tuple[Json, bytes]:
        """What `restore` takes, and the state to begin from."""
        given = fit(data, Setup, place)
        if given.position:
            raise InvalidInput(f"{place}: position: The bottles are on the real board, so leave this out.")
        seats, names = given.seats, seat_names(given.names if "names" in data else None, given.seats, place)
        players = [
            Player(EMPTY, _bottles(seat, BOTTLES[seats]), unseen=MAX_SURPRISES[seats])
            for seat in range(seats)
        ]
        return plain(msgspec.structs.replace(given, names=names)), msgspec.msgpack.encode(State(players))

    def lay_out(self, state: bytes, script: Script) -> Board:
        board = Board(self.setup, msgspec.msgpack.decode(state, type=State), script)
        script.correct = partial(self._correct, board)
        return board

    def step(self, board: Board) -> Result | None:
        state, table, seats = board.state, board.table, self.setup.seats
        before = state.phase, state.turn
        if state.phase != "play":
            bottles, surprises = BOTTLES[seats], MAX_SURPRISES[seats]
            text = f"Each takes a corner, puts out {bottles} bottles, and hides up to {surprises} surprises."
            board.script.tell("do", text)
            rules.begin_play(table)
        elif state.steps_left or state.pushes:
            self._decide(board)
        else:
            rules.step(table, state.turn, 0)
        if not table.ending and len(state.playing()) > 1:
            if before != (state.phase, state.turn):
                board.script.tell("turn", f"{table.names[state.turn]} has {count(state.steps_left, 'step')}.")
            return None
        result = Result(rules.winners(state), [player.score for player in state.players], table.ending)
        board.script.tell("end", rules.verdict(table.names, result))
        return result

    def freeze(self, board: Board) -> bytes:
        return msgspec.msgpack.encode(board.state)

    def view(self, board: Board) -> Json:
        seen = view(board.state, self.setup, None)
        return {
            **seen,
            "pots": [None] * self.setup.seats,
            "bottles": [[""] * len(each) for each in seen["bottles"]],
        }

    def numbers(self, board: Board) -> list[Number]:
        return [number for number, _ in self._dials(board)]

    def _decide(self, board: Board) -> None:
        state, table = board.state, board.table
        reply = board.script.reply("step", partial(self._ask, board))
        if not isinstance(reply, Intent):
            return
        kind, _, whose = reply.action.partition(" ")
        square = 0 if kind == PASS else EMPTY
        if whose:
            bottles = state.players[int(whose)].bottles
            square = bottles & -bottles
            state.surprises = square * (kind == "surprise")
        if state.pushes:
            rules.push(table, state.pushes[-1].mover, square)
        else:
            rules.step(table, state.turn, square)

    def _ask(self, board: Board) -> Ask | None:
        state, names = board.state, self.setup.names
        if board.table.ending or not (state.steps_left or state.pushes):
            return None  # a correction has seen to that
        moving, deeds = state.moving(), []
        for owner in sorted(range(len(names)), key=lambda seat: seat == moving):
            player, group = state.players[owner], "Its own" if owner == moving else f"{names[owner]}'s"
            if player.bottles:
                deeds.append(Deed(f"bottle {owner}", "Bottle", at_once=True, group=group))
            if player.bottles and player.unseen:
                deeds.append(Deed(f"surprise {owner}", "Surprise", at_once=True, group=group))
        if state.pushes:
            seat, _, cause = state.pushes[-1]
            prompt, passing, note = (
                f"{cause}: {names[seat]} may move {names[moving]}'s pot onto…",
                "Leave it be",
                "",
            )
        else:
            seat, passing = moving, "Stop here" if state.stepped else "It cannot move"
            prompt = f"{names[seat]} has {count(state.steps_left, 'step')} left, and steps onto…"
            cold = state.cold_now or state.players[seat].lasting_cold
            note = "It has a cold: no diagonal steps." * cold
        deeds.append(Deed(PASS, passing, at_once=True, passes=True))
        deeds.append(Deed("empty", "An empty square", at_once=True, passes=True))
        return Ask("decision", "step", prompt, seat, note=note, deeds=deeds)

    def _correct(self, board: Board, correction: Correction) -> None:
        for number, turn in list(self._dials(board)):
            if (value := correction.values.get(number.key, number.value)) != number.value:
                board.script.tell("correction", corrected(number, value))
                if not board.table.ending:
                    turn(value)
        if not board.table.ending:
            rules.end_if_out_of_food(board.table)

    def _dials(self, board: Board) -> Iterator[Dial]:
        state, seats = board.state, self.setup.seats

        def field(
            of: Player | State, seat: int, key: str, label: str, most: int = 99, seldom: bool = False
        ) -> Dial:
            value = getattr(of, key)
            switch = isinstance(value, bool)
            owner, most = self.setup.names[seat], 1 if switch else max(most, value)
            number = Number(f"{key} {seat}", owner, label, int(value), most, switch=switch, seldom=seldom)
            return number, lambda new: setattr(of, key, type(value)(new))

        for seat in state.playing():
            player, name = state.players[seat], self.setup.names[seat]
            yield field(player, seat, "score", "Score")
            if seat == state.turn:
                yield field(state, seat, "steps_left", "Steps left")
                yield field(state, seat, "cold_now", "Cold in this turn", seldom=True)
            yield field(player, seat, "bonus", "Bonus steps")
            left = Number(f"bottles {seat}", name, "Bottles left", player.bottles.bit_count(), BOTTLES[seats])
            yield left, partial(_set_bottles, player, seat)
            yield field(player, seat, "unseen", "Most surprises left", MAX_SURPRISES[seats], seldom=True)
            yield field(player, seat, "colds", "Colds so far", seldom=True)
            yield field(player, seat, "cold_next_turn", "Cold in its next turn", seldom=True)
            yield field(player, seat, "gargling", "Gargling", seldom=True)
            conceded = Number(f"conceded {seat}", name, "Has conceded", 0, 1, switch=True, seldom=True)
            yield conceded, partial(_concede, board.table, seat)
        yield (
            Number("round", "The game", "Round", state.round, self.setup.rounds, 1),
            partial(setattr, state, "round"),
        )


def _bottles(seat: int, number: int) -> int:
    """Each seat's lie on squares of its own."""
    return ((1 << number) - 1) << seat * max(BOTTLES.values())


def _set_bottles(player: Player, seat: int, number: int) -> None:
    player.bottles = _bottles(seat, number)


def _concede(table: Table, seat: int, _: int) -> None:
    rules.concede(table, seat)
