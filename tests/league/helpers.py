import random

from monstertable.league import entries, results, rounds
from monstertable.league.model import Charter, League, Score


def league_of(size, format, **settings):
    league = League(Charter(name="Test", game="monstropot", format=format, **settings), "organiser")
    for _ in range(size):
        enter(league)
    return league


def enter(league):
    name = f"P{league.last_id + 1}"
    return entries.enter(league, name, name, None)


def next_round(league, seed=0):
    rounds.start_round(league, 0, random.Random(seed))
    return league.open_pairings()


def decide(league, pairing, winner, scores=None, forfeit=False):
    results.rule(league, pairing, Score(winner, scores), forfeit=forfeit, reason="")
