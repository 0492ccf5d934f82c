"""Every check, run inside the project's environment by ./check."""

import os
import subprocess
import sys
from pathlib import Path

from . import api_types, chromium, node

ROOT = Path(__file__).parent.parent


def python(*arguments: str) -> bool:
    return subprocess.run([sys.executable, "-m", *arguments], cwd=ROOT).returncode == 0


def imports() -> bool:
    return (
        subprocess.run([Path(sys.executable).with_name("lint-imports"), "--no-cache"], cwd=ROOT).returncode
        == 0
    )


def client() -> bool:
    try:
        if not (ROOT / "web" / "node_modules").is_dir():
            node.npm(ROOT / "web", "ci", "--no-audit", "--no-fund")
        node.npm(ROOT / "web", "run", "check")
    except subprocess.CalledProcessError:
        return False
    if api_types.generate() != api_types.TYPES.read_text(encoding="utf-8"):
        print("The client's types are out of date. Run: python -m tools.api_types")
        return False
    return True


def tests(compiler: subprocess.Popen[bytes]) -> bool:
    chromium.ensure()
    compiler.wait()
    return python("pytest", "-q", "-n", str(min(4, os.cpu_count() or 1)), "--dist", "worksteal")


def main() -> int:
    checks = {
        "ruff": lambda: python("ruff", "check") & python("ruff", "format", "--check"),
        "mypy": lambda: python("mypy"),
        "imports": imports,
        "client": client,
        "tests": lambda: tests(compiler),
    }
    wanted = sys.argv[1:] or list(checks)
    if unknown := set(wanted) - set(checks):
        sys.exit(f"There is no check {', '.join(unknown)}. Choose from: {', '.join(checks)}.")
    # Hundreds of tests start a process, and each would otherwise compile the source and the kernels afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if "tests" in wanted:
        compiler = subprocess.Popen([sys.executable, "-m", "monstertable.bots.compiling"], cwd=ROOT)
    failed = []
    for name in wanted:
        print(f"== {name}", flush=True)
        if not checks[name]():
            failed.append(name)
    if failed:
        print(f"Failed: {', '.join(failed)}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
