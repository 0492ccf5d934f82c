"""The named rulesets: rules files that come with the project, and that any other may extend."""

from functools import cache
from pathlib import Path

from ...engine.decision import Json
from ...engine.errors import InvalidInput, unknown
from ...engine.files import read_table
from ..model.declaration import slugify
from ..model.ruleset import CLASSIC, EXTENDS

NAMES = (CLASSIC, "blockbuster", "tournament")
_ALIASES = {"standard": CLASSIC}


@cache
def contents(name: str) -> Json:
    """The result is shared, so do not change it."""
    return read_table(Path(__file__).with_name(f"{name}.toml"))


def name_of(text: object, place: str) -> str:
    """A ruleset's name, however it is spelt."""
    if not isinstance(text, str):
        raise InvalidInput(f'{place}: give a ruleset\'s name, such as "{NAMES[1]}".')
    if (name := _spelt(text)) not in NAMES:
        raise InvalidInput(f"{place}: {unknown('ruleset', text, NAMES)}")
    return name


def is_a_name(given: str) -> bool:
    """Rather than a path, by its look."""
    return given.strip().isalnum() and len(given) < 100


def read_rules(given: str, place: str, folder: Path | None) -> tuple[Json, str]:
    """What a rules file's path or a ruleset's name stands for, and its place for errors.

    A file of that name wins. With no `folder`, there are no files.
    """
    bare = is_a_name(given)
    if folder is not None and (not bare or (folder / given).is_file()):
        return read_table(folder / given), str(folder / given)
    if not bare:
        raise InvalidInput(f"{place}: this set-up cannot name a file. Give the contents instead.")
    return {EXTENDS: name_of(given, place)}, place


def _spelt(text: str) -> str:
    return _ALIASES.get(slugify(text), slugify(text))
