import time
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from monstertable.bots import compiling
from monstertable.server.app import create_app
from monstertable.server.storage import Storage
from monstertable.server.workers.pool import Asker, Pool

POTS = {"game": "monstropot", "position": {"pots": ["a1", "h8"], "bottles": [["c3", "d4!"], ["b2", "e5!"]]}}
HOME = "http://127.0.0.1"


class Served:
    """One game on a server, as a script would drive it."""

    def __init__(self, client, setup=POTS, players=("human", "human"), **more):
        reply = client.post("/api/games", json={"setup": setup, "players": list(players), **more})
        assert reply.status_code == 200, reply.text
        self.client, self.id, self.tokens = client, reply.json()["id"], reply.json()["tokens"]
        self.path = f"/api/games/{self.id}"

    def call(self, method, route, seat, body=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        return self.client.request(method, self.path + route, json=body, headers=headers)

    def get(self, seat=None, route=""):
        reply = self.call("GET", route, seat)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def send(self, seat, move, number=None):
        number = self.get()["number"] if number is None else number
        return self.call("POST", "/moves", seat, {"number": number, "move": move})

    def play(self, *moves):
        for move in moves:
            reply = self.send(self.get()["decision"]["seat"], move)
            assert reply.status_code == 200, reply.text
        return self.get()

    def settled(self):
        """The state once the server has no move of its own to make."""
        return self.until(lambda state: not (state["decision"] and state["decision"]["automatic"]))

    def until(self, wanted):
        for _ in range(3000):
            if wanted(state := self.get()):
                return state
            time.sleep(0.01)
        raise AssertionError(f"the game is stuck at {state['decision']}")

    def live(self):
        return self.client.websocket_connect(f"ws://127.0.0.1{self.path}/live")


async def warmed(pool):
    """However long the bots' kernels take to compile."""
    await pool.slow.run(Asker("the test"), compiling.warm, seconds=600, patient=True)


@pytest.fixture(scope="session")
def workers():
    """One server after another has these workers, which then load the bots' kernels only once."""
    pool = Pool()
    close, pool.close = pool.close, lambda: [lane._used.clear() for lane in (pool.quick, pool.slow)]
    yield pool
    close()


@pytest.fixture
def restart(tmp_path, workers, monkeypatch):
    """Starts a server on the test's folder, stopping the last one."""
    monkeypatch.setattr("monstertable.server.app.Pool", lambda: workers)
    with ExitStack() as running:

        def restart(between=lambda: None):
            running.close()
            between()
            return running.enter_context(TestClient(create_app(lambda: Storage(tmp_path)), base_url=HOME))

        yield restart


@pytest.fixture
def client(restart):
    return restart()


class Browser:
    """A visitor: the same server, with a cookie of its own."""

    def __init__(self, client):
        self._client = client
        client.cookies.clear()
        self.cookies = dict(client.post("/api/visitor").cookies)
        client.cookies.clear()

    @property
    def header(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    def request(self, method, path, json=None, headers=None):
        reply = self._client.request(method, path, json=json, headers=self.header | (headers or {}))
        self.cookies |= dict(reply.cookies)
        self._client.cookies.clear()
        return reply

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, json=None):
        return self.request("POST", path, json)

    def websocket_connect(self, url):
        return self._client.websocket_connect(url, headers=self.header)
