"""Plays a remote seat to the end of its game, through any number of dropped lines and restarts."""

from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

import httpx
import msgspec
import tenacity

from ..bots.base import Bot
from ..engine.decision import Json, Result
from ..games import from_record
from .seat import OutOfTouch, Refused, RemoteSeat


class End(NamedTuple):
    view: Json
    result: Result
    verdict: str


def play_out(seat: RemoteSeat, bot: Bot, tell: Callable[[str], None]) -> End:
    """`tell` is given each event, the chat, and news of the connection."""
    player = _Player(seat, bot, tell)
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(OutOfTouch),
        wait=tenacity.wait_random(0.5, 1.5),  # a clock may be running as soon as the server is back
        before_sleep=lambda _: player.lose_touch(),
    )
    end = retrying(player.play)
    seat.forget()
    return end


class _Player:
    def __init__(self, seat: RemoteSeat, bot: Bot, tell: Callable[[str], None]) -> None:
        self._seat, self._bot, self._tell = seat, bot, tell
        self._told, self._in_touch = 0, True
        self._heard: float | None = None  # when the latest line of chat was said, once it has a room

    def lose_touch(self) -> None:
        if self._in_touch:
            self._tell("The server cannot be reached. Trying again.")
        self._in_touch = False

    def play(self) -> End:
        """For as long as one connection lasts."""
        room: Json = {}
        state: Json = {}
        answered = -1
        with closing(self._seat.follow()) as messages:
            for message in messages:
                if "room" in message:
                    first, room = not room, message["room"]
                    own = _own_seat(room)
                    if first:
                        self._arrive(room, own)
                    self._pass_on(room["chat"])
                elif message:
                    state = message
                    self._narrate(state)
                    if state["result"]:
                        return _end(state, own)
                asked = state.get("decision")
                if asked and "options" in asked and not (asked["automatic"] or room["waiting"]):
                    answered = self._answer(own, state["number"], answered)
        raise OutOfTouch

    def _arrive(self, room: Json, own: int) -> None:
        if self._heard is None:
            others = " and ".join(seat["name"] for seat in room["seats"] if not seat["mine"])
            self._tell(f"Playing as {room['seats'][own]['name']}, against {others}.")
        elif not self._in_touch:
            self._tell("In touch again.")
        self._in_touch = True
        if room["waiting"]:
            self._tell("Waiting for the other guests.")
        if room["seats"][own]["stand_in"]:
            self._seat.ask("PUT", f"/seats/{own}/stand-in", {"bot": None})

    def _pass_on(self, chat: list[Json]) -> None:
        """The server's own lines have no name, and say such things as that the bot was too slow."""
        heard = self._heard or 0
        for line in chat:
            if line["at"] > heard:
                self._tell(f"{line['name']}: {line['text']}" if line["name"] else line["text"])
        self._heard = max([heard, *(line["at"] for line in chat)])

    def _narrate(self, update: Json) -> None:
        for event in update["events"][self._told if update["whole"] else 0 :]:
            self._tell(event["text"])
        self._told = len(update["events"]) + (0 if update["whole"] else self._told)

    def _answer(self, own: int, number: int, answered: int) -> int:
        """Returns the number of the latest decision that has been dealt with."""
        if number <= answered:
            return answered
        position = self._seat.ask("GET", "/position")
        game = from_record(msgspec.json.encode(position["record"]), f"The game at {self._seat.server}")
        if game.decision and game.decision.seat == own:
            try:
                self._seat.ask(
                    "POST", "/moves", {"number": position["number"], "move": self._bot.choose(game)}
                )
            except Refused as refusal:
                if refusal.status != httpx.codes.CONFLICT:  # else the clock or an undo has overtaken it
                    raise
        return int(position["number"])


def _own_seat(room: Json) -> int:
    for index, seat in enumerate(room["seats"]):
        if seat["mine"]:
            return index
    raise Refused(httpx.codes.FORBIDDEN, "The host has given this seat to someone else.")


def _end(state: Json, own: int) -> End:
    result = msgspec.convert(state["result"], Result)
    verdict = "lost" if own not in result.winners else "won" if len(result.winners) == 1 else "shared the win"
    if state["clock"] and own in state["clock"]["forfeited"]:
        verdict = "ran out of time, and lost"
    return End(state["view"], result, f"Your bot {verdict}.")
