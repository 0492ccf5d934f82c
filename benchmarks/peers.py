"""Other game engines, driven from Python as their own users drive them. They are the `benchmarks` extra.

Each function here is an endless series of pieces of work, and yields how many units each piece did.
"""

import random
from collections.abc import Iterator

SIMULATIONS = 1000  # in one search


def chess_decisions() -> Iterator[float]:
    import chess

    rng = random.Random(0)
    while True:
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
        yield len(board.move_stack)


def catanatron_actions() -> Iterator[float]:
    """Games between four random players. Every action counts, a roll of the dice included."""
    from catanatron import Color, Game, RandomPlayer

    random.seed(0)  # it uses the shared generator
    while True:
        game = Game([RandomPlayer(colour) for colour in Color])
        game.play()
        yield len(game.state.actions)


def catanatron_games() -> Iterator[float]:
    return (1 for _ in catanatron_actions())


def spiel_simulations() -> Iterator[float]:
    """The C++ MCTS, from Breakthrough's opening, with one random rollout a simulation."""
    import pyspiel

    game = pyspiel.load_game("breakthrough")
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2.0, SIMULATIONS, 1000, False, 0, False)
    while True:
        yield bot.mcts_search(game.new_initial_state()).explore_count


def spiel_rollout_moves() -> Iterator[float]:
    """It does not count its moves, so each simulation is taken as one random game of the mean length."""
    import pyspiel

    game, rng, lengths = pyspiel.load_game("breakthrough"), random.Random(0), []
    for _ in range(500):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        lengths.append(state.move_number())
    for simulations in spiel_simulations():
        yield simulations * sum(lengths) / len(lengths)


def connect_four_steps() -> Iterator[float]:
    from pettingzoo.classic.connect_four.connect_four import env

    return random_steps(env())


def random_steps(env) -> Iterator[float]:
    """Episodes of any PettingZoo environment with masks, observing before every step."""
    rng = random.Random(0)
    while True:
        env.reset(seed=rng.getrandbits(32))
        steps = 0
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                break
            env.step(rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
        yield steps
