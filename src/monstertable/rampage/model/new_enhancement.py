"""An enhancement that a rules file declares as data: one `[[new_enhancements]]` table."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from ...engine.errors import InvalidInput
from ...engine.shapes import fit, numbered
from .declaration import slugify

KEY = "new_enhancements"
MAX_NEW = 50

AttackShape = Literal["single", "spray", "area", "natural"]
Rider = Literal["knockdown", "knockdown-check", "knockback", "paralysis"]
Scope = Literal["all", "natural", "ranged"]

ATTACK_KEYS = ("range", "shape", "wounds", "modifier", "toughness_modifier", "shots", "riders")
STATISTIC_KEYS = ("distance", "strength", "dexterity", "toughness", "natural_attacks")
TRAIT_KEYS = ("own_attacks", "attacks_on_it", "applies_to", *STATISTIC_KEYS)


def _change(text: str) -> Meta:
    return Meta(ge=-10, le=10, description=text)


class NewEnhancement(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An attack, or a trait that changes modifiers and statistics, or only a name with a price."""

    name: Annotated[str, Meta(max_length=40, description="Latin letters, digits, spaces, - and '.")]
    points: Annotated[int, Meta(ge=-500, le=500, description="What it costs to buy.")]
    energy: Annotated[
        Annotated[int, Meta(ge=0, le=20)] | None,
        Meta(description="The atomic power that each use costs. Without it, the enhancement is physical."),
    ] = None
    text: Annotated[
        str, Meta(max_length=2000, description="Its rule text. Without it, one is written from the numbers.")
    ] = ""

    range: Annotated[
        Annotated[float, Meta(gt=0, le=120)] | None,
        Meta(description="The range in inches, which makes it a ranged attack."),
    ] = None
    shape: Annotated[
        AttackShape | None,
        Meta(description="One target (the default), a spray, everything in range, or a natural attack."),
    ] = None
    wounds: Annotated[
        Annotated[int, Meta(ge=0, le=20)] | None,
        Meta(description="Wounds for each hit. Without it, 1, or a natural attack's usual wounds."),
    ] = None
    modifier: Annotated[int, _change("Added to this attack's target number. Plus is harder.")] = 0
    toughness_modifier: Annotated[int, _change("Added to a figure's Toughness against this attack.")] = 0
    shots: Annotated[int, Meta(ge=1, le=10, description="Rolls to hit on each target.")] = 1
    riders: Annotated[
        tuple[Rider, ...], Meta(max_length=4, description="What else happens to a figure that is hit.")
    ] = ()

    own_attacks: Annotated[int, _change("Added to the target number of its owner's attacks.")] = 0
    attacks_on_it: Annotated[int, _change("Added to the target number of attacks on its owner.")] = 0
    applies_to: Annotated[Scope, Meta(description="The attacks that those two modifiers count for.")] = "all"
    distance: Annotated[int, _change("Added to its owner's Distance.")] = 0
    strength: Annotated[int, _change("Added to its owner's Strength.")] = 0
    dexterity: Annotated[int, _change("Added to its owner's Dexterity.")] = 0
    toughness: Annotated[int, _change("Added to its owner's Toughness.")] = 0
    natural_attacks: Annotated[int, _change("Added to its owner's Natural Attacks.")] = 0

    @staticmethod
    def called(tables: Sequence[object], index: int) -> str:
        return numbered("Enhancement", tables, index)

    @property
    def slug(self) -> str:
        return slugify(self.name)

    @property
    def enforced(self) -> bool:
        """Whether it does anything in play."""
        return bool(self.given(ATTACK_KEYS + TRAIT_KEYS))

    def given(self, keys: tuple[str, ...]) -> list[str]:
        """Those of `keys` that differ from their defaults."""
        plain = NewEnhancement("", 0)
        return [key for key in keys if getattr(self, key) != getattr(plain, key)]


def read_new(tables: object, place: str) -> tuple[NewEnhancement, ...]:
    """The tables under `KEY`, each checked by itself."""
    if not isinstance(tables, list | tuple):
        raise InvalidInput(f"{place}: {KEY} is a list of tables. Begin each one with [[{KEY}]].")
    if len(tables) > MAX_NEW:
        raise InvalidInput(f"{place}: {KEY}: there may be {MAX_NEW} at most, not {len(tables)}.")
    return tuple(
        _read(table, f"{place}: {NewEnhancement.called(tables, index)}") for index, table in enumerate(tables)
    )


def _read(table: object, place: str) -> NewEnhancement:
    if isinstance(table, NewEnhancement):
        table = msgspec.to_builtins(table)  # so that its limits are checked too
    new = fit(table, NewEnhancement, place)
    name = unicodedata.normalize("NFC", " ".join(new.name.split()))
    new = msgspec.structs.replace(new, name=name, text=" ".join(new.text.split()))
    if fault := next(_faults(new), None):
        raise InvalidInput(f"{place}: {fault}")
    return new


def _faults(new: NewEnhancement) -> Iterator[str]:
    latin = all(c in " -'\u20190123456789" or unicodedata.name(c, "").startswith("LATIN") for c in new.name)
    if not (latin and re.search("[a-z]", new.slug) and new.name[0].isalnum() and new.name[-1].isalnum()):
        yield (
            f'name: "{new.name}" cannot be typed in a move. Use Latin letters and digits, with spaces,'
            ' hyphens or apostrophes between them, as in "Frost Breath". Its text may be in any script.'
        )
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in new.text):
        yield "text: it cannot hold characters that do not print."
    attack, trait = new.given(ATTACK_KEYS), new.given(TRAIT_KEYS)
    if attack and trait:
        yield (
            f"{attack[0]} belongs to an attack, and {trait[0]} to a passive or defensive enhancement."
            " Declare one of each."
        )
    if new.shape == "natural" and new.range:
        yield "range: a natural attack has the reach of its owner. Leave out range, or change the shape."
    if attack and new.shape != "natural" and not new.range:
        yield f'{attack[0]} makes this an attack, so it needs a range, or shape = "natural".'
    if len(set(new.riders)) < len(new.riders):
        yield "riders: give each rider once."
    if new.wounds == 0 and not new.riders:
        yield "wounds: an attack with 0 wounds needs a rider, or it does nothing."
    if new.applies_to != "all" and not (new.own_attacks or new.attacks_on_it):
        yield "applies_to: it limits own_attacks and attacks_on_it, and neither is given."
