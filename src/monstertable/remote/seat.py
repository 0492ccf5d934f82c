"""A seat at a game on a server: taking it, and asking the server as its player."""

import hashlib
import re
from collections.abc import Generator
from contextlib import AbstractContextManager
from http.cookiejar import LWPCookieJar

import httpx
import msgspec
import platformdirs
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from ..engine import files
from ..engine.decision import Json
from ..engine.errors import InvalidInput

_LINK = re.compile(
    r"(?P<server>https?://[^#?\s]+?)/?(\?[^#]*)?#/join/(?P<game>\w+)/(?P<token>[\w-]+)/?", re.ASCII
)
_PATIENCE = 30.0
_REFUSED = 4000  # a refused socket is closed with this, plus the HTTP status


class OutOfTouch(Exception):
    """The server may answer if it is asked again."""


class Refused(InvalidInput):
    def __init__(self, status: int, text: str) -> None:
        super().__init__(text)
        self.status = status


class RemoteSeat(AbstractContextManager["RemoteSeat"]):
    """An invitation works once, and the cookie that it earns is kept on disk until the game is over."""

    def __init__(self, link: str) -> None:
        if not (found := _LINK.fullmatch(link.strip().strip("<>"))):
            raise InvalidInput(
                "LINK: this is not an invitation. One looks like http://HOST:PORT/#/join/GAME/TOKEN. "
                "Put it in quotes, since a shell may drop what follows the #."
            )
        self.server, self._token, self._bearer = found["server"], found["token"], False
        self._game = f"{self.server}/api/games/{found['game']}"
        name = hashlib.sha256(f"{self._game} {self._token}".encode()).hexdigest()
        self._file = platformdirs.user_state_path("monstertable", appauthor=False) / "seats" / name
        self._cookies = LWPCookieJar(self._file)
        self._http = httpx.Client(cookies=self._cookies, timeout=_PATIENCE)

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def take(self, name: str, monster: str) -> None:
        """The link's token is either a seat's own, or an invitation."""
        try:
            self._bearer = self._is_a_seats_token()
            if not self._bearer:
                self._accept(name, monster)
        except OutOfTouch as error:
            raise InvalidInput(f"{self.server}: the server cannot be reached ({error}).") from None
        except (OSError, httpx.InvalidURL) as error:
            raise InvalidInput(f"The seat cannot be taken: {error}.") from None

    def forget(self) -> None:
        self._file.unlink(missing_ok=True)

    def ask(self, method: str, route: str, body: object = None) -> Json:
        """`route` is one of the game's."""
        return self._request(method, self._game + route, body)

    def follow(self) -> Generator[Json, None, None]:
        """The socket's messages, until the line drops."""
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self._cookies)
        address = f"ws{self._game.removeprefix('http')}/live"
        try:
            with connect(address, additional_headers={"Cookie": cookies}, max_size=None) as socket:
                hello = {"token": self._token if self._bearer else None, "room": True, "heartbeat": True}
                socket.send(msgspec.json.encode(hello))
                while True:
                    yield msgspec.json.decode(socket.recv(_PATIENCE))
        except (OSError, WebSocketException) as error:
            said = error.rcvd if isinstance(error, ConnectionClosed) else None
            if said and said.code >= _REFUSED and not _passes(said.code - _REFUSED):
                raise Refused(said.code - _REFUSED, said.reason) from None
            raise OutOfTouch(error) from None

    def _is_a_seats_token(self) -> bool:
        self._bearer = True
        try:
            self.ask("GET", "")
        except Refused as refusal:
            if refusal.status != httpx.codes.UNAUTHORIZED:
                raise
            return False
        return True

    def _accept(self, name: str, monster: str) -> None:
        if self._file.exists():
            self._cookies.load()
        self._request("POST", f"{self.server}/api/visitor", {})
        invited = self.ask("POST", "/invitation", {"token": self._token})
        if invited["seat"] is not None:
            self._file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            files.write(self._file, f"#LWP-Cookies-2.0\n{self._cookies.as_lwp_str(False, False)}".encode())
            self._file.chmod(0o600)
            self.ask("POST", "/guests", {"token": self._token, "name": name, "monster": monster})
        elif not invited["yours"]:
            raise InvalidInput("This link has been used or replaced. Ask for a new one.")

    def _request(self, method: str, url: str, body: object) -> Json:
        headers = {"Authorization": f"Bearer {self._token}"} if self._bearer else {}
        try:
            reply = self._http.request(method, url, json=body, headers=headers)
        except httpx.RequestError as error:
            raise OutOfTouch(error) from None
        if _passes(reply.status_code):
            raise OutOfTouch(f"it answers {reply.status_code}")
        try:
            data = msgspec.json.decode(reply.content, type=Json)
        except msgspec.DecodeError:
            raise InvalidInput(f"{self.server}: this does not answer as a Monstertable server.") from None
        if not reply.is_success:
            raise Refused(reply.status_code, str(data.get("detail", reply.reason_phrase)))
        return data


def _passes(status: int) -> bool:
    """Whether it is worth asking again."""
    return httpx.codes.is_server_error(status) or status == httpx.codes.TOO_MANY_REQUESTS
