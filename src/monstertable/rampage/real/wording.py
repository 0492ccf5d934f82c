"""The rules' sentences, as they are said where there are no coordinates."""

import re

from ..field.geometry import GRAIN

_POINT = r"-?[0-9]+(?:\.[0-9]+)?,-?[0-9]+(?:\.[0-9]+)?"
_CHANGES = [
    (re.compile(pattern), words)
    for pattern, words in (
        (rf" lies at {_POINT}", " is put down"),
        (rf" (?:at|to) {_POINT}", ""),
        (r' is (?:inf|[0-9.]+)" away', " is too far away"),
        (r'jump inf" to', "jump to"),
        (r'jump (?=[0-9.]+" to)', "jump up to "),
    )
]


def spoken(text: str) -> str:
    for pattern, words in _CHANGES:
        text = pattern.sub(words, text)
    return text


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def length(inches: float) -> str:
    """To a tenth, unless it is so many quarters."""
    return f'{round(inches, 1) if inches % 0.25 else inches:g}"'


def near(inches: float) -> str:
    return f"within {length(inches)} of" if inches > GRAIN else "touching"


def on_the_clock(degrees: float) -> str:
    """North is 12 o'clock."""
    hour, half = divmod(round((90 - degrees) % 360 / 15), 2)
    hour = hour % 12 or 12
    return f"towards half past {hour}" if half else f"towards {hour} o'clock"
