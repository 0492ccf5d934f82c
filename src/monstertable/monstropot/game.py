"""Monstropot as a series of decisions."""

import random
from math import comb
from typing import Self

import msgspec
from msgspec.structs import replace

from ..engine.decision import CONCEDE, Decision, Event, Json, Result
from ..engine.dice import Dice
from ..engine.errors import InvalidInput
from ..engine.files import convert
from ..engine.game import Game
from . import choices, rules, storage
from .board import NAME, SQUARE, each
from .events import PotEndEvent
from .position import SURPRISE
from .state import Setup, State, Table
from .view import known_surprises, view

SECRET_MOVE = "(secret)"
_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(State).decode


class Monstropot(Game):
    name = "monstropot"
    has_secrets = True
    choice: choices.Choice

    def __init__(self, setup: Setup, state: State, dice: Dice) -> None:
        super().__init__(dice)
        self.setup, self.seats, self.state = setup, setup.seats, state
        table = self._table()
        if setup.position:
            rules.begin_play(table)
        self._run_on(table)
        self._start()

    def _table(self) -> Table:
        return Table(self.state, self.setup.names, self.setup.rounds, self.dice, self._tell)

    def _open(self, move: str) -> tuple[Decision, str]:
        if self.decision and type(move) is str and move in SQUARE:  # nearly every move needs no tidying
            return self.decision, move
        return super()._open(move)

    def _apply(self, decision: Decision, move: str) -> str:
        if move == CONCEDE:
            self._give_up(decision, decision.seat)
            return move
        table = self._table()
        rules.ANSWERS[decision.kind](table, decision.seat, choices.read_move(self.state, self.choice, move))
        self._run_on(table)
        return SECRET_MOVE if decision.kind == "mark" else move

    def in_play(self, seat: int) -> bool:
        return seat in self.state.playing()

    def _give_up(self, decision: Decision, seat: int) -> None:
        table = self._table()
        rules.concede(table, seat)
        self._run_on(table)

    def _run_on(self, table: Table) -> None:
        state, choice = self.state, rules.run_on(table)
        if choice is None:
            self._announce(Result(rules.winners(state), [p.score for p in state.players], table.ending))
            return
        self.choice = choice
        prompt = choices.prompt(state, table.names, choice)
        self._ask(choice.seat, choice.kind, choices.options(state, choice), prompt)

    def _announce(self, result: Result) -> None:
        text = rules.verdict(self.setup.names, result)
        self._tell(PotEndEvent(text, result.winners, result.scores).plain())
        self._finish(result)

    def _preview(self, decision: Decision, move: str) -> Json:
        state = self.state
        square = 0 if move == CONCEDE else choices.read_move(state, self.choice, move)
        owner = state.owner(square) if decision.kind in ("step", "push") else None
        scoring = [] if owner is None else rules.scorers(state, state.moving(), owner, decision.seat)
        return {
            "move": move,
            "cost": 1 if square and decision.kind == "step" else 0,
            "eats": None if owner is None else {"owner": owner, "square": NAME[square]},
            "points": [scoring.count(seat) for seat in range(self.seats)],
        }

    def _view(self, seat: int | None) -> Json:
        return view(self.state, self.setup, seat)

    def _snapshot(self) -> bytes:
        state = self.state
        if state.surprises and state.phase != "over":
            state = replace(state, surprises=0)
        return _encode(state)

    def _view_of(self, snapshot: bytes) -> Json:
        return view(_decode(snapshot), self.setup, None)

    def copy(self) -> Self:
        twin = super().copy()
        twin.state = _decode(_encode(self.state))
        return twin

    def reveals(self, event: Event, seat: int | None) -> bool:
        # An eaten bottle shows whether it was a surprise, which is news to all but its owner.
        return event.type == "eat" and event.data["owner"] != seat

    def keeps_secret(self, seat: int) -> bool:
        return self.setup.position is not None or any(event.only == seat for event in self.log)

    def _forget(self, seat: int | None, deal: int | None) -> None:
        state = self.state
        state.surprises = known_surprises(state, seat)
        if position := self.setup.position:
            bottles = [
                own if owner == seat else [bottle.removesuffix(SURPRISE) for bottle in own]
                for owner, own in enumerate(position.bottles)
            ]
            self.setup = replace(self.setup, position=replace(position, bottles=bottles))
        if deal is not None:
            dealer = random.Random(deal)
            for owner, player in enumerate(state.players):
                if owner != seat:
                    state.surprises |= _any_marking(dealer, player.bottles, player.unseen)

    def _stored_setup(self) -> Json:
        return {key: value for key, value in msgspec.to_builtins(self.setup).items() if value is not None}

    def _stored_state(self) -> Json:
        return storage.store(self.state)

    def _restore(self, setup: Json, state: Json, place: str) -> None:
        self.setup = convert(setup, Setup, place)
        self.seats = self.setup.seats
        if len(self.setup.names) != self.seats:
            raise InvalidInput(f"{place}: it needs one name for each seat.")
        self.state = storage.restore(state, self.seats, place)
        if (self.state.phase == "over") != (self.decision is None):
            raise InvalidInput(f"{place}: its state and its result disagree on whether the game is over.")
        if self.decision:
            self.choice = choices.open_choice(self.state)
            if (self.choice.seat, self.choice.kind) != (self.decision.seat, self.decision.kind):
                raise InvalidInput(f"{place}: its decision does not fit its state.")


def _any_marking(dealer: random.Random, bottles: int, limit: int) -> int:
    """Up to `limit` of `bottles`, with every such set equally likely."""
    squares = list(each(bottles))
    sizes = range(min(limit, len(squares)) + 1)
    [size] = dealer.choices(sizes, [comb(len(squares), size) for size in sizes])
    return sum(dealer.sample(squares, size))
