import asyncio
import os
import signal
import time

import pytest

import monstertable as mt
from monstertable.server import limits
from monstertable.server.errors import OutOfTime, TooCostly
from monstertable.server.refereeing import Referee
from monstertable.server.workers import pool as pools
from monstertable.server.workers.pool import Asker, Lane, Pool
from tests.server import jobs

pytestmark = pytest.mark.anyio
ANN, BEN = Asker("Ann"), Asker("Ben")


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def pool():
    pool = Pool()
    yield pool
    pool.close()


async def test_a_worker_is_stopped_at_its_time_limit_and_replaced(pool):
    first = await pool.slow.run(ANN, os.getpid)
    with pytest.raises(OutOfTime, match=r"more than 0\.05 seconds"):
        await pool.slow.run(ANN, jobs.sleep, seconds=0.05)
    assert await pool.slow.run(ANN, os.getpid) not in (first, os.getpid())


async def test_a_worker_is_stopped_at_its_memory_limit(pool, monkeypatch):
    monkeypatch.setattr(limits, "JOB_BYTES", 20_000_000)
    with pytest.raises(TooCostly, match="more than 20 MB"):
        await pool.slow.run(ANN, jobs.swell)
    assert await pool.slow.run(ANN, abs, -1) == 1


async def test_a_worker_that_is_killed_idle_or_at_work_costs_no_job(pool, tmp_path):
    os.kill(await pool.quick.run(ANN, os.getpid), signal.SIGTERM)
    assert await pool.quick.run(ANN, abs, -1) == 1
    assert await pool.quick.run(ANN, jobs.die_once, tmp_path / "died") == "done"


async def test_a_job_that_always_kills_its_worker_is_given_up(pool):
    with pytest.raises(OutOfTime, match="could not finish"):
        await pool.quick.run(ANN, os._exit, 1)


async def test_a_battle_played_in_workers_has_the_same_record_as_one_played_here(pool):
    setup = {"game": "rampage", "map": "ruins", "rules": {"stand_share": 0.25}}
    here, there, player = mt.new_game(setup, 3), mt.new_game(setup, 3), mt.bot("normal", 1)
    for _ in range(25):
        here.play(move := player.choose(here))
        there = await Referee(pool, ANN).play(there, move)
    assert there.to_json() == here.to_json()


class Rush:
    """A lane of three, whose jobs end only when they are told to."""

    def __init__(self, monkeypatch):
        self.running, self.tasks = {}, []

        async def run(worker, function, arguments, seconds):
            self.running[arguments[0]] = asyncio.Event()
            await self.running[arguments[0]].wait()

        monkeypatch.setattr(pools.Worker, "run", run)
        self.lane = Lane(3, 0)

    async def ask(self, **askers):
        self.tasks += [asyncio.create_task(self.lane.run(who, print, name)) for name, who in askers.items()]
        await self.settle()

    async def finish(self, name):
        self.running.pop(name).set()
        await self.settle()

    async def settle(self):
        for _ in range(10):
            await asyncio.sleep(0)


@pytest.fixture
async def rush(monkeypatch):
    rush = Rush(monkeypatch)
    yield rush
    for task in rush.tasks:
        task.cancel()


async def test_a_visitor_never_has_every_worker_and_a_table_has_one(rush):
    await rush.ask(a=Asker("Ann", "1"), again=Asker("Ann", "1"), b=Asker("Ann", "2"), c=Asker("Ann", "3"))
    assert set(rush.running) == {"a", "b"}
    await rush.ask(ben=BEN)
    assert "ben" in rush.running


async def test_a_waiting_person_comes_before_unwatched_tables_which_share_one_worker(rush):
    await rush.ask(**{f"bots{n}": Asker(f"host {n}", "t", unwatched=True) for n in range(5)})
    assert set(rush.running) == {"bots0"}
    await rush.ask(ann=ANN, ben=BEN, cat=Asker("Cat"))
    await rush.finish("bots0")
    assert set(rush.running) == {"ann", "ben", "cat"}


async def test_whoever_has_had_least_goes_next_and_heavy_askers_leave_a_worker_free(rush):
    heavy = {"ann": Asker("Ann", "1"), "ann_too": Asker("Ann", "2"), "ben": BEN, "fay": Asker("Fay")}
    for asker in heavy.values():
        rush.lane._charge(asker, 5)
    await rush.ask(**heavy)
    assert set(rush.running) == {"ann", "ben"}
    await rush.ask(cat=Asker("Cat"), ann_elsewhere=Asker("Ann", "3"), eve=Asker("Eve"))
    await rush.finish("cat")
    assert set(rush.running) == {"ann", "ben", "eve"}


async def test_a_persons_hard_opponent_does_not_wait_for_an_unwatched_tables_move(rush):
    rush.lane._charge(person := Asker("Ann", "duel"), 5)
    await rush.ask(bots=Asker("Ann", "bots", unwatched=True), person=person)
    assert set(rush.running) == {"bots", "person"}


async def test_a_request_that_waits_too_long_is_refused(rush, monkeypatch):
    monkeypatch.setattr(limits, "QUEUE_SECONDS", 0.01)
    await rush.ask(first=ANN)
    with pytest.raises(OutOfTime, match="too busy"):
        await rush.lane.run(ANN, time.time)
