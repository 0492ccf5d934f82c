import json
import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

import monstertable as mt
from monstertable.bots.base import RandomBot
from monstertable.bots.levels import LEVELS
from monstertable.lab import cluster
from monstertable.lab.cluster import Cluster
from monstertable.lab.running import report_of, run
from monstertable.lab.studies.matchup import MatchUp
from monstertable.lab.trials import Trial
from monstertable.lab.workers import Here, Processes, WorkersLost, play_batch
from tests.serving import command, environment

STUDY = MatchUp({"game": "monstropot"}, ("random", "random"), 400, seed=3)


def timeless(result):
    return result | {"seconds": 0}


@pytest.fixture(scope="module")
def expected():
    return timeless(run(STUDY, Here()))


def stop_at(games):
    def watcher(done):
        if done >= games:
            raise KeyboardInterrupt

    return watcher


def test_two_workers_give_the_same_result_as_one(expected):
    with Processes(2) as workers:
        assert timeless(run(STUDY, workers)) == expected


def test_a_stopped_run_goes_on_where_it_was_even_after_a_torn_line(expected, tmp_path):
    for games in (10, 40):
        with pytest.raises(KeyboardInterrupt):
            run(STUDY, Here(), tmp_path, stop_at(games))
        (journal,) = tmp_path.iterdir()
        journal.write_bytes(journal.read_bytes()[:-5])
    seen = []
    assert timeless(run(STUDY, Here(), tmp_path, seen.append)) == expected
    assert seen[0] > 10
    assert not list(tmp_path.iterdir())


def test_another_study_does_not_take_over_a_stopped_ones_games(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        run(STUDY, Here(), tmp_path, stop_at(3))
    seen = []
    run(MatchUp(STUDY.setup, STUDY.bots, 5, seed=4), Here(), tmp_path, seen.append)
    assert seen[0] == 0


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
def test_the_command_resumes_after_ctrl_c_and_after_a_kill(expected, tmp_path):
    arguments = command(
        "simulate", "monstropot", "--bots", "random,random", "--games", 400, "--seed", 3, "--json"
    )
    surroundings = environment() | {"XDG_CACHE_HOME": str(tmp_path), "HOME": str(tmp_path)}

    def start():
        return subprocess.Popen(
            arguments, env=surroundings, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )

    def kept():
        return sum(path.stat().st_size for path in tmp_path.rglob("*.jsonl"))

    for how, status, says in ((signal.SIGINT, 130, "games are kept"), (signal.SIGKILL, -9, "Going on")):
        before, process = kept(), start()
        while kept() < before + 200 and process.poll() is None:
            time.sleep(0.005)
        process.send_signal(how)
        errors = process.communicate(timeout=60)[1]  # this also waits for the workers, which share the pipe
        assert (process.returncode, says in errors, "Traceback" in errors) == (status, True, False)
    printed, errors = start().communicate()
    assert "Going on from game" in errors
    assert timeless(json.loads(printed)) == expected


def test_a_game_that_crashes_is_reported_with_its_seed_and_set_up_and_not_counted(monkeypatch):
    study = MatchUp(STUDY.setup, STUDY.bots, 5)

    class Fragile(RandomBot):
        def choose(self, game):
            if game.dice.seed == str(study.trial(2).seed):
                raise ValueError("broken")
            return super().choose(game)

    monkeypatch.setitem(LEVELS["random"], "monstropot", Fragile)
    result = run(study, Here())
    (crash,) = result["crashes"]
    assert (crash["index"], result["games"], sum(result["wins"]) + result["draws"]) == (2, 4, 4)
    assert "broken" in crash["error"]
    assert Trial(crash["setup"], crash["seed"], STUDY.bots, (0, 1)).outcome().error == crash["error"]
    assert str(crash["seed"]) in report_of(study, result).sections[-1].rows[0]


def test_a_worker_on_another_build_plays_nothing():
    with pytest.raises(mt.InvalidInput, match="another version"):
        play_batch("0", STUDY, range(1))


def test_a_real_dask_cluster_gives_the_same_result_and_survives_a_lost_worker(
    expected, tmp_path, monkeypatch
):
    with ExitStack() as stack:

        def dask(*arguments):
            quiet = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
            found_by = ("--scheduler-file", str(tmp_path / "scheduler.json"))
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *arguments, *quiet, *found_by],
                env=environment(),
                cwd=tmp_path,
                stderr=subprocess.DEVNULL,
            )
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        def wait_for(condition):
            deadline = time.monotonic() + 90
            while not condition():
                assert time.monotonic() < deadline
                time.sleep(0.1)

        dask("scheduler", "--port", "0")
        one, other = (dask("worker", "--nthreads", "1", "--no-nanny") for _ in range(2))
        wait_for(lambda: any(path.read_text().endswith("}") for path in tmp_path.glob("scheduler.json")))
        address = json.loads((tmp_path / "scheduler.json").read_text())["address"]
        workers = stack.enter_context(Cluster(address))
        wait_for(lambda: workers.room() == 8)

        with monkeypatch.context() as patch:
            patch.setattr(cluster, "build", lambda: "older")
            with pytest.raises(mt.InvalidInput, match="another version"):
                Cluster(address)

        assert timeless(run(STUDY, workers, watcher=lambda done: done > 20 and one.kill())) == expected
        assert one.poll() is not None

        workers._patience = 1
        with pytest.raises(WorkersLost, match="no worker"):
            run(STUDY, workers, watcher=lambda done: done and other.kill())


def test_a_scheduler_address_with_no_port_is_refused():
    with pytest.raises(mt.InvalidInput, match="missing port"):
        Cluster("127.0.0.1")
