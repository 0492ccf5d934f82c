"""Describes a flat struct's fields for a form, so that the page needs no copy of them."""

from typing import Literal

import msgspec
from msgspec import inspect


class FormField(msgspec.Struct):
    name: str
    help: str
    kind: Literal["text", "whole", "number", "one", "many"]
    choices: list[str]


def form_fields(shape: type) -> list[FormField]:
    info = inspect.type_info(shape)
    assert isinstance(info, inspect.StructType)
    return [_field(field.name, field.type, "") for field in info.fields]


def _field(name: str, info: inspect.Type, help: str) -> FormField:
    match info:
        case inspect.Metadata():
            return _field(name, info.type, (info.extra_json_schema or {}).get("description", help))
        case inspect.UnionType():  # with None, which an empty field stands for
            return _field(name, info.types[0], help)
        case inspect.VarTupleType():
            return FormField(name, help, "many", _field(name, info.item_type, help).choices)
        case inspect.LiteralType():
            return FormField(name, help, "one", list(map(str, info.values)))
        case inspect.IntType():
            return FormField(name, help, "whole", [])
        case inspect.FloatType():
            return FormField(name, help, "number", [])
    return FormField(name, help, "text", [])
