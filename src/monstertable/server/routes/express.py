"""Takes the requests that come with every move straight to their routes.

FastAPI's matching and dependencies cost more than these routes' own work. The routes stay declared there, and
any request that is not in the plain form goes that way.
"""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from . import games, help
from .context import Place, place_of
from .refusals import STATUSES, refuse

Route = Callable[[Place], Awaitable[Response]]
_PATH = re.compile(r"/api/games/([\w-]+)(/moves|/outlook|/preview|)")
_QUERY = re.compile(rb"(?:(offers=true)(?:&seat=(\d))?)?")
_POSTS: dict[str, Route] = {
    "/moves": games.play_move,
    "/outlook": help.read_outlook,
    "/preview": help.preview_move,
}


class Express:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _PATH.fullmatch(scope["path"]) if scope["type"] == "http" else None
        if not (path and (route := _route(scope, path[2]))):
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        try:
            response = await route(await place_of(path[1], request))
        except tuple(STATUSES) as error:
            response = await refuse(request, error)
        return await response(scope, receive, send)


def _route(scope: Scope, ending: str) -> Route | None:
    if scope["method"] == "POST":
        return _POSTS.get(ending)
    if scope["method"] == "GET" and not ending and (query := _QUERY.fullmatch(scope["query_string"])):
        return partial(games.read_game, seat=int(query[2]) if query[2] else None, offers=bool(query[1]))
    return None
