"""A monster as it is built, before any game."""

import msgspec


class Purchase(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One enhancement, bought once."""

    enhancement: str  # its slug
    choice: str = ""  # the slug of what it applies to, where it needs one
    label: str = ""  # the builder's own name for it


class Design(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    distance: int
    strength: int
    dexterity: int
    toughness: int
    wounds: int
    natural_attacks: int
    kingdom: str = ""
    enhancements: tuple[Purchase, ...] = ()
    description: str = ""

    def has(self, slug: str) -> bool:
        return any(purchase.enhancement == slug for purchase in self.enhancements)
