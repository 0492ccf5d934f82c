"""What `monstertable check` says about a monster."""

from ...engine.decision import Json
from ..model.ruleset import Ruleset
from .costs import declared, points, tonnage
from .draft import Reading
from .legality import problems
from .lines import NUMBERS


def report(reading: Reading, ruleset: Ruleset) -> Json:
    design = reading.design
    faults = [problem.text for problem in problems(design, ruleset)]
    entries = [declared(purchase, ruleset) for purchase in design.enhancements]
    return {
        "name": design.name,
        "kingdom": design.kingdom,
        **{field: getattr(design, field) for field in NUMBERS},
        "enhancements": sorted(entry.name for entry in entries if entry),
        "points": points(design, ruleset),
        "tonnage": tonnage(design, ruleset),
        "legal": not faults,
        "problems": faults,
        "warnings": list(reading.warnings),
        "description": design.description,
    }
