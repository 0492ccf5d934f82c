"""Runs a route in a worker."""

import inspect
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from fastapi import Request, Response

from .context import asker_of, server_of


def in_worker(route: Callable[..., Response]) -> Callable[..., Awaitable[Response]]:
    """For a route that needs nothing but its arguments, and whose cost is up to whoever calls it."""

    @wraps(route)
    async def pooled(request: Request, **arguments: Any) -> Response:
        return await server_of(request).pool.slow.run(await asker_of(request), _answer, pooled, arguments)

    signature = inspect.signature(route)
    request = inspect.Parameter("request", inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    vars(pooled)["__signature__"] = signature.replace(parameters=[request, *signature.parameters.values()])
    return pooled


def _answer(pooled: Callable[..., Any], arguments: dict[str, Any]) -> Response:
    response: Response = inspect.unwrap(pooled)(**arguments)  # only the wrapper can be sent by name
    return response
