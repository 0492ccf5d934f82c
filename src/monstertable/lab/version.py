"""Tells one build from another, since the same seed gives the same game only under the same code."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_PLAYING = ("bots", "engine", "lab", "monstropot", "rampage")


@cache
def build() -> str:
    """A digest of every file that can change how a game goes."""
    digest = hashlib.sha256()
    paths = (
        path
        for part in _PLAYING
        for path in (_PACKAGE / part).rglob("*")
        if path.suffix in (".py", ".toml", ".txt")
    )
    for path in sorted(paths, key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]
