"""A monster as it is built, before any game."""

import msgspec

from .sizes import NORMAL


class Purchase(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One enhancement, bought once."""

    enhancement: str  # its slug
    choice: str = ""  # the slug of what it applies to, where it needs one
    label: str = ""  # the builder's own name for it


class Unit(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One unit of a military force."""

    kind: str  # its slug
    damage_type: str = ""


class Design(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A monster, a swarm of `members`, or a military force, which has `units` and leaves the numbers at 0."""

    name: str
    distance: int = 0
    strength: int = 0
    dexterity: int = 0
    toughness: int = 0
    wounds: int = 0
    natural_attacks: int = 0
    kingdom: str = ""
    enhancements: tuple[Purchase, ...] = ()
    description: str = ""
    size: str = NORMAL
    members: int = 1
    combined_size: str = NORMAL  # of a swarm once it has merged
    units: tuple[Unit, ...] = ()
    experience: int = 0  # raises its point limit
    colour: str = ""  # like "#aa3322"; only the screen uses this and the next
    figure: str = ""  # one word for the shape that it is drawn as

    def has(self, slug: str) -> bool:
        return any(purchase.enhancement == slug for purchase in self.enhancements)
