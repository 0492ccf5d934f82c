"""The compiled kernels, and how they are made ready before a game needs them.

Numba is loaded only when a kernel is, so this module is cheap to import.
"""

import inspect
import logging
import sys
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar, cast

# Each module has a `warm()` that calls its compiled functions once. Names are relative to this package.
KERNELS: list[str] = [
    ".monstropot.kernel.trials",
    ".rampage.hard.kernels",
]

Function = TypeVar("Function", bound=Callable[..., Any])
log = logging.getLogger(__name__)
_started, _finished = threading.Lock(), threading.Event()


def compiled(function: Function) -> Function:
    """For a function that Python calls. Its machine code is kept on disk, if any folder can be written."""
    from numba import njit

    from .kernel_cache import KernelCache

    # Numba notices a change only in the function's own file, but it names the cache after the function.
    function.__qualname__ += f"_{_fingerprint(function):08x}"
    kernel = njit(nogil=True)(function)
    with suppress(RuntimeError):  # neither the install folder nor the user's cache folder can be written
        kernel._cache = KernelCache(function)  # type: ignore[attr-defined]  # noqa: SLF001
    return cast(Function, kernel)


def inner(function: Function, **options: Any) -> Function:
    """For a function that only compiled code calls. It compiles faster, and is kept as part of its caller."""
    from numba import njit

    options |= {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(Function, njit(**options)(function))


def inlined(function: Function) -> Function:
    """An `inner` function of a hot loop. It counts no references, so it can make no array."""
    return inner(function, forceinline=True, _nrt=False)


def _fingerprint(function: Callable[..., Any]) -> int:
    """Of the source of every module whose compiled functions `function` can reach."""
    modules = [sys.modules[function.__module__]]
    for module in modules:
        for value in vars(module).values():
            if hasattr(value, "py_func") and (home := sys.modules[value.py_func.__module__]) not in modules:
                modules.append(home)
    return zlib.crc32("".join(map(inspect.getsource, modules)).encode())


def warm() -> None:
    """Compiles every kernel, or loads it from the cache."""
    for kernel in KERNELS:
        import_module(kernel, __package__).warm()
    _finished.set()


def warm_in_background() -> None:
    """Returns at once. Only the first call does anything."""
    if _started.acquire(blocking=False):
        threading.Thread(target=_warm_or_log, name="compiler", daemon=True).start()


def ready(seconds: float = 0) -> bool:
    """Whether the kernels are loaded within `seconds`. If not, the compiler works on."""
    if not _finished.is_set():
        warm_in_background()
    return _finished.wait(seconds)


def _warm_or_log() -> None:
    try:
        warm()
    except Exception:
        log.exception("The bots' kernels could not be compiled.")


if __name__ == "__main__":
    warm()
