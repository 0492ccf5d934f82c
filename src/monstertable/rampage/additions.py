"""Adds a rules file's new enhancements to a ruleset, and refuses names that could be misread."""

from dataclasses import replace

from ..engine.decision import CONCEDE, PASS
from ..engine.errors import InvalidInput
from .enhancements.house import rule_for
from .model.declaration import Category, slugify
from .model.design import Design, Purchase
from .model.new_enhancement import NewEnhancement
from .model.ruleset import Ruleset
from .monsters.formats.reading import read_monsters
from .monsters.formats.tokens import Filler, Kingdom, label_of, scan
from .monsters.formats.writing import export
from .monsters.vocabulary import squash, vocabulary
from .rules.core.action import Action

_MOVE_WORDS = (PASS, CONCEDE, "use", "natural")


def with_new(standard: Ruleset, added: tuple[NewEnhancement, ...], place: str) -> Ruleset:
    """A new enhancement can stand in for a built-in enhancement, but for no other entry."""
    declarations = dict(standard.declarations)
    for index, new in enumerate(added):
        if (entry := declarations.get(new.slug)) and entry.category is not Category.ENHANCEMENT:
            raise _taken(place, index, new, f"{entry.name} in the rulebook")
        declarations[new.slug] = rule_for(new)
    return replace(standard, declarations=dict(sorted(declarations.items())), new_enhancements=added)


def check_names(standard: Ruleset, ruleset: Ruleset, place: str) -> None:
    """Each name must mean one thing, in a move and on a monster's sheet."""
    taken = {word: f'the word "{word}" in moves' for word in _MOVE_WORDS}
    for entry in standard.declarations.values():
        verbs = entry.verb.split()[-1:] if isinstance(entry, Action) else []
        # A goal's name is only ever read as a goal's, so an enhancement may be called Ambush too.
        names = () if entry.category is Category.GOAL else (entry.name, *entry.aliases)
        for name in (entry.slug, *names, *verbs):
            taken.setdefault(squash(name), f"{entry.name} in the rulebook")
    for index, new in enumerate(ruleset.new_enhancements):
        forms = squash(new.name), squash(slugify(new.name))
        for form in forms:
            if built_in := vocabulary(standard).find(form):
                raise _taken(place, index, new, f"{built_in.name} in the rulebook")
            if form in taken:
                raise _taken(place, index, new, taken[form])
        taken |= dict.fromkeys(forms, NewEnhancement.called(ruleset.new_enhancements, index))
    for index, new in enumerate(ruleset.new_enhancements):
        if _is_sheet_word(new.name, standard) or not _reads_back(new, ruleset):
            raise _taken(place, index, new, "the other words on a monster's sheet")


def _is_sheet_word(name: str, standard: Ruleset) -> bool:
    """A label such as "Strength", a kingdom, or a word such as "none"."""
    tokens = scan(name, vocabulary(standard))
    return bool(label_of(name)) or all(isinstance(token, Filler | Kingdom) for token in tokens)


def _reads_back(new: NewEnhancement, ruleset: Ruleset) -> bool:
    design = Design("?", 2, 2, 2, 2, 5, 1, "Deity", (Purchase(new.slug),), "It waits.")
    try:
        readings = read_monsters(export([design], "text", ruleset), "", ruleset)
    except InvalidInput:
        return False
    return [reading.design for reading in readings] == [design]


def _taken(place: str, index: int, new: NewEnhancement, other: str) -> InvalidInput:
    return InvalidInput(
        f'{place}: Enhancement {index + 1}: The name "{new.name}" clashes with {other}.'
        f' Choose another, such as "House {new.name}".'
    )
