"""Fits parsed data to a typed shape, and says in a player's words where it does not fit.

A struct that stands in a list may have a static method `called(items, index)`, which names one of them as the
screen does. An entry of a tuple is named by the `title` of its `Meta`.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from .errors import InvalidInput, quoted, unknown

T = TypeVar("T")
_STEP = re.compile(r"\.(\w+)|\[(\d+)\]|\[\.\.\.\]")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_LISTS = (inspect.CollectionType, inspect.TupleType)
_TABLES = (inspect.StructType, inspect.DictType)
_SCALARS = {inspect.IntType: int, inspect.FloatType: float, inspect.BoolType: bool}
_info: Callable[[Any], inspect.Type] = lru_cache(maxsize=256)(inspect.type_info)
_UNSEEN = object()  # msgspec does not say which key of a dict is at fault


def convert(
    data: object, shape: type[T], place: str, dec_hook: Callable[[type, Any], Any] | None = None
) -> T:
    """`data` as a typed value, or an error that says what is wrong and where."""
    try:
        return msgspec.convert(data, shape, dec_hook=dec_hook)
    except msgspec.ValidationError as error:
        raise InvalidInput(_explained(str(error), data, _info(shape), place)) from None
    except RecursionError:
        raise InvalidInput(f"{place}: The data is nested too deeply.") from None
    except UnicodeError:
        raise InvalidInput(f"{place}: Some text holds only half of a character.") from None
    except OverflowError:
        raise InvalidInput(f"{place}: A number is far too large.") from None


def fit(data: object, shape: type[T], place: str) -> T:
    """As `convert`, for what a person typed."""
    return convert(tidy(data, shape, place), shape, place)


def fit_key(key: str, value: object, shape: type[T], place: str) -> T:
    """As `fit`, for the value of one key."""
    value = tidy(value, shape, place)
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise InvalidInput(_explained(str(error), value, _info(shape), place, key)) from None


def tidy(data: object, shape: object, place: str) -> Any:
    """The same data with keys and choices spelt as `shape` has them, and numbers out of their quotes."""
    return _tidied(data, _info(shape), place)


def plain_keys(table: Mapping[Any, Any], place: str, known: Iterable[str] = ()) -> dict[str, Any]:
    """With each key in small letters, or spelt as the `known` key that it stands for."""
    spellings = {_squashed(key): key for key in known}
    found: dict[str, Any] = {}
    for key, value in table.items():
        plain = spellings.get(_squashed(str(key)), str(key).strip().lower())
        if plain in found:
            raise InvalidInput(f"{place}: The key {quoted(plain)} is given twice.")
        found[plain] = value
    return found


def given(item: object, key: str) -> Any:
    """A value of a struct, or of the table that was meant to become one."""
    return item.get(key) if isinstance(item, Mapping) else getattr(item, key, None)


def numbered(noun: str, items: Sequence[object], index: int, key: str = "name") -> str:
    """As in 'building 3 ("Old Mill")'."""
    name = given(items[index], key)
    return f"{noun} {index + 1}" + (f" ({quoted(name, 40)})" if name and isinstance(name, str) else "")


def _squashed(word: str) -> str:
    return re.sub(r"[\s_-]+", "", word).casefold()


def _choices(info: inspect.Type) -> list[inspect.Type]:
    """The plain types that a value may have."""
    if isinstance(info, inspect.Metadata):
        return _choices(info.type)
    if isinstance(info, inspect.UnionType):
        return [choice for each in info.types for choice in _choices(each)]
    return [info]


def _one(info: inspect.Type, kinds: Any) -> Any:
    return next((choice for choice in _choices(info) if isinstance(choice, kinds)), None)


def _inner(info: inspect.Type, step: str | int | None) -> inspect.Type:
    """The type of a key, of an entry of a list, or with no step, of a dict's values."""
    outer = _one(info, _LISTS if isinstance(step, int) else _TABLES)
    inner: dict[Any, inspect.Type] = {}
    if isinstance(outer, inspect.StructType):
        inner = {field.encode_name: field.type for field in outer.fields}
    elif isinstance(outer, inspect.TupleType):
        inner = dict(enumerate(outer.item_types))
    elif isinstance(outer, inspect.DictType):
        return outer.value_type
    elif isinstance(outer, inspect.CollectionType):
        return outer.item_type
    return inner.get(step, inspect.AnyType())


def _tidied(value: Any, info: inspect.Type, place: str) -> Any:
    if isinstance(value, Mapping) and (table := _one(info, _TABLES)):
        if isinstance(table, inspect.StructType):
            value = plain_keys(value, place, (field.encode_name for field in table.fields))
        return {key: _tidied(each, _inner(info, str(key)), place) for key, each in value.items()}
    if isinstance(value, list | tuple) and (listed := _one(info, _LISTS)):
        if len(value) > (getattr(listed, "max_length", None) or len(value)):
            return value
        return [_tidied(each, _inner(info, index), place) for index, each in enumerate(value)]
    if isinstance(value, str) and not _one(info, inspect.StrType):
        if literal := _one(info, inspect.LiteralType):
            return next((each for each in literal.values if _squashed(str(each)) == _squashed(value)), value)
        word = value.strip().lower().removeprefix("+").replace("\u2212", "-")
        return _scalar(word.replace(",", "") if _THOUSANDS.fullmatch(word) else word, info, value)
    if isinstance(value, float) and not _one(info, inspect.FloatType):
        return _scalar(value, info, value)
    return value


def _scalar(word: object, info: inspect.Type, otherwise: object) -> object:
    for kind, plain in _SCALARS.items():
        if _one(info, kind):
            with suppress(msgspec.ValidationError, UnicodeError):
                return msgspec.convert(word, plain, strict=False)
    return otherwise


def _explained(message: str, value: Any, info: inspect.Type, place: str, key: str = "") -> str:
    """Takes only the path and the kind of fault from msgspec's message. The words come from the type."""
    cause, path = message, ""
    if found := re.fullmatch(r"(.*) - at (?:`key` in )?`\$([\w.\[\]]*)`", message, re.DOTALL):
        cause, path = found[1], found[2]
    names = [key] if key else []
    for field, index in _STEP.findall(path):
        step = field or (int(index) if index else None)
        info = _inner(info, step)
        if isinstance(step, int):
            names[-1:] = [_entry(names[-1] if names else "the list", value, step, info)]
            value = value[step] if isinstance(value, list | tuple) else _UNSEEN
        else:
            names.append(step or "each entry")
            value = given(value, step) if step and value is not _UNSEEN else _UNSEEN
    where = ": ".join([place, *names])
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        struct = _one(info, inspect.StructType)
        return (
            f"{where}: {unknown('key', found[1], [f.encode_name for f in struct.fields] if struct else [])}"
        )
    if found := re.fullmatch(r"Object missing required field `(.*)`", cause):
        return f'{where}: The key "{found[1]}" is missing. It must be {_wanted(_inner(info, found[1]))}.'
    if isinstance(value, str) and (literal := _one(info, inspect.LiteralType)):
        return f"{where}: {unknown('choice', value, map(str, literal.values))}"
    if "`key` in" in message:
        return f"{where}: Each key must be text."
    if not (wanted := _wanted(info)) or not cause.startswith(("Expected", "Invalid", "Number")):
        return f"{where}: {cause.replace('`', '').rstrip('.')}."
    instead = "" if value is _UNSEEN else f", not {_shown(value)}"
    return f"{where}{'' if names else ': this'} must be {wanted}{instead}."


def _entry(key: str, items: object, index: int, info: inspect.Type) -> str:
    struct = _one(info, inspect.StructType)
    if struct and hasattr(struct.cls, "called") and isinstance(items, list | tuple):
        return str(struct.cls.called(items, index))
    title = (info.extra_json_schema or {}).get("title") if isinstance(info, inspect.Metadata) else None
    return f"{key} ({title})" if title else f"entry {index + 1} of {key}"


def _wanted(info: inspect.Type) -> str:
    return " or ".join(dict.fromkeys(filter(None, map(_described, _choices(info)))))


def _described(info: inspect.Type) -> str:
    match info:
        case inspect.IntType():
            low = info.ge if info.gt is None else info.gt + 1
            return "a whole number" + _range(low, info.le if info.lt is None else info.lt - 1)
        case inspect.FloatType():
            if info.gt is not None:
                return f"a number above {info.gt:g}" + (f", up to {info.le:g}" if info.le else "")
            return "a number" + _range(info.ge, info.le)
        case inspect.BoolType():
            return "true or false"
        case inspect.StrType():
            return "text" + _range(info.min_length, info.max_length, " characters")
        case inspect.BytesType():
            return "a file's contents in base 64"
        case inspect.LiteralType():
            return " or ".join(map(_shown, info.values))
        case inspect.TupleType():
            return f"a list of {len(info.item_types)} values in square brackets"
        case inspect.CollectionType():
            return "a list" + (_range(info.min_length, info.max_length, " entries") or " in square brackets")
        case inspect.StructType() | inspect.DictType():
            return "a table of keys and values"
    return ""


def _range(low: float | None, high: float | None, unit: str = "") -> str:
    least, most = (None if limit is None else f"{limit:,.15g}" for limit in (low, high))
    if least and most:
        return f" {'of' if unit else 'from'} {least} to {most}{unit}"
    return f" of at least {least}{unit}" if least else f" of at most {most}{unit}" if most else ""


def _shown(value: object) -> str:
    match value:
        case str():
            return quoted(value) if len(value) <= 40 else f"{len(value):,} characters"
        case bool():
            return str(value).lower()
        case int() | float():
            return "a number so large" if abs(value) >= 1e15 else f"{value:,.15g}"
        case list() | tuple():
            return f"a list of {len(value):,}"
        case Mapping():
            return "a table"
    return "empty" if value is None else f"a {type(value).__name__}"
