"""How to call each of the server's routes, for the test that none gives a secret away.

The routes come from the app itself. A new one is called with no further word, and the test fails unless it
answers someone with 200, or is declared here to have nothing to do with games.
"""

import importlib
import pkgutil
import re
from typing import NamedTuple

from monstertable.server import routes as package

GAME = "/api/games/{id}"
SOCKETS = [f"{GAME}/live", "/api/real-games/{id}/live"]
# These are called too, but are given no game and look none up.
GAMELESS = [
    "campaigns",  # its games are battles, which have no secrets
    "checks",
    "files",
    "lab",
    "leagues",  # test_league_rights.py compares these, in leagues whose games differ only in secrets
    "library",
    "maps",
    "missions",
    "monsters",
    "my",
    "puzzles",
    "real-games",  # played with real pieces, so the server is told no secret
    "refits",
    "replays",
    "rules",
    "rules-in-force",
    "rulesets",
    "visitor",
    "workshop",
]


class Route(NamedTuple):
    method: str
    path: str


def _move(club, who):
    state = club.game.get()
    asked = who.request("GET", f"{club.game.path}?seat={state['decision']['seat']}").json()
    options = asked.get("decision", {}).get("options", ["pass"])
    return {"number": state["number"], "move": options[0]}


def _joining(club, who):
    return {"token": club.invitation}


BODIES = {
    Route("POST", "/api/games"): lambda *_: {"setup": "monstropot", "players": ["human", "guest"]},
    Route("POST", f"{GAME}/moves"): _move,
    Route("POST", f"{GAME}/preview"): _move,
    Route("POST", f"{GAME}/outlook"): _move,
    Route("POST", f"{GAME}/undo"): lambda club, _: {"number": club.game.get()["number"]},
    Route("PUT", f"{GAME}/orders"): lambda *_: {"orders": {}},
    Route("POST", f"{GAME}/chat"): lambda *_: {"text": "Hello"},
    Route("POST", f"{GAME}/invitation"): _joining,
    Route("POST", f"{GAME}/invitation/monsters"): lambda club, _: {
        "token": club.invitation,
        "monsters": ["x"],
    },
    Route("POST", f"{GAME}/guests"): _joining,
    Route("PUT", f"{GAME}/seats/{{seat}}/stand-in"): lambda *_: {"bot": None},
}
# In this order, since they take away the seats, the game and the visitors that the others need.
LAST = [
    Route("POST", f"{GAME}/rematch"),
    Route("POST", f"{GAME}/concession"),
    Route("POST", f"{GAME}/seats/{{seat}}/invitation"),
    Route("DELETE", GAME),
    Route("POST", "/api/visitor"),
]
ONLY_WHEN_OVER = {
    Route("GET", f"{GAME}/chances"),
    Route("POST", f"{GAME}/rematch"),
    Route("GET", f"{GAME}/retry"),
    Route("POST", f"{GAME}/retry"),
}
_takes_seat = set()


def routes(app):
    found = []
    for path, operations in app.openapi()["paths"].items():
        for method, operation in operations.items():
            found.append(route := Route(method.upper(), path))
            if any(
                (each["name"], each["in"]) == ("seat", "query") for each in operation.get("parameters", [])
            ):
                _takes_seat.add(route)
    return found


def outside_the_schema(app):
    modules = [
        importlib.import_module(each.name)
        for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    ]
    routers = [app.router, *(module.router for module in modules if hasattr(module, "router"))]
    paths = {getattr(route, "path", "") for router in routers for route in router.routes}
    return paths - set(app.openapi()["paths"]) - {""}


def sees_games(route):
    return route.path.split("/")[2] not in GAMELESS


def requests(route, club, who):
    """Paths and bodies. Where the route takes a seat, it is also asked for the one with the secret."""
    paths = [re.sub(r"\{\w+\}", club.game.id, route.path.replace("{seat}", "1"))]
    if route in _takes_seat:
        paths.append(f"{paths[0]}?seat=1&offers=true")
    for each in paths:
        yield each, BODIES[route](club, who) if route in BODIES else None if route.method == "GET" else {}
