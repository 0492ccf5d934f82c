"""What `monstertable check` says about a monster."""

from ...engine.decision import Json
from ..model.ruleset import Ruleset
from .costs import declared, points, tonnage
from .formats.draft import Reading
from .legality import problems, warnings
from .lines import EXTRAS, NUMBERS
from .units import written_units


def report(reading: Reading, ruleset: Ruleset) -> Json:
    design = reading.design
    faults = [problem.text for problem in problems(design, ruleset)]
    entries = [declared(purchase, ruleset) for purchase in design.enhancements]
    return {
        "name": design.name,
        "kingdom": design.kingdom,
        **{field: getattr(design, field) for field in NUMBERS},
        **{field: getattr(design, field) for field in EXTRAS},
        "units": written_units(design.units),
        "enhancements": sorted(entry.name for entry in entries if entry),
        "points": points(design, ruleset),
        "tonnage": tonnage(design, ruleset),
        "legal": not faults,
        "problems": faults,
        "warnings": [*reading.warnings, *warnings(design, ruleset)],
        "notes": reading.notes,
        "description": design.description,
    }
