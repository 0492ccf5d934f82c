"""The campaign's missions: set-up files with goals, which come with the project."""

from copy import deepcopy
from functools import cache
from pathlib import Path

from ...engine.decision import Json
from ...engine.errors import InvalidInput
from ...engine.files import read_table
from ...engine.shapes import tidy
from ..model.declaration import slugify
from ..model.mission import HERO
from ..setup import DEFAULT_FIGURES, Setup


@cache
def _files() -> dict[str, Path]:
    """A file's name is its place in the order, and then the mission's name."""
    return {path.stem.partition("-")[2]: path for path in sorted(Path(__file__).parent.glob("*.toml"))}


@cache
def _contents(name: str) -> Json:
    return read_table(_files()[name])


def names() -> list[str]:
    """In the campaign's order."""
    return list(_files())


def spelt(name: str) -> str:
    return slugify(name)


def setup_of(name: str) -> Json:
    return deepcopy(_contents(name))


def played_with(setup: Json, place: str, monster: str | None = None, difficulty: str | None = None) -> Json:
    """A mission with another monster in place of the one that it suggests, or at another difficulty."""
    setup = dict(tidy(setup, Setup, place))
    if not setup.get("goals"):
        raise InvalidInput(f"{place}: This is no mission, since it has no goals.")
    if difficulty:
        setup["difficulty"] = difficulty
    figures = setup.get("figures", DEFAULT_FIGURES)
    if monster and isinstance(figures, list | tuple) and figures and isinstance(figures[HERO], dict):
        own = {key: value for key, value in figures[HERO].items() if key != "wounds"}
        setup["figures"] = [{**own, "monster": monster}, *figures[1:]]
    return setup
