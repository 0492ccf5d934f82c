"""Every enhancement against the printed figures, and the core's ignorance of them all."""

import ast
from pathlib import Path

import pytest

import monstertable
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.model.declaration import Category

ENTRIES = {entry.name: entry for entry in standard_rules().declarations.values()}

# Name: points, least energy (None if physical), type.
EXPANSION = {
    "Amorphous Blob Body": (30, None, "special"),
    "Armless": (-10, None, "special"),
    "Climbing Limbs": (15, None, "movement"),
    "Curling Body": (25, None, "special"),
    "Cybernetic Vehicle Attachment": (15, None, "movement"),
    "Defensive Posture": (20, None, "defensive"),
    "Determination": (5, None, "special"),
    "Disposable Parts": (20, None, "special"),
    "Dorsal Spine": (10, None, "special"),
    "Enhanced Healing": (25, None, "special"),
    "Glide Membrane": (10, None, "movement"),
    "Hover Mechanism": (30, None, "movement"),
    "Impaired Healing": (-20, None, "special"),
    "Limited Power Supply": (-15, None, "special"),
    "Martial Arts": (25, None, "close combat"),
    "Piercing": (10, None, "close combat"),
    "Poor Vision": (-15, None, "special"),
    "Rage": (30, None, "close combat"),
    "Razor Edges": (10, None, "close combat"),
    "Rear Facing Ranged Enhancement": (-10, None, "special"),
    "Slug Body": (-10, None, "special"),
    "Spitting Muscles": (20, None, "ranged"),
    "Strong": (20, None, "close combat"),
    "Telescopic Vision": (20, None, "special"),
    "X-Ray Vision": (25, None, "special"),
    "Absorb Energy": (40, 1, "special"),
    "Acceleration Blast": (25, 3, "ranged"),
    "Atomic Nullification": (50, 1, "special"),
    "Atomization": (30, 4, "ranged"),
    "Blinding Spit": (20, 3, "defensive"),
    "Bomb Blast": (25, 2, "special"),
    "Cacophony": (30, 4, "special"),
    "Capture Cables": (25, 3, "ranged"),
    "Chaos Bombs": (25, 2, "ranged"),
    "Chemical Blast": (20, 3, "ranged"),
    "Cluster Blast": (30, 4, "ranged"),
    "Darkness": (20, 3, "defensive"),
    "Deadly Pustule": (20, 2, "special"),
    "Deflection": (25, 0, "defensive"),
    "Dirt Blast": (15, 2, "ranged"),
    "Draining Parasites": (25, 2, "close combat"),
    "Echolocation/Radar": (10, 2, "special"),
    "Electric Routing": (30, 4, "movement"),
    "Energy Dome": (40, 5, "special"),
    "Energy Reserve": (40, 1, "special"),
    "Fire Trail": (20, 3, "special"),
    "Hurricane Cone": (20, 3, "ranged"),
    "Hypnotic Lure": (20, 3, "special"),
    "Keening": (15, 3, "defensive"),
    "Levitate": (15, 2, "movement"),
    "Mimic Enhancement": (30, 3, "special"),
    "Multiplicity": (50, 2, "special"),
    "Musk": (20, 4, "defensive"),
    "Noise Bubble": (30, 3, "ranged"),
    "Paralysis Blast": (30, 4, "ranged"),
    "Parasite Launcher": (30, 4, "ranged"),
    "Poison Gas/Powder": (30, 3, "defensive"),
    "Rocket Blast": (15, 2, "defensive"),
    "Self Destruct": (20, 0, "ranged"),
    "Shrink": (25, 4, "special"),
    "Slime Pool": (20, 2, "special"),
    "Stinger Launcher": (25, 2, "ranged"),
    "Stun Gun": (25, 3, "ranged"),
    "Teleportation Beam": (40, 4, "ranged"),
    "Transdimensional Portal": (30, 3, "special"),
    "Transference Energy Blast": (30, 3, "ranged"),
    "Vacuum": (25, 4, "ranged"),
    "Vortex": (25, 4, "defensive"),
    "Weather Control": (60, 0, "special"),
}

# Our own figures for what the expansion names without defining. They give a physical one no type.
BASE_BOOK = {
    "Camouflage": (15, 4, "defensive"),
    "Density Beam": (30, 4, "ranged"),
    "Energy Blast": (20, 2, "ranged"),
    "Hurricane Blast": (25, 4, "ranged"),
    "Invisibility": (30, 3, "defensive"),
    "Liquid Blast": (20, 5, "ranged"),
    "Morph Limbs": (10, 2, "close combat"),
    "Propulsion": (20, 2, "movement"),
    "Zip": (20, 3, "movement"),
    "360° Vision": (15, None, None),
    "Burrowing Limbs": (25, None, None),
    "Leaping Muscles": (15, None, None),
    "Long Limbs": (10, None, None),
    "Slimy": (10, None, None),
    "Spiny Hide": (20, None, None),
    "Weak": (-10, None, None),
    "Wings": (20, None, None),
    "Wings, Double Pair": (30, None, None),
}

WEATHER = {
    "Call Lightning": 3,
    "Hurricane Winds": 6,
    "Call Fog": 5,
    "Call Rain": 5,
    "Call Snow": 4,
    "Create Tornado": 5,
    "Control Tornado": 3,
}


@pytest.mark.parametrize("name", EXPANSION | BASE_BOOK)
def test_points_energy_and_type(name):
    entry, (points, energy, kind) = ENTRIES[name], (EXPANSION | BASE_BOOK)[name]
    assert (entry.points, entry.energy if entry.atomic else None) == (points, energy)
    assert kind in (entry.type, None)
    assert entry.source == ("stated" if name in EXPANSION else "house")


def test_the_energy_of_each_ability_of_weather_control():
    assert {name: ENTRIES[name].energy for name in WEATHER} == WEATHER


@pytest.mark.parametrize(
    "folder", ["rampage/rules", "rampage/basics", "rampage/model", "rampage/field", "rampage/game", "bots"]
)
def test_the_core_names_no_enhancement(folder):
    """Neither in a string that is its slug or name, nor by its class. Rule text may mention one. The bots
    name no maneuver either."""
    barred = (Category.ENHANCEMENT, Category.MANEUVER) if folder == "bots" else (Category.ENHANCEMENT,)
    enhancements = [entry for entry in ENTRIES.values() if entry.category in barred]
    spellings = {word for entry in enhancements for word in (entry.slug, entry.name)}
    classes = {type(entry).__name__ for entry in enhancements}
    files = list((Path(monstertable.__file__).parent / folder).rglob("*.py"))
    files = [file for file in files if file.name != "migration.py"]  # it names what old records hold
    named = [
        f"{file.name}:{node.lineno}"
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if (isinstance(node, ast.Constant) and node.value in spellings)
        or (isinstance(node, ast.Name) and node.id in classes)
        or (isinstance(node, ast.Attribute) and node.attr in classes)
    ]
    assert files
    assert named == []
