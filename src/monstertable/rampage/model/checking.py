"""Refuses a mistake in a declaration as its class is made. A misspelt hook would just never be called."""

import inspect
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import TypeVar

HOOK_PREFIXES = ("on_", "modify_", "forbid_", "list_")
F = TypeVar("F", bound=Callable[..., object])
_HELPERS: set[object] = set()


def helper(method: F) -> F:
    """Marks a public method of an entry that is no hook, and that other classes call."""
    _HELPERS.add(method)
    return method


def numbers_in_the_way(cls: type) -> dict[str, int | float]:
    """The numbers in the class's body that would hide a method, a flag or a word of its bases."""
    return {
        name: value
        for name, value in vars(cls).items()
        if type(value) in (int, float) and any(_is_no_number(base, name) for base in cls.__mro__[1:])
    }


def check_class(cls: type) -> None:
    """For any subclass of a declaration, which may add methods and flags for its own subclasses."""
    for name, value in _new_names(cls):
        if callable(value) and name.startswith(HOOK_PREFIXES) and not vars(cls).get("_defines_hooks"):
            raise _unknown(cls, name, "hook")
    for name, value in vars(cls).items():
        inherited = getattr(super(cls, cls), name, None)
        if name[0] != "_" and inspect.isfunction(value) and inspect.isfunction(inherited):
            wanted = _arguments(inherited)
            if len(_arguments(value)) != len(wanted):
                raise TypeError(f"{cls.__name__}.{name} must take ({', '.join(wanted)}).")


def check_entry(cls: type) -> None:
    """For an entry of the rulebook. Its public methods and flags are all ones that something will read."""
    for name, value in _new_names(cls):
        if inspect.isfunction(value) and value not in _HELPERS:
            raise _unknown(cls, name, "hook or method", " A method of its own begins with an underscore.")
        if isinstance(value, bool) and name not in getattr(cls, "sources", ()):
            raise _unknown(cls, name, "flag", " A switch of its own is listed in `sources`.")
        if type(value) not in (int, float, bool) and not callable(value) and _nearest(cls, name, 0.85):
            raise _unknown(cls, name, "attribute")


def _is_no_number(base: type, name: str) -> bool:
    if name in vars(base):
        return type(vars(base)[name]) not in (int, float, type(None))
    annotation = vars(base).get("__annotations__", {}).get(name, int)
    return annotation not in (int, float, "int", "float")


def _inherited(cls: type) -> set[str]:
    bodies = [vars(base) for base in cls.__mro__[1:]]
    return {name for body in bodies for name in (*body, *body.get("__annotations__", ())) if name[0] != "_"}


def _new_names(cls: type) -> Iterator[tuple[str, object]]:
    known = _inherited(cls)
    return ((name, value) for name, value in vars(cls).items() if name[0] != "_" and name not in known)


def _arguments(function: Callable[..., object]) -> tuple[str, ...]:
    return function.__code__.co_varnames[: function.__code__.co_argcount]


def _nearest(cls: type, name: str, likeness: float) -> str | None:
    return next(iter(get_close_matches(name, sorted(_inherited(cls)), 1, likeness)), None)


def _unknown(cls: type, name: str, what: str, advice: str = "") -> TypeError:
    guess = _nearest(cls, name, 0.6)
    hint = f' Did you mean "{guess}"?' if guess else ""
    return TypeError(f'{cls.__name__}: there is no {what} "{name}".{hint}{advice}')
