"""The ready-made monsters, read from the text files in this folder."""

from functools import lru_cache
from pathlib import Path

from ...model.design import Design
from ...model.ruleset import Ruleset
from ..formats.reading import read_file


@lru_cache(maxsize=8)
def roster(ruleset: Ruleset) -> dict[str, Design]:
    """By name, the printed monsters first. The result is shared, so do not change it."""
    paths = sorted(Path(__file__).parent.glob("*.txt"), key=lambda path: (path.stem != "printed", path.stem))
    return {each.design.name: each.design for path in paths for each in read_file(path, ruleset)}
