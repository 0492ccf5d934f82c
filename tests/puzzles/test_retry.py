import monstertable as mt
from monstertable.puzzles import retry

# Red is two steps from Blue's last bottle, and Blue as far from Red's. Any step but one to b2 loses the race.
RACE = {"game": "monstropot", "position": {"pots": ["a1", "h8"], "bottles": [["f8!"], ["c3"]]}}


def played(setup, *moves):
    game = mt.new_game(setup, seed=1)
    for move in moves:
        game.play(move)
    return game


def test_the_step_that_lost_a_won_race_is_found_and_only_the_winning_one_solves_it():
    mistake = retry.costliest(played(RACE, "a2", "g8", "b2", "f8"), 0, ["f8"])
    assert (mistake.frame, mistake.played, mistake.clue.move) == (0, "a2", "b2")
    assert mistake.clue.squares == ["c3"]
    statuses = {move: answer.status for move, answer in mistake.answers.items()}
    assert statuses == {"a2": "failed", "b1": "failed", "b2": "solved"}
    assert [mistake.answers[move].scenes[-1].view["scores"] for move in ("b1", "b2")] == [[0, 1], [1, 0]]


def test_there_is_nothing_to_retry_after_perfect_play_or_for_a_seat_that_had_no_chance():
    game = played(RACE, "b2", "h7", "c3")
    assert [retry.costliest(game, seat, ["f8"]) for seat in range(2)] == [None, None]


def test_each_position_of_a_game_is_rebuilt_from_its_record_as_its_player_knew_it():
    for seed, seats in enumerate([2, 2, 3, 4]):
        game, bot, known = mt.new_game({"game": "monstropot", "seats": seats}, seed), mt.bot("easy", seed), []
        while decision := game.decision:
            if (decision.seat, decision.kind) == (1, "step"):
                known.append((game.view(1), decision.options))
            game.play(bot.choose(game))
        surprises = [square for event in game.log if event.type == "mark" for square in event.data["squares"]]
        rebuilt = [retry._resumed(game, step.state) for step in retry._steps(game, 1, surprises)]
        assert [(each.view(1), each.decision.options) for each in rebuilt] == known
