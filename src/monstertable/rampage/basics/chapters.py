"""The rulebook's chapters on the core rules, and its kingdoms. Their numbers are the settings."""

from monstertable.rampage.rules import HOUSE, INFERRED, STATED, Category, Declaration, declare


@declare(Category.CORE, "The Table", INFERRED)
class TheTable(Declaration):
    """Monsters stand on round bases and move freely; there is no grid. Every distance runs from edge to edge.
    A figure has a front, two sides and a rear, judged from centre to centre, and attacks to its front and
    sides."""

    rulings = (
        "A line between two facings belongs to the more forward one.",
        "A figure that would end up overlapping something goes to the nearest clear spot.",
    )
    priority = 1
    settings = ("table_size", "base_width", "deploy_depth", "front_arc", "rear_arc")


@declare(Category.CORE, "The Round", INFERRED)
class TheRound(Declaration):
    """Each monster rolls a d10 for initiative, then a fresh d10 for its atomic power, then a d10 to see
    whether the military wounds it. From the highest initiative down, each takes a turn of four phases:
    movement, ranged combat, close combat and healing. A wounded monster rolls a d10 to heal."""

    rulings = ("Only the monsters that tie roll again. Power left from the last round is lost.",)
    priority = 2
    settings = (
        "power_die",
        "power_bonus",
        "power_limit",
        "tie_rerolls",
        "military_strike",
        "military_wounds",
        "heal_on",
        "heal_wounds",
    )


@declare(Category.CORE, "Moving", INFERRED)
class Moving(Declaration):
    """Distance sets how far a monster walks or runs. The ground under the centre of its base sets the cost of
    each inch, and the dearest piece counts. Whatever the path meets takes effect there, and a figure that is
    knocked down stops. Leaving close combat is free."""

    rulings = (
        "A figure that cannot move stops where it is, and nothing makes it move by itself. Force still does.",
        "What is used during the movement phase may come before or after the move, unless it replaces it.",
        "A figure that comes down, by falling or by being put there, meets what lies where it lands.",
        "A flier that does not move in its movement phase comes down as that phase ends.",
    )
    priority = 3
    settings = ("walk_per_distance", "run_per_distance", "flight_bonus", "stand_share")


@declare(Category.CORE, "Attacking", INFERRED)
class Attacking(Declaration):
    """An attack hits on a d10 at or over its target number, so a plus makes it harder. A natural attack adds
    the target's Dexterity and takes away the attacker's. A spray is a strip from the attacker through the
    target to full range, or to the first building or blocking terrain. Sprays and areas roll for each target,
    and catch friends but not their user."""

    rulings = (
        "Modifiers from different sources add up. One source never stacks with itself.",
        "A spray is stopped where its centre line is. It does not harm a building that it only brushes.",
    )
    priority = 4
    settings = (
        *("always_misses", "always_hits", "natural_target", "natural_building_target", "strength_per_wound"),
        "haymaker_on",
        *("ranged_target", "ranged_building_target", "ranged_attacks", "throw_per_strength", "spray_width"),
        *("prone_target", "prone_attacker", "rear_attack", "retaliation_attacks", "rear_retaliation"),
    )


@declare(Category.CORE, "Sight and Cover", HOUSE)
class SightAndCover(Declaration):
    """Five lines join two bases, evenly spread across them. Buildings and blocking terrain block a line, and
    figures do not. Two or three blocked is half cover, four is full cover, and five is out of sight. Cover
    counts only against ranged attacks. An attack that may be made unseen is at +3."""

    rulings = ("A building is measured to, faced and seen at its nearest point, and has no cover.",)
    priority = 5
    settings = ("half_cover", "full_cover")


@declare(Category.CORE, "Wounds and Checks", INFERRED)
class WoundsAndChecks(Declaration):
    """A check passes on a d10 at or under the statistic. Each wound is absorbed by a Toughness check of its
    own. A monster with no wounds left is destroyed. A building loses a section for each wound that it does
    not absorb, and blocks movement and sight until the last one goes."""

    priority = 6
    rulings = ("Where a collapse wounds, it spares fliers and whoever brought the building down.",)
    settings = ("building_toughness", "building_damage", "collapse_wounds", "collapse_range")


@declare(Category.CORE, "Knockback", INFERRED)
class KnockbackAndKnockdown(Declaration):
    """A figure is pushed straight away from the source until it hits something, which hurts them both. Then
    it makes a knockdown check: a Dexterity check, or it falls prone. Whoever caused it is credited with the
    damage. The table's edge stops it harmlessly."""

    priority = 7
    settings = ("crash_figure_wounds", "crash_terrain_wounds", "crash_building_wounds", "crash_building_die")


@declare(Category.CORE, "Reactions", HOUSE)
class Reactions(Declaration):
    """A monster is offered a defensive enhancement when it is attacked, when an enemy in range attacks or
    ends a move, and in its own phases. The target answers first, then the rest in initiative order. Play then
    goes on exactly where it stopped."""

    rulings = (
        "If a reaction stops the attacker or puts it out of range, the attack and its energy are lost.",
        "A reaction is not itself answered, except where an entry says so.",
        "After a move, a defence is offered only if it would outlast that move.",
        "Shrinking takes nobody out of the reach of an attack that has been declared.",
    )
    priority = 8


@declare(Category.CORE, "Building a Monster", HOUSE)
class BuildingAMonster(Declaration):
    """Distance, Strength, Dexterity and Toughness start at 1 and are bought with points, as are enhancements,
    extra wounds and extra natural attacks. Tonnage is 3,000 times the four statistics' sum, lift is 15,000
    tons a point of Strength, and reach is 2"; the book states those three."""

    rulings = ("The costs are fitted so that the two printed monsters come to their printed totals.",)
    priority = 9
    settings = (
        *(
            "point_limit",
            "point_minimum",
            "drawback_limit",
            "statistic_maximum",
            "surcharge_above",
            "surcharge",
        ),
        *("distance_cost", "strength_cost", "dexterity_cost", "toughness_cost"),
        *("wounds", "wounds_minimum", "wounds_maximum", "wound_cost"),
        *("natural_attacks", "natural_attacks_minimum", "natural_attacks_maximum", "natural_attack_cost"),
    )


@declare(Category.KINGDOM, "Alien", STATED)
class Alien(Declaration):
    """From another world. Like every kingdom, it has no effect unless a rules file limits its statistics."""


@declare(Category.KINGDOM, "Mutated Animal", STATED)
class MutatedAnimal(Declaration):
    """An earthly creature, grown and twisted."""


@declare(Category.KINGDOM, "Mechanical", INFERRED)
class Mechanical(Declaration):
    """A machine, piloted or not."""


@declare(Category.KINGDOM, "Deity", STATED)
class Deity(Declaration):
    """A mystical guardian, woken when its worshippers or its land are in danger."""


@declare(Category.KINGDOM, "Genetic Creation", STATED)
class GeneticCreation(Declaration):
    """The work of a reckless laboratory. Few live long, and those are the worst."""
