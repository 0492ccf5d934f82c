"""Schemathesis sends what the schema describes, and what it does not, to a server of the test's own."""

import subprocess
import sys
from pathlib import Path

import httpx

from tests.server.conftest import Served
from tests.serving import Server


def test_schemathesis_finds_no_server_error(tmp_path):
    server = Server(tmp_path)
    try:
        with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client:
            cookie = client.post("/api/visitor").headers["set-cookie"].split(";")[0]
            game = Served(client, {"game": "rampage"})
        # A real game and visitor, so that requests get past the first 404 or 401.
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.id" = "{game.id}"\n')
        arguments = ["run", f"{server.url}/openapi.json", "--checks", "not_a_server_error", "--seed", "1"]
        arguments += ["--phases", "fuzzing", "--max-examples", "15", "-H", f"Cookie: {cookie}"]
        arguments += ["--suppress-health-check", "all", "--exclude-operation-id-regex", "^remove_game"]
        tool = Path(sys.executable).with_name("schemathesis")
        done = subprocess.run([tool, *arguments], cwd=tmp_path, capture_output=True, text=True)
    finally:
        server.kill()
    assert done.returncode == 0, done.stdout[-4000:]
    assert "Traceback" not in server.errors()
