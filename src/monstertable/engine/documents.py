"""Parses TOML and JSON as people paste them."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

import tomli

from .errors import InvalidInput, quoted
from .shapes import plain_keys

FENCE = re.compile(r"\s*+(?:(?:```++|~~~++)[\w-]*+|\[/?code\])\s*+", re.IGNORECASE)
_TOML_LINE = re.compile(r"\s*(?:[\w.\"'-]+\s*=|\[.*\]\s*$)")
_BOOLEAN = re.compile(r"(?m)(?<=[=:])\s*(?:True|TRUE|False|FALSE)(?=\s*(?:[,}#]|$))")
_JSON_OBJECT = re.compile(r"(?:\s|//.*)*+\{")
_JSON_TEXT = r'("(?:[^"\\\n]|\\.)*+"?)'
_JSON_SLIPS = [re.compile(rf"{_JSON_TEXT}|{slip}") for slip in ("//.*", r",(?=\s*+[\]}])")]
_SLIPS: tuple[Callable[[str], str], ...] = (  # each is mended only if the text does not parse with it
    lambda text: text.replace("\xa0", " "),
    lambda text: _BOOLEAN.sub(lambda word: word[0].lower(), text),
    lambda text: re.sub("[“”„]", '"', text),
    lambda text: re.sub("[\u2018\u2019]", "'", text),
)


def parse_table(text: str, place: str) -> dict[str, Any]:
    """The keys and values of a TOML or JSON document. The keys at the top are in small letters."""
    refusal = None
    for attempt in _mended(text):
        try:
            return plain_keys(_table(attempt, place), place)
        except InvalidInput as error:
            refusal = error
    assert refusal
    raise refusal


def unfenced(text: str) -> str:
    """What a chat's code fences hold, in the same place. Of the talk around them, only keys stay."""
    lines, inside = text.split("\n"), False
    if not any(map(FENCE.fullmatch, lines)):
        return text
    for index, line in enumerate(lines):
        if FENCE.fullmatch(line):
            lines[index], inside = " " * len(line), not inside
        elif not (inside or _TOML_LINE.match(line)):
            lines[index] = " " * len(line)
    return "\n".join(lines)


def parse_json(text: str, place: str, *, numbers_as_text: bool = False) -> Any:
    """By the standard parser, since it gives the line of a fault and lets us see a repeated key."""

    def table(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found: dict[str, object] = {}
        for key, value in pairs:
            if found.setdefault(key, value) is not value:
                raise InvalidInput(f"{place}: The key {quoted(key)} is given twice in one object.")
        return found

    for slip in _JSON_SLIPS:  # comments, and a comma after the last value
        text = slip.sub(lambda found: found[1] or " " * len(found[0]), text)
    number = str if numbers_as_text else None
    try:
        data = json.loads(
            text, object_pairs_hook=table, parse_int=number, parse_float=number, parse_constant=str
        )
        json.dumps(data, ensure_ascii=False).encode()
    except InvalidInput:
        raise
    except UnicodeError:
        raise InvalidInput(f"{place}: A \\u escape stands for only half of a character.") from None
    except json.JSONDecodeError as error:
        raise _unreadable("JSON", error.msg, text, error.lineno, place) from None
    except ValueError:
        raise InvalidInput(f"{place}: A number is far too large.") from None
    except RecursionError:
        raise InvalidInput(f"{place}: The data is nested too deeply.") from None
    return data


def _mended(text: str) -> Iterator[str]:
    yield text
    for mend in (unfenced, *_SLIPS):
        if (mended := mend(text)) != text and mended.strip():
            yield (text := mended)


def _table(text: str, place: str) -> dict[str, Any]:
    if _JSON_OBJECT.match(text):
        return dict(parse_json(text, place))
    try:
        return tomli.loads(text)  # unlike tomllib, it limits the parts of a key
    except tomli.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        line = re.match(r"line (\d+)", where)
        number = int(line[1]) if line else text.rstrip().count("\n") + 1
        raise _unreadable("TOML", cause, text, number, place) from None
    except ValueError:
        raise InvalidInput(f"{place}: A number is far too large.") from None
    except (RecursionError, MemoryError):
        raise InvalidInput(f"{place}: The data is nested too deeply.") from None


_ADVICE = {  # by how the parser's own message begins
    "Invalid value": "A value is a number, true, false, or text in quotes.",
    "Expecting value": "A value is a number, true, false, or text in double quotes.",
    "Expected '='": "Each line is a key with no spaces in it, then =, then its value.",
    "Invalid statement": "Each line is a key with no spaces in it, then =, then its value.",
    "Expected newline": "Something follows the value. Write a number with no commas or units.",
    "Cannot overwrite": "This key is given twice.",
    "Cannot declare": "This heading is given twice.",
    "Duplicate": "A key is given twice.",
    "Illegal character '\\n'": "A quote is not closed.",
    "Unterminated string": "A quote is not closed.",
    "Invalid control character": "A quote is not closed, or it holds a tab.",
    "Unescaped": "Write a backslash twice.",
    "Invalid \\escape": "Write a backslash twice.",
    "Unclosed": "A comma or a closing bracket is missing.",
    "Expected ']": "A closing bracket is missing.",
    "Expecting ','": "A comma or a closing bracket is missing before this.",
    "Expecting ':'": "A colon is missing after a key.",
    "Expecting property name": "Each key is in double quotes.",
    "Extra data": "Something follows the last closing bracket.",
}


def _unreadable(language: str, cause: str, text: str, number: int, place: str) -> InvalidInput:
    advice = next((advice for start, advice in _ADVICE.items() if cause.startswith(start)), f"{cause}.")
    line = text.split("\n", number)[number - 1].strip()
    shown = f" It reads: {line[:80]}" if line else ""
    return InvalidInput(f"{place}: line {number}: This is not valid {language}. {advice}{shown}")
