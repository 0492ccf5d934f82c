"""Has Schemathesis send what the schema describes, and what it does not, to a server of its own."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from tests.serving import Server


def faults(folder: Path, examples: int, seed: int) -> str:
    """What went wrong, if any request met a server error."""
    server = Server(folder)
    try:
        with httpx.Client(base_url=f"{server.url}/api", timeout=60, trust_env=False) as client:
            cookie = client.post("/visitor").headers["set-cookie"].split(";")[0]
            game = client.post("/games", json={"setup": "rampage", "players": ["human", "human"]}).json()
        # A real game and visitor, so that requests get past the first 404 or 401.
        (folder / "schemathesis.toml").write_text(f'[parameters]\n"path.id" = "{game["id"]}"\n')
        arguments = ["run", f"{server.url}/openapi.json", "--checks", "not_a_server_error"]
        arguments += ["--phases", "fuzzing", "--max-examples", str(examples), "--seed", str(seed)]
        arguments += ["--suppress-health-check", "all", "--exclude-operation-id-regex", "^remove_game"]
        tool = [Path(sys.executable).with_name("schemathesis"), *arguments, "-H", f"Cookie: {cookie}"]
        done = subprocess.run(tool, cwd=folder, capture_output=True, text=True)
    finally:
        server.kill()
    errors = server.errors()
    return (done.stdout + done.stderr)[-4000:] + errors if done.returncode or "Traceback" in errors else ""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("--examples", type=int, default=100, help="for each route")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(faults(Path(scratch), asked.examples, asked.seed) or 0)
