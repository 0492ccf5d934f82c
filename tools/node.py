"""Finds Node.js, or installs conda-forge's into a cache folder."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST = (20, 19)
INSTALLER = "py-rattler>=0.15"


def _cache() -> Path:
    root = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(root) / "monstertable" / "node"


def _works(path: str) -> bool:
    node = shutil.which("node", path=path)
    if not node or not shutil.which("npm", path=path):
        return False
    try:
        printed = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return False
    return tuple(map(int, re.findall(r"\d+", printed)[:2])) >= OLDEST


def find() -> str | None:
    """A PATH that has a recent enough Node on it: the machine's own, or else the cached one."""
    own = os.environ.get("PATH", os.defpath)
    cached = os.pathsep.join([str(_cache() if sys.platform == "win32" else _cache() / "bin"), own])
    return next(filter(_works, (own, cached)), None)


def install() -> str:
    import rattler

    async def fetch() -> None:
        packages = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], ["nodejs >=22.12"], virtual_packages=packages)
        await rattler.install(records, _cache(), show_progress=False)

    print("Installing Node.js from conda-forge, to build the page.", file=sys.stderr)
    shutil.rmtree(_cache(), ignore_errors=True)
    asyncio.run(fetch())
    return find() or sys.exit(f"Node.js was installed in {_cache()} but does not run.")


def npm(folder: Path, *arguments: str) -> None:
    path = find() or install()
    command = [shutil.which("npm", path=path), *arguments]
    subprocess.run(command, cwd=folder, env={**os.environ, "PATH": path}, check=True, stdout=sys.stderr)
