"""The optional rule that the Hand Held enhancement comes from."""

from monstertable.rampage.rules import STATED, Category, Rule, declare


@declare(Category.OPTION, "Handheld Weapons", STATED, slug="handheld")
class HandheldWeapons(Rule):
    """An atomic enhancement may be bought as an item with power of its own, which an enemy can knock away and
    destroy. See Hand Held, Disarm and Pick Up."""

    rulings = ("These rules apply whenever a monster has a Hand Held item, whether or not this is chosen.",)
