"""Each kind of goal in a small position: when it is met, when it is lost, and what the bots make of it."""

import pytest

import monstertable as mt
from tests.rampage.kit import battle, bot_move, events, figure, monster, play, skip_to, target_number

HUT = {"at": [10, 21], "size": [2, 2], "sections": 2, "toughness": 0, "name": "Hut"}
BARN = {"at": [30, 30], "size": [2, 2], "sections": 2, "toughness": 0, "name": "Barn"}
GATE = {"name": "the gate", "at": [10, 12], "size": [2, 2]}
WELL = {"name": "the well", "at": [10, 6], "size": [2, 2]}
SURE = {"to-hit": 9, "absorb": 10}
TANKS = "Patrol\nUnits: Tank x2"
FAR = (monster(name="Brutus"), (30, 6), 180)
NEAR = (monster(name="Brutus"), (13, 18), 180)
FRAIL = {"monster": monster(name="Brutus"), "at": (13, 18), "facing": 180, "wounds": 1}
SURVIVE = {"kind": "survive"}


def mission(*goals, enemy=FAR, hero="", **more):
    """Ajax (m0) is at 10,18 and faces east, with the Hut in reach."""
    more = {"buildings": [HUT, BARN], "dice": SURE, "rounds": 3, **more}
    return battle((monster(hero, "Ajax"), (10, 18), 0), enemy, goals=list(goals), **more)


def goals(game, key="state"):
    return [goal[key] for goal in game.view(None)["mission"]["goals"]]


def pass_out(game):
    while game.decision:
        game.play("pass")
    return game.result.winners, game.result.reason


def strike(game, target):
    return play(skip_to(game, "close"), f"attack {target}")


@pytest.mark.parametrize("goal", [{"kind": "demolish", "count": 1}, {"kind": "topple", "buildings": ["hut"]}])
def test_a_mission_is_won_as_soon_as_its_building_falls(goal):
    game = strike(mission(goal), "b0")
    assert (game.result.winners, game.view(None)["round"]) == ([0], 1)


def test_the_best_score_does_not_win_a_mission_whose_goal_is_unmet():
    game = strike(mission({"kind": "topple", "buildings": ["Barn"]}), "b0")
    assert pass_out(game) == ([1], "Mission failed. Time is up.")
    assert game.result.scores[0] > game.result.scores[1]


def test_destroying_every_enemy_leaves_the_goal_still_to_meet():
    game = strike(mission({"kind": "topple", "buildings": ["Hut"]}, enemy=FRAIL), "m1")
    assert (figure(game, "m1")["wounds"], game.result) == (0, None)
    assert strike(game, "b0").result.winners == [0]


def test_what_has_to_be_kept_is_safe_once_no_enemy_is_left():
    assert strike(mission({"kind": "guard", "buildings": ["Hut"]}, enemy=FRAIL), "m1").result.winners == [0]


def test_a_guarded_building_loses_the_mission_by_falling_and_wins_it_by_lasting():
    guard = {"kind": "guard", "buildings": ["Hut", "Barn"]}
    assert strike(mission(guard), "b0").result.reason == "Mission failed. The Hut has fallen."
    assert pass_out(mission(guard))[0] == [0]


def test_surviving_takes_every_round():
    game = skip_to(mission(SURVIVE), "movement", round=3)
    assert (goals(game), goals(game, "progress")) == (["open"], ["1 round to go"])
    assert pass_out(game) == ([0], "Mission complete.")


def test_the_mission_is_lost_with_its_monster_even_if_a_friend_is_left():
    hero = {"monster": monster(name="Ajax"), "at": (10, 18), "facing": 0, "wounds": 1}
    friend = {"monster": monster(name="Castor"), "at": (3, 3), "side": 0}
    game = battle(hero, NEAR, friend, goals=[SURVIVE], dice=SURE)
    play(skip_to(game, "close", "m1"), "attack m0")
    assert (game.seats, game.result.winners, game.result.reason) == (
        2,
        [1],
        "Mission failed. Ajax has fallen.",
    )


def test_conceding_loses():
    assert play(mission(SURVIVE), "concede").result.reason == "Mission failed. Ajax has given up."


def test_areas_count_in_their_order():
    game = play(mission({"kind": "reach", "areas": [WELL, GATE]}), "walk to 10,12")
    assert goals(game, "progress") == ['0 of 2, 5" to go']
    play(skip_to(game, "movement", round=2), "walk to 10,6")
    assert [zone["name"] for zone in game.view(None)["zones"]] == ["the gate"]
    assert play(skip_to(game, "movement", round=3), "walk to 10,12").result.winners == [0]


def test_an_area_wants_the_centre_of_the_base():
    assert play(mission({"kind": "reach", "areas": [GATE]}), "walk to 10,13.1").result is None
    assert play(mission({"kind": "reach", "areas": [GATE]}), "walk to 10,13").result.winners == [0]


def test_a_breakthrough_needs_its_victims_first():
    goal = {"kind": "break-through", "count": 1, "areas": [GATE]}
    game = play(mission(goal, enemy=(TANKS, (12.5, 12), 0)), "walk to 10,12 face 0")
    assert (game.result, goals(game, "progress")) == (None, ["0 of 1 destroyed"])
    assert strike(game, "m1").result.winners == [0]


def test_holding_counts_the_ends_of_rounds():
    game = play(mission({"kind": "hold", "count": 2, "areas": [GATE]}), "walk to 10,12")
    assert goals(game, "done") == [0]
    assert goals(skip_to(game, "movement", round=2), "done") == [1]
    assert (pass_out(game)[0], game.view(None)["round"]) == ([0], 2)


def test_defeat_wants_the_enemy_that_it_names_and_rout_any():
    main, side = {"kind": "defeat", "monsters": ["Castor"]}, {"kind": "rout", "count": 1}
    castor = {"monster": monster(name="Castor"), "at": (10, 15), "wounds": 1}
    game = battle((monster(), (10, 18), 0), FRAIL, castor, goals=[main, side], dice=SURE)
    assert goals(strike(game, "m1")) == ["open", "met"]
    assert play(game, "attack m2").result.winners == [0]


def test_members_that_merge_are_not_destroyed():
    trio = (monster("Metamorphose", extra="Members: 3"), (30, 6), 180)
    game = skip_to(mission({"kind": "rout", "count": 2}, enemy=trio), "movement", "m1")
    assert goals(play(game, "use metamorphose"), "progress") == ["0 of 2 destroyed"]


def test_a_score_is_counted_as_the_scenario_counts_it():
    game = mission({"kind": "score", "count": 2})
    assert goals(game, "text") == ["Score 2 points."]
    assert strike(game, "b0").result.winners == [0]


def test_an_enemy_that_wins_the_match_ends_the_mission():
    rules = {"scenarios": {"monster-ball": {"goals": 1}}}
    striker = (monster(name="Brutus", distance=6), (18, 20), 270)
    game = mission({"kind": "score", "count": 1}, enemy=striker, scenario="monster-ball", rules=rules)
    play(skip_to(game, "movement", "m1"), "pick-up-ball", "run to 18,1")
    assert game.result.winners == [1]


@pytest.mark.parametrize(("slayer", "winners"), [("m0", [0]), ("m2", [1])])
def test_a_hunt_goes_to_whoever_destroys_the_host(slayer, winners):
    rivals = [{"monster": monster(), "at": at, "side": side} for side, at in ((2, (16, 18)), (3, (30, 30)))]
    dice = SURE | {"chart": [9, 1, 9, 9, 1]}  # Brutus is the host, and the alien stays
    hero = (monster(), (10, 18), 0)
    game = battle(hero, FRAIL, *rivals, goals=[{"kind": "hunt"}], scenario="alien-infection", dice=dice)
    assert goals(game, "subjects") == [["m1"]]
    assert play(skip_to(game, "close", slayer), "attack m1").result.winners == winners


@pytest.mark.parametrize(("facing", "done"), [(0, 1), (180, 0)])
def test_an_ambush_is_a_hit_from_the_rear(facing, done):
    game = mission(SURVIVE, {"kind": "ambush", "count": 2}, enemy=(monster(), (13, 18), facing))
    assert goals(strike(game, "m1"), "done")[1] == done


def test_only_the_players_use_of_an_action_counts():
    game = mission(SURVIVE, {"kind": "use", "action": "Grab", "count": 1}, enemy=NEAR, dice={"to-hit": 2})
    assert goals(play(skip_to(game, "close", "m1"), "grab m0"))[1] == "open"
    assert goals(play(skip_to(game, "close", round=2), "grab m1"))[1] == "met"


def test_a_limit_on_wounds_is_lost_by_going_over_it():
    game = mission(SURVIVE, {"kind": "endure", "count": 2}, enemy=NEAR)
    assert goals(play(skip_to(game, "close", "m1"), "attack m0")) == ["open", "open"]  # Strength 3 takes 2
    assert goals(play(game, "attack m0")) == ["open", "failed"]


def test_a_side_goal_that_was_kept_is_met_with_the_win_and_one_that_was_not_is_told():
    game = mission(SURVIVE, {"kind": "hurry", "count": 3}, {"kind": "hurry", "count": 2})
    pass_out(game)
    assert goals(game) == ["met", "met", "failed"]
    assert "Side goal failed: Win by the end of round 2." in [
        each["text"] for each in events(game, "mission")
    ]


@pytest.mark.parametrize(("difficulty", "needs"), [("easy", 8), ("normal", 6), ("hard", 5)])
def test_difficulty_changes_the_enemys_target_numbers_alone(difficulty, needs):
    game = skip_to(mission(SURVIVE, enemy=NEAR, difficulty=difficulty), "close")
    assert target_number(game, "attack m1") == 6
    assert target_number(skip_to(game, "close", "m1"), "attack m0") == needs


@pytest.mark.parametrize(("goal", "rounds"), [(SURVIVE, 3), ({"kind": "demolish", "count": 1}, 5)])
def test_easy_gives_more_time_only_where_time_helps(goal, rounds):
    game = mission(goal, difficulty="easy")
    pass_out(game)
    assert game.view(None)["round"] == rounds


def test_a_mission_is_saved_with_its_progress(tmp_path):
    game = play(mission({"kind": "reach", "areas": [GATE, WELL]}, title="Errands"), "walk to 10,12")
    game.save(tmp_path / "game.json")
    twin = mt.load(tmp_path / "game.json")
    assert twin.view(None) == game.view(None)
    assert play(skip_to(twin, "movement", round=2), "walk to 10,6").result.winners == [0]


def test_a_bot_attacks_its_goal_with_an_enemy_at_hand():
    game = skip_to(mission({"kind": "topple", "buildings": ["Hut"]}, enemy=NEAR), "close")
    assert bot_move(game) == "attack b0"


def test_the_enemy_goes_for_what_is_guarded_and_its_keeper_leaves_it_alone():
    guard = {"kind": "guard", "buildings": ["Hut"]}
    game = mission(guard, enemy=(monster(), (13, 20.5), 180))
    assert bot_move(skip_to(game, "close", "m1")) == "attack b0"
    assert bot_move(skip_to(mission(guard), "close")) == "pass"


def test_a_bot_that_has_to_demolish_spares_what_is_guarded():
    game = mission({"kind": "demolish", "count": 1}, {"kind": "guard", "buildings": ["Hut"]})
    assert bot_move(skip_to(game, "close")) == "pass"


def test_an_army_fires_on_no_building_unless_the_main_goal_is_to_guard_it():
    guard, far = {"kind": "guard", "buildings": ["Barn"]}, (TANKS, (30, 26), 0)
    assert bot_move(skip_to(mission(SURVIVE, guard, enemy=far), "ranged", "m1")) == "pass"
    assert bot_move(skip_to(mission(guard, enemy=far), "ranged", "m1")) == "fire b1"


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(
    "goal",
    [
        {"kind": "topple", "buildings": ["Barn"]},
        {"kind": "demolish", "count": 2},
        {"kind": "reach", "areas": [WELL, {**GATE, "at": [4, 30]}]},
        {"kind": "hold", "areas": [WELL], "count": 2},
        {"kind": "break-through", "areas": [WELL], "count": 1},
        {"kind": "score", "count": 4},
    ],
    ids=lambda goal: goal["kind"],
)
def test_a_bot_goes_out_of_its_way_for_a_goal(goal, level):
    game, bot = mission(goal, enemy=(TANKS, (30, 6), 0), rounds=8), mt.bot(level, 0)
    while game.decision:
        game.play(bot.choose(game) if game.decision.seat == 0 else "pass")
    assert game.result.winners == [0]


def test_one_that_has_only_to_survive_runs_and_the_enemy_follows():
    game = mission(SURVIVE, enemy=(monster(strength=6), (17, 18), 180))
    assert figure(play(game, bot_move(game)), "m0")["at"][0] < 10
    skip_to(game, "movement", "m1")
    assert figure(play(game, bot_move(game)), "m1")["at"][0] < 17
