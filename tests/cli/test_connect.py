"""A user's own bot, in the terminal and on a real server."""

import subprocess

import httpx
import pytest

from monstertable import InvalidInput
from monstertable.cli.connect import connect
from tests.server.conftest import Served
from tests.serving import Server, command, environment
from tests.test_docs import blocks


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    yield server
    server.kill()
    assert "Traceback" not in server.errors()


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture
def start(tmp_path):
    """Runs a command in a folder that has the docs' example bot."""
    (tmp_path / "my_bot.py").write_text(blocks("docs/bots.md", "python")[0])
    own = environment() | {"HOME": str(tmp_path), "XDG_STATE_HOME": str(tmp_path), "no_proxy": "*"}
    started = []

    def start(*arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "stdin": subprocess.DEVNULL}
        started.append(subprocess.Popen(command(*arguments), cwd=tmp_path, env=own, text=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def link(server, game, seat):
    return f"{server.url}/#/join/{game.id}/{game.tokens[seat]}"


def test_the_example_bot_plays_a_whole_game_across_a_restart_of_the_server_and_of_itself(
    server, client, start
):
    game = Served(client, {"game": "monstropot"}, ("bot:easy", "guest"))
    arguments = "connect", link(server, game, 1), "--bot", "my_bot:Glutton"
    first = start(*arguments)
    game.until(lambda state: state["number"] > 5)
    first.kill()
    bot = start(*arguments)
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


def test_a_bot_plays_a_league_battle_and_its_result_counts(server, client, start):
    client.post("/api/visitor")
    charter = {"name": "Bots", "game": "rampage", "format": "swiss", "rules": {"rounds": 2}}
    league = f"/api/leagues/{client.post('/api/leagues', json=charter).json()['id']}"
    client.post(f"{league}/players", json={"name": "Ada", "monster": "Orchidosaur"})
    client.post(f"{league}/bots", json={"bot": "easy", "monster": "The Mass"})
    [pairing] = client.post(f"{league}/rounds", json={"number": 1}).json()["rounds"][0]["pairings"]
    seat = client.post(f"{league}/pairings/{pairing['id']}/token").json()
    bot = start("connect", f"{server.url}/#/join/{seat['game']}/{seat['token']}", "--bot", "my_bot:Glutton")
    assert "Your bot " in bot.communicate(timeout=120)[0]
    assert client.get(league).json()["rounds"][0]["pairings"][0]["how"] == "online"


def test_a_link_or_bot_that_will_not_do_is_named_and_spends_no_invitation(
    server, client, monkeypatch, tmp_path
):
    monkeypatch.setattr("platformdirs.user_state_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("no_proxy", "*")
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


def test_what_a_bot_is_sent_has_its_own_secrets_and_no_others_or_dice(client):
    record = Served(client).get(1, "/position")["record"]
    assert (record["state"]["bottles"], record["dice"]) == ([["c3", "d4"], ["b2", "e5!"]], None)
    assert "d4!" not in str(record)


def test_play_takes_a_users_bot(start):
    process = start("play", "monstropot", "--watch", "--bot", "my_bot:Glutton", "--seed", 1)
    assert ("Scores:" in process.communicate()[0], process.returncode) == (True, 0)
