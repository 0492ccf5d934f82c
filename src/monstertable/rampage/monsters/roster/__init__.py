"""The ready-made monsters, read from the text files in this folder."""

from functools import lru_cache
from pathlib import Path

from ...model.design import Design
from ...model.ruleset import Ruleset
from ..formats.reading import read_file


@lru_cache(maxsize=8)
def roster(ruleset: Ruleset) -> dict[str, Design]:
    """By name, the printed monsters first. The result is shared, so do not change it.

    A named ruleset's own versions, in `versions/`, take the place of those of the same name.
    """
    folder = Path(__file__).parent
    paths = sorted(folder.glob("*.txt"), key=lambda path: (path.stem != "printed", path.stem))
    paths += [path for name in ruleset.lineage for path in folder.glob(f"versions/{name}.txt")]
    return {each.design.name: each.design for path in paths for each in read_file(path, ruleset)}
