"""Keeps the checkout's virtual environment and built client up to date. Needs only the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / ("python.exe" if sys.platform == "win32" else "python")
CLIENT = ROOT / "src" / "monstertable" / "server" / "client" / "index.html"


def prepare(extra: str = "") -> None:
    """Installs the project, with an extra if one is named, unless that is done and nothing has changed."""
    stamp, fingerprint = VENV / f"installed-{extra or 'play'}", _fingerprint()
    if PYTHON.exists() and CLIENT.exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    print("Setting up Monstertable. This takes a minute or two, once.", file=sys.stderr)
    if not _succeeds(PYTHON, "-m", "pip", "--version"):
        _create()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    target = f".[{extra}]" if extra else "."
    if subprocess.run([*pip, "-c", "constraints.txt", "-e", target], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The installation failed; the cause is above. It needs a network connection.")
    # So that the first game does not wait for the compiler. If this fails, the server tries again.
    _succeeds(PYTHON, "-m", "monstertable.bots.compiling")
    stamp.write_text(fingerprint)
    (VENV / "installed-play").write_text(fingerprint)


def _create() -> None:
    try:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("This Python cannot make a virtual environment. On Debian or Ubuntu, install python3-venv.")


def _succeeds(*command: object) -> bool:
    try:
        return subprocess.run(list(map(str, command)), capture_output=True).returncode == 0
    except OSError:
        return False


def _fingerprint() -> str:
    """Of what an installation depends on, the checkout's own place included."""
    web = ROOT / "web"
    files = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *web.glob("*.*"), *web.glob("src/**/*.*")]
    digest = hashlib.sha256(os.fsencode(ROOT))
    for path in sorted(filter(Path.is_file, files)):
        digest.update(os.fsencode(path.name) + path.read_bytes())
    return digest.hexdigest()
