"""A user's own bot, in the terminal and on a real server."""

import re
import subprocess
import sys

import httpx
import pytest
import typer
from websockets.exceptions import ConnectionClosedError
from websockets.frames import Close

from monstertable import InvalidInput
from monstertable.cli.connect import connect
from monstertable.cli.play import play
from monstertable.remote.seat import OutOfTouch, Refused, RemoteSeat
from tests.server.conftest import Served
from tests.serving import Server, command, environment
from tests.test_docs import blocks

INTERRUPTED = """
import my_bot

class Glutton(my_bot.Glutton):
    def choose(self, game):
        if game.decision.number > 5:
            raise KeyboardInterrupt
        return super().choose(game)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    yield server
    server.kill()
    assert "Traceback" not in server.errors()


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False, verify=False) as client:
        yield client


@pytest.fixture
def at_home(tmp_path, monkeypatch):
    """In a user's folder, which has the docs' example bot."""
    (tmp_path / "my_bot.py").write_text(blocks("docs/bots.md", "python")[0])
    for name, value in {"HOME": tmp_path, "XDG_STATE_HOME": tmp_path, "no_proxy": "*"}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    for module in ("my_bot", "interrupted"):
        sys.modules.pop(module, None)


@pytest.fixture
def start(at_home):
    """Runs a command there."""
    started = []

    def start(*arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "stdin": subprocess.DEVNULL}
        started.append(subprocess.Popen(command(*arguments), env=environment(), text=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def link(server, game, seat):
    return f"{server.url}/#/join/{game.id}/{game.tokens[seat]}"


def test_the_example_bot_plays_a_whole_game_across_a_restart_of_the_server_and_of_itself(
    server, client, start, tmp_path, capsys
):
    game = Served(client, {"game": "monstropot"}, ("bot:easy", "guest"))
    (tmp_path / "interrupted.py").write_text(INTERRUPTED)
    with pytest.raises(typer.Exit):
        connect(link(server, game, 1), "interrupted:Glutton")
    assert capsys.readouterr().out.endswith("The seat is kept. Run the same command to go on.\n")
    bot = start("connect", link(server, game, 1), "--bot", "my_bot:Glutton")
    bot.stdout.readline()
    server.kill()
    assert any("Trying again" in line for line in bot.stdout)
    server.start()
    output = bot.communicate(timeout=120)[0]
    state = game.get()
    assert (bot.returncode, state["view"]["names"][1]) == (0, "Glutton"), output
    assert "conced" not in state["result"]["reason"]
    verdict = {(0,): "lost", (1,): "won", (0, 1): "shared the win"}[tuple(state["result"]["winners"])]
    assert output.endswith(f"Your bot {verdict}.\n")


def test_a_bot_plays_a_league_battle_and_its_result_counts(server, client, at_home, capsys):
    client.post("/api/visitor")
    charter = {"name": "Bots", "game": "rampage", "format": "swiss", "rules": {"rounds": 2}}
    league = f"/api/leagues/{client.post('/api/leagues', json=charter).json()['id']}"
    client.post(f"{league}/players", json={"name": "Ada", "monster": "Orchidosaur"})
    client.post(f"{league}/bots", json={"bot": "easy", "monster": "The Mass"})
    [pairing] = client.post(f"{league}/rounds", json={"number": 1}).json()["rounds"][0]["pairings"]
    seat = client.post(f"{league}/pairings/{pairing['id']}/token").json()
    client.post(f"/api/games/{seat['game']}/chat", json={"text": "Good luck"})
    connect(f"{server.url}/#/join/{seat['game']}/{seat['token']}", "my_bot:Glutton")
    said = capsys.readouterr().out.splitlines()
    assert (said[:2], said[-1][:9]) == (["Playing as Ada, against Easy bot.", "Ada: Good luck"], "Your bot ")
    assert client.get(league).json()["rounds"][0]["pairings"][0]["how"] == "online"


def test_a_link_or_bot_that_will_not_do_is_named_and_spends_no_invitation(server, client, at_home):
    game = Served(client, {"game": "monstropot"}, ("bot:easy", "guest"))
    for given, bot, reason in [
        (server.url, "easy", "not an invitation"),
        (link(server, game, 1), "no_such_module:Bot", "could not be imported"),
        (link(server, game, 1) + "x", "easy", "used or replaced"),
        (link(server, game, 1).replace(game.id, "0"), "easy", "no such game"),
    ]:
        with pytest.raises(InvalidInput, match=reason):
            connect(given, bot)
    assert game.call("POST", "/invitation", None, {"token": game.tokens[1]}).json()["seat"] == 1


@pytest.mark.parametrize(("code", "error"), [(4429, OutOfTouch), (4503, OutOfTouch), (4404, Refused)])
def test_a_bot_tries_again_when_the_server_is_only_busy(monkeypatch, code, error):
    def refuse(*_, **__):
        raise ConnectionClosedError(Close(code, "No"), None)

    monkeypatch.setattr("monstertable.remote.seat.connect", refuse)
    with RemoteSeat("http://127.0.0.1/#/join/game/token") as seat, pytest.raises(error):
        next(seat.follow())


def test_what_a_bot_is_sent_has_its_own_secrets_and_no_others_or_dice(client):
    record = Served(client).get(1, "/position")["record"]
    assert (record["state"]["bottles"], record["dice"]) == ([["c3", "d4"], ["b2", "e5!"]], None)
    assert "d4!" not in str(record)


def test_a_person_plays_a_users_bot_in_the_terminal(at_home, monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda _: "1")
    play("monstropot", opponent="my_bot:Glutton", seed=1)
    mine, its = re.search(r"Scores: Red (-?\d+), Blue (-?\d+)", capsys.readouterr().out).groups()
    assert int(mine) < int(its)  # always the first move listed, against the one that scores most
