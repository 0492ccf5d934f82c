"""How each of the project's errors is told over HTTP."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from ...engine.errors import IllegalMove, InvalidInput
from ...league.model import Refused
from .. import errors
from ..storage import StorageError

STATUSES: dict[type[Exception], int] = {
    errors.UnknownToken: 401,
    errors.Unrecognised: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    Refused: 409,
    errors.Damaged: 410,
    errors.TooLarge: 413,
    errors.TooCostly: 422,
    IllegalMove: 422,
    InvalidInput: 422,
    RequestValidationError: 422,
    errors.TooMany: 429,
    errors.TooFast: 429,
    errors.OutOfTime: 503,
    StorageError: 507,
}
_HEADERS: dict[type[Exception], dict[str, str]] = {
    errors.UnknownToken: {"WWW-Authenticate": "Bearer"},
    errors.TooFast: {"Retry-After": "1"},
    errors.OutOfTime: {"Retry-After": "5"},
}


def status_of(error: Exception) -> int:
    return next(STATUSES[kind] for kind in type(error).__mro__ if kind in STATUSES)


async def refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        detail = " ".join(f"{each['loc'][-1]}: {each['msg']}." for each in error.errors())
    else:
        detail = str(error)
    body = {"detail": detail.encode(errors="replace").decode()}
    return JSONResponse(body, status_of(error), _HEADERS.get(type(error)))
