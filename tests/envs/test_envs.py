import random
import subprocess
import sys

import numpy as np
import pettingzoo.test as zoo
import pytest

import monstertable as mt
from monstertable.envs import monstropot_v0, rampage_v0
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.monsters.roster import roster
from tests.serving import environment

POTS = {"pots": ["a1", "h8"], "bottles": [["c3", "d4!"], ["b2"]]}
DUEL = {
    "map": "empty",
    "figures": [
        {"monster": "Orchidosaur", "at": [10, 18], "facing": 0},
        {"monster": "The Mass", "at": [20, 18], "facing": 180},
    ],
}
BOTH = [
    (monstropot_v0, None),
    (monstropot_v0, {"seats": 3, "rounds": 5}),
    (rampage_v0, None),
    (rampage_v0, {"scenario": "monster-ball", "rounds": 2}),
]


def started(module, setup=None, seed=1, **options):
    env = module.env(setup, **options)
    env.reset(seed=seed)
    return env


def act(env, *words):
    for word in words:
        env.step(env.unwrapped.action_names.index(word))


def allowed(env):
    return {env.unwrapped.action_names[number] for number in env.last()[0]["action_mask"].nonzero()[0]}


# PettingZoo warns of any dict observation, which is how it says masks are to be given.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.parametrize(("module", "setup"), BOTH)
def test_pettingzoos_own_tests_pass(module, setup):
    zoo.api_test(module.env(setup), num_cycles=1000)
    zoo.seed_test(lambda: module.env(setup), num_cycles=50)


@pytest.mark.parametrize(
    ("module", "mark"), [(monstropot_v0, "Choosing corners"), (rampage_v0, "Orchidosaur")]
)
def test_it_renders_as_text(module, mark, capsys):
    assert mark in started(module, render_mode="ansi").render()
    started(module, render_mode="human")
    assert mark in capsys.readouterr().out


def test_monstropot_planes_are_from_the_observers_side_and_the_winner_is_rewarded():
    env = started(monstropot_v0, {"position": POTS})
    red, blue = (env.observe(agent)["observation"] for agent in env.agents)
    squares = [[np.argwhere(seen[:, :, plane]).tolist() for plane in range(5)] for seen in (red, blue)]
    assert squares[0] == [[[3, 3]], [[0, 0]], [[2, 2], [3, 3]], [[7, 7]], [[1, 1]]]
    assert squares[1] == [[], [[7, 7]], [[1, 1]], [[0, 0]], [[2, 2], [3, 3]]]
    assert allowed(env) == {"a2", "b1", "b2"}
    assert not env.observe("player_1")["action_mask"].any()
    act(env, "b2")
    assert env.rewards == {"player_0": 1, "player_1": -1}
    assert all(env.terminations.values())


def test_surprises_are_marked_one_at_a_time_and_the_other_seat_sees_nothing_of_them():
    seen = []
    for marks in (["a3", "c4", "e5"], ["a3", "pass"], ["pass"]):
        env = started(monstropot_v0)
        act(env, "a1", "h8", *(f"{file}{rank}" for rank in "345" for file in "abcdefgh"))
        before = env.observe("player_1")["observation"]
        for word in marks:
            assert np.array_equal(env.observe("player_1")["observation"], before)
            act(env, word)
        act(env, "pass")
        assert env.observe("player_0")["observation"][:, :, 0].sum() == len(set(marks) - {"pass"})
        seen.append(env.observe("player_1")["observation"].tobytes())
    assert len(set(seen)) == 1


@pytest.mark.parametrize("action", [63, 65, -1, "a2", None, 1.0])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    env = started(monstropot_v0, {"position": POTS})
    with pytest.raises(mt.IllegalMove, match="action"):
        env.step(action)
    assert allowed(env) == {"a2", "b1", "b2"}


def test_a_rampage_move_is_spelt_as_what_to_do_and_then_where():
    env = started(rampage_v0, DUEL, render_mode="ansi")
    assert {"pass", "use walk", "use run", "use face"} <= allowed(env)
    before = env.last()[0]["observation"]
    act(env, "use walk")
    assert allowed(env) == {f"veer {degrees}" for degrees in range(0, 360, 45)}
    assert (env.last()[0]["observation"] - before).sum() == 1  # it is told what it has said
    act(env, "veer 180")
    one, other = (figure["at"] for figure in env.unwrapped._game.view()["figures"])
    assert one[1] == other[1] == 18
    assert other[0] - one[0] > 10


def test_rampage_numbers_mean_the_same_in_another_set_up():
    empty, city = (rampage_v0.env(setup).unwrapped.action_names for setup in (DUEL, None))
    assert city[: len(empty)] == empty


@pytest.mark.parametrize("seed", range(4))
def test_every_listed_rampage_move_can_be_spelt_in_varied_battles(seed):
    rng = random.Random(seed)
    names = rng.sample([design.name for design in roster(standard_rules()).values()], 3)
    env = started(rampage_v0, {"figures": [{"monster": name} for name in names]})
    for agent in env.agent_iter(200):
        seen, _, over, *_ = env.last()
        assert env.observation_space(agent).contains(seen)
        if over:
            break
        game = env.unwrapped._game
        assert sorted(env.unwrapped._vocabulary.spell(game.question).values()) == sorted(
            game.decision.options
        )
        env.step(rng.choice(seen["action_mask"].nonzero()[0]))


def test_a_seed_fixes_later_games_too_and_they_differ():
    def dice(env):
        env.reset()
        return env.unwrapped._game.dice.seed

    one, other = started(monstropot_v0), started(monstropot_v0)
    first = dice(one)
    assert dice(other) == first != dice(one)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("rampage",), "plays monstropot"), (({"seats": 9},), "seats"), ((None, "rgb_array"), "render mode")],
)
def test_unusable_arguments_are_refused(arguments, cause):
    with pytest.raises(mt.InvalidInput, match=cause):
        monstropot_v0.env(*arguments)


def test_without_pettingzoo_the_error_names_the_extra():
    code = "import sys; sys.modules['pettingzoo'] = None; from monstertable.envs import rampage_v0"
    done = subprocess.run([sys.executable, "-c", code], env=environment(), capture_output=True, text=True)
    assert "monstertable[envs]" in done.stderr
