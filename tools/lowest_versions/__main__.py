"""Installs each dependency at its floor, in an environment of its own, and plays a game of each kind there.

What those need in turn is taken at its newest, as pip would for a user.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

from ..environment import PYTHON, ROOT, VENV

EXTRAS = ("cluster", "envs")


def floors(project: dict) -> list[str]:
    wanted = [
        *project["dependencies"],
        *(each for extra in EXTRAS for each in project["optional-dependencies"][extra]),
    ]
    pinned = []
    for requirement in wanted:
        versions, semicolon, marker = requirement.partition(";")
        if ">=" not in versions:
            sys.exit(f"pyproject.toml gives no lowest version for {versions}.")
        pinned.append(versions.replace(">=", "==") + semicolon + marker)
    return pinned


def run(folder: Path) -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    oldest = re.sub(r"[^\d.]", "", project["requires-python"])
    if not sys.version.startswith(f"{oldest}."):
        sys.exit(
            f"Run this with Python {oldest}, the lowest allowed. Old packages have no wheels for later ones."
        )
    python = folder / PYTHON.relative_to(VENV)
    if not python.exists():
        venv.create(folder, with_pip=True)
    pinned = floors(project)
    print("Installing", ", ".join(each.partition(";")[0] for each in pinned), flush=True)
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary", ":all:"]
    if status := subprocess.call([*pip, *pinned]):
        return status
    # The checkout's compiled kernels are for another Numba, and stay as they are.
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src"), "NUMBA_CACHE_DIR": str(folder / "kernels")}
    return subprocess.call([python, "-m", f"{__package__}.trial"], cwd=ROOT, env=environment)


parser = argparse.ArgumentParser(prog="python -m tools.lowest_versions", description=__doc__)
parser.add_argument("--keep", type=Path, metavar="FOLDER", help="make the environment here, and keep it")
kept = parser.parse_args().keep
with tempfile.TemporaryDirectory() as scratch:
    sys.exit(run((kept or Path(scratch)).absolute()))
