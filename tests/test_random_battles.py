import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_a_slice_of_the_random_battles_ends_with_no_failure():
    command = [
        sys.executable,
        "-m",
        "tools.random_battles",
        "--games",
        "12",
        "--first-seed",
        "500",
        "--quick",
    ]
    path = os.pathsep.join(filter(None, (str(ROOT / "src"), os.environ.get("PYTHONPATH"))))
    environment = {**os.environ, "PYTHONPATH": path}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "12 games, 0 failed.\n"), done.stderr
