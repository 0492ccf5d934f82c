"""What a rule remembers on one of its effects. Each rule declares a struct for that, beside itself."""

from typing import Any

import msgspec

_KINDS: dict[object, type["Memo"]] = {}


class AnyMemo:
    """No struct, so that a decoder leaves it to `decode_memo`. The kinds are not known in advance."""

    __slots__ = ()


class Memo(AnyMemo, msgspec.Struct, tag_field="type"):
    """A subclass gives a `tag`, which records store, and a default for every field."""

    def __init_subclass__(cls, **options: Any) -> None:
        _KINDS.clear()


def decode_memo(kind: type, stored: Any) -> Memo:
    """A `dec_hook` for msgspec."""
    if not _KINDS:
        _KINDS.update({each.__struct_config__.tag: each for each in Memo.__subclasses__()})
    if not isinstance(stored, dict) or stored.get("type") not in _KINDS:
        raise ValueError("This is no rule's memo")
    return msgspec.convert(stored, _KINDS[stored["type"]])
