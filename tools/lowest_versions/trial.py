"""Uses each dependency as the product does. It runs inside the environment that is on trial."""

import json
import subprocess
import tempfile
from pathlib import Path

import httpx
from distributed import LocalCluster
from pettingzoo.test import api_test
from websockets.sync.client import connect

from monstertable.bots import compiling
from monstertable.envs import monstropot_v0
from tests.serving import Server, command, environment

MONSTER = "Crème Brûlée"


def run(*arguments: object, status: int = 0) -> str:
    done = subprocess.run(command(*arguments), env=environment(), capture_output=True, encoding="utf-8")
    assert (done.returncode, "Traceback" in done.stderr) == (status, False), (arguments, done.stderr)
    return done.stdout + done.stderr


def commands(folder: Path) -> None:
    assert "serve" in run("--help")
    assert "--port" in run("serve", "--help")
    assert "--port" in run("serve", "--port", "none", status=2)
    assert "monstropot" in run("play", "monstropott", status=2)
    assert "%" in run("odds", "Orchidosaur", "The Mass", "--attack", "liquid-blast", "--gap", 8)
    sheet = f'name = "{MONSTER}"\ndistance = 3\nstrength = 3\ndexterity = 3\ntoughness = 3\n'
    (folder / "monster.toml").write_bytes(sheet.encode("cp1252"))
    assert json.loads(run("check", folder / "monster.toml", "--json"))[0]["name"] == MONSTER
    with LocalCluster(n_workers=1, threads_per_worker=1, dashboard_address=None) as cluster:
        run("simulate", "monstropot", "--games", 4, "--scheduler", cluster.scheduler_address)


def served_game(server: Server, setup: dict) -> str:
    """The computer's suggestions against its strongest level, followed on a socket."""
    with httpx.Client(base_url=f"{server.url}/api", timeout=120, trust_env=False) as client:

        def ask(path: str, body: object = None) -> dict:
            reply = client.get(path) if body is None else client.post(path, json=body)
            assert reply.status_code == 200, (path, reply.text)
            return reply.json()

        created = ask("/games", {"setup": setup, "players": ["human", "bot:hard"]})
        path, token = f"/games/{created['id']}", created["tokens"][0]
        client.headers["Authorization"] = f"Bearer {token}"
        with connect(f"ws://127.0.0.1:{server.port}/api{path}/live", max_size=None) as socket:
            socket.send(json.dumps({"token": token}))
            while (state := json.loads(socket.recv(120)))["result"] is None:
                if state["decision"]["seat"] == 0:
                    move = {"number": state["number"], "move": ask(f"{path}/suggestion")["move"]}
                    ask(f"{path}?offers=true")
                    ask(f"{path}/preview", move)
                    ask(f"{path}/moves", move)
        assert ask(f"{path}/replay")["result"] == state["result"]
        return f"{state['number']} moves. {state['result']['reason']}"


def served(folder: Path) -> None:
    server = Server(folder)
    try:
        assert httpx.get(f"{server.url}/openapi.json", timeout=60, trust_env=False).json()["paths"]
        for name in ("monstropot", "rampage"):
            print(f"{name}:", served_game(server, {"game": name, "rounds": 5}), flush=True)
        run("backup", folder, "--data", folder)
    finally:
        server.kill()
    assert not server.errors(), server.errors()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        commands(Path(scratch))
        compiling.warm()
        served(Path(scratch))
    api_test(monstropot_v0.env(), 100)
    print("The lowest versions run.")
