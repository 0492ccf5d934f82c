"""The web application."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from functools import cache, partial
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from . import wire
from .devices import Devices
from .guards import Guard, OneLargeBody
from .jobs import Jobs
from .leagues.office import Office
from .limits import Rates
from .pacing import Pacing
from .real.bells import Bells
from .routes import (
    advice,
    campaigns,
    catalogue,
    games,
    help,
    house_rules,
    lab,
    leagues,
    library,
    live,
    maps,
    pairings,
    puzzles,
    real_games,
    refusals,
    retries,
    seats,
    setups,
    visitors,
    workshop,
)
from .routes.context import Server
from .routes.express import Express
from .storage import Storage
from .tables import Tables
from .timekeeper import keep_time
from .workers.pool import Pool

CLIENT = Path(__file__).with_name("client")
PACKET_BYTES = 1400  # a smaller reply gains nothing from being compressed


def create_app(
    storage: Callable[[], Storage], names: Iterable[str] = (), shared_address: str | None = None
) -> FastAPI:
    """`storage` is called as the server starts, and what it returns is closed as the server stops.

    `names` are the host names that it answers to, besides its own.
    """

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        tables = Tables(storage(), pool := Pool())
        jobs = Jobs(tables.storage.studies, tables.storage.database.path.with_name("runs"))
        devices, office = Devices(tables.storage.visitors), Office(tables)
        app.state.server = Server(tables, tables.storage, Rates(), jobs, devices, office, Bells())
        app.state.shared_address = shared_address
        duties = pool.start(), tables.run(), keep_time(tables), office.run()
        running = [asyncio.create_task(each) for each in duties]
        yield
        for task in running:
            task.cancel()
        await asyncio.to_thread(jobs.close)
        await tables.close()
        pool.close()

    app = FastAPI(title="Monstertable", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.openapi = cache(partial(wire.openapi, app))  # type: ignore[method-assign]
    for routes in (
        games,
        live,
        help,
        advice,
        seats,
        visitors,
        library,
        catalogue,
        setups,
        workshop,
        house_rules,
        lab,
    ):
        app.include_router(routes.router)
    app.include_router(maps.router)
    app.include_router(campaigns.router)
    app.include_router(leagues.router)
    app.include_router(pairings.router)
    app.include_router(puzzles.router)
    app.include_router(real_games.router)
    app.include_router(retries.router)
    for error in refusals.STATUSES:
        app.add_exception_handler(error, refusals.refuse)
    app.add_middleware(Express)
    app.add_middleware(Pacing)
    app.add_middleware(GZipMiddleware, minimum_size=PACKET_BYTES, compresslevel=1)
    app.add_middleware(OneLargeBody)
    app.add_middleware(Guard, names=names)
    if CLIENT.is_dir():
        mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise
        app.mount("/", _Client(directory=CLIENT, html=True))
    return app


class _Client(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Assets carry a hash in their names; the page that names them must not go stale.
        response.headers["Cache-Control"] = "max-age=31536000" if path.startswith("assets") else "no-cache"
        return response
