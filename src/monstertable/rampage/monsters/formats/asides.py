"""Knows what people put around and between their monsters: headings, totals, talk and struck-out words."""

import re

from ....engine.errors import quoted
from ..vocabulary import WORD
from .tokens import CROSSES, DASHES, MARKUP

_UNSEEN = {
    **dict.fromkeys("\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u202f\u200b\u2060\ufeff\x1a", " "),
}
_TICKED = re.compile(r"^[-*> \t]*+(?:\[[x✓]\]|[☑☒✅✓✔])", re.IGNORECASE | re.MULTILINE)
_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]m)?"
_SKIPPED = (
    r'(?<!\\)"(?:[^"\\\n]|\\.)*+"'  # quoted text is taken exactly
    r"|(?<!~)~~(?P<tildes>[^\s~][^~]*+)(?<=\S)~~(?!~)"
    r"|[\[<](?P<tag>s|del|strike)[\]>](?P<tagged>(?:(?![\[<]/?(?:s|del|strike)[\]>])[\s\S])*+)[\[<]/(?P=tag)[\]>]"
    r"|(?P<crossed>(?:.[\u0335\u0336])++)"
    r"|^[ \t]*+//(?P<comment>.*)"
    rf"|^[-*> \t]*+[{CROSSES}]\ufe0f? ?(?P<refused>[^\n{CROSSES}]++)$"
    rf"|^(?P<stamp>\[[\d/., ]{{0,12}}{_CLOCK}[\d/., ]{{0,12}}\]\s[^:\n]{{1,40}}:"
    rf"|[^\n:]{{1,40}}\s[-{DASHES}]\s(?:(?:today|yesterday)\sat\s|[\d/.]{{6,10}},?\s)?{_CLOCK}[^\S\n]*+$)"
    rf"|(?P<unseen>[{''.join(_UNSEEN)}])"
)
_STRUCK = re.compile(_SKIPPED, re.IGNORECASE | re.MULTILINE)
_STRUCK_OR_UNTICKED = re.compile(rf"{_SKIPPED}|^[-*> \t]*+(?:\[ \]|[☐⬜]) ?(?P<unticked>.+)", _STRUCK.flags)
_SIGN_OFF = re.compile(
    r"(?i:thanks(?! to)|thank you|cheers|(?:kind |best )?regards|best wishes|good luck|have fun|let me know"
    r"|sent from|posted (?:by|on|at|in)|last edited|edit(?:ed)?:|p\.?s\.?:? |page \d|©|copyright"
    r"|https?://|www\.|(?:all the )?best,|sincerely"
    r"|\d+ ?(?:points?|pts) (?:left|spare|to spare|remaining|unspent|unused))"
    r"|(?i:(?:(?:list |roster )?(?:made|built|created|generated|exported|printed) (?:with|using|via|by)|by) )"
    r"(?:[A-Z]\S*|\S+\.\w\S*)(?: [^a-z\s]\S*| v\d\S*| on| at){0,6}$"
)
_TALK = re.compile(
    r"\bI\b|(?i:\b(?:my|me|we|our|you|your|here(?: is| are|['\u2019]s)|thoughts|feedback|comments|list)\b)"
)
_AMENDMENT = re.compile(r"edit(?:ed)?:", re.IGNORECASE)
_SIDE = re.compile(
    r"(?:(?:the )?(?:attackers?|defenders?|invaders|allies|enemies|reserves|reinforcements)|vs\.?|versus"
    r"|(?:team|side|player|wave) \w{1,12}|\w{1,12} (?:team|side))(?:\W+\d+ ?(?:points|pts))?",
    re.IGNORECASE,
)
_EPITHET = re.compile(r'["“][^"“”]+["”]$|(?i:a\.?k\.?a\b|also known as )')
_ABOUT_ONE = re.compile(r"\b(?:it|its|he|him|his|she|her)\b", re.IGNORECASE)
_MARKED = re.compile(r"\s*(?:#+\s|==|\+\+|--+\s*\w|~~+\s)|.*:[\s*_]*$", re.DOTALL)
_OF_A_LIST = {"grand", "list", "army", "team", "force", "roster", "overall", "combined", "sub", "subtotal"}
_OF_A_TOTAL = {"total", "subtotal", "sum", "points", "point", "pts", "pt", "cost"}
_IN_A_TOTAL = {*_OF_A_LIST, *_OF_A_TOTAL, "used", "spent", "value", "of", "out", "in", "all"}
_VERSION = re.compile(
    r"\d|^[^A-Z]|\b(?:[IVX]+|[A-Z])\b"
    r"|(?i:\b(?:mk|mark|ver|version|the|new|old|alt|copy|revised|original|variant|draft|wip|jr|sr)\b)"
)


def without_struck(text: str) -> tuple[str, list[tuple[int, str]]]:
    """The text with blanks of the same length for what is struck out, and a note on each piece, by line."""
    pieces: list[tuple[int, str]] = []
    line, counted = 1, 0

    def blanked(found: re.Match[str]) -> str:
        nonlocal line, counted
        if found["unseen"]:
            line += _UNSEEN[found[0]] == "\n"
            return _UNSEEN[found[0]]
        kind = found.lastgroup
        if not (kind and found[kind]):
            return found[0]
        words = quoted(found[kind][:: 2 if kind == "crossed" else 1].strip(), 60)
        reason = {"stamp": "heads a message", "unticked": "is not ticked"}.get(kind, "is struck out")
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        pieces.append((line, f"{words} {reason}, and was skipped."))
        return re.sub(r".", " ", found[0])

    return (_STRUCK_OR_UNTICKED if _TICKED.search(text) else _STRUCK).sub(blanked, text), pieces


def _bare(text: str) -> str:
    return " ".join(re.sub(MARKUP, "", text[:500], flags=re.IGNORECASE).split()).strip(
        f" \t*_>~([-{DASHES})]"
    )


def is_sign_off(text: str) -> bool:
    """A signature, a credit, a link or a page number."""
    return bool(_SIGN_OFF.match(_bare(text)))


def is_amendment(text: str) -> bool:
    """Whether the writer has added that something above is different now."""
    return bool(_AMENDMENT.match(_bare(text)))


def is_side(text: str) -> bool:
    """Whether it is a team's heading by its words alone."""
    return bool(_SIDE.fullmatch(_bare(text)))


def is_epithet(text: str) -> bool:
    """As may stand under a name: a few words in quotes, or an alias."""
    return bool(_EPITHET.match(_bare(text)))


def is_talk(text: str) -> bool:
    """Whether the writer is speaking to the reader."""
    return bool(_TALK.search(text))


def is_about(text: str, name: str) -> bool:
    """Whether it speaks of the monster of that name."""
    words = {word for word in WORD.findall(name.casefold()) if word != "the" and not word.isdigit()}
    return bool(_ABOUT_ONE.search(text)) or not words.isdisjoint(WORD.findall(text.casefold()))


def is_story_of(text: str, name: str) -> bool:
    return is_about(text, name) and not is_talk(text)


def is_marked(text: str) -> bool:
    """As a heading: with #, == or the like before it, or a colon after it."""
    return bool(_MARKED.match(text))


def total_in(text: str) -> tuple[int, bool] | None:
    """For a line that gives only a total of points: the total, and whether it says that it is a list's."""
    plain, counts = re.subn(r"\d+ (?:monsters?|models?)", "", _bare(text).lower())
    words, number = set(re.findall(r"[^\W\d_]+", plain)), re.search(r"[0-9][0-9,.]*", plain)
    if not (number and words <= _IN_A_TOTAL and words & _OF_A_TOTAL) or len(number[0]) > 6:
        return None
    digits = re.sub(r"[,.](?:0{0,2}$)?", "", number[0])
    return int(digits), bool(counts or words & _OF_A_LIST)


def is_version(words: str) -> bool:
    """Whether words in brackets tell one monster from its namesakes, as "1974" and "Mk II" do."""
    return bool(_VERSION.search(words))
