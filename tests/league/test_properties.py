"""Whole leagues of every format and size, held to what a plain reading of their results says."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import msgspec
import pytest

from monstertable.league import entries, results, rounds
from monstertable.league.model import Refused, Score
from monstertable.league.standings import standings
from tests.league.helpers import decide, enter, league_of, next_round

FORMATS = ["round-robin", "swiss", "knockout"]
SIZES = range(2, 65)


def any_score(league, pairing, rng):
    winners = [*pairing.players] * 3 + [None] * (league.charter.format != "knockout")
    return Score(rng.choice(winners), (rng.randrange(20), rng.randrange(20)))


def finish(league, pairing, rng):
    score = any_score(league, pairing, rng)
    match rng.randrange(8):
        case 0:
            decide(league, pairing, score.winner, forfeit=True)
        case 1 | 2:
            for player in pairing.players:
                results.report(league, pairing, player, score)
        case _:
            pairing.game = f"game {pairing.id}"
            results.count_game(league, pairing.game, score)


def upset(league, rng):
    """One of the things that happen to a real league. Some are refused, which must change nothing."""
    player, pairing = rng.choice(list(league.players.values())), rng.choice(list(league.pairings()))
    before = msgspec.json.encode(league)
    try:
        match rng.randrange(6):
            case 0:
                entries.withdraw(league, player, by_organiser=False)
            case 1:
                enter(league)
            case 2:
                entries.bring_back(league, player)
            case 3:
                results.reopen(league, pairing, "")
            case _:
                results.rule(league, pairing, any_score(league, pairing, rng), forfeit=False, reason="")
    except Refused:
        assert msgspec.json.encode(league) == before


def season(league, rng, upsets):
    """Checks each round as it is drawn. A large round robin is ended early, to keep this quick."""
    while not rounds.is_over(league):
        if len(league.rounds) * len(league.players) > 130 and league.charter.format == "round-robin":
            rounds.end(league)
            break
        next_round(league, rng.random())
        check_round(league)
        for _ in range(2):
            while len(league.rounds) < 10 and rng.random() < upsets:
                upset(league, rng)
            while waiting := league.open_pairings():
                finish(league, rng.choice(waiting), rng)
    for each in league.rounds:
        assert max(Counter(p for pairing in each.pairings for p in pairing.players).values()) == 1
    assert [(row.player, row.rank, row.tally.points, row.tie_breaks) for row in standings(league)] == recount(
        league
    )


def check_round(league):
    *earlier, latest = (each.pairings for each in league.rounds)
    met = {frozenset(p.players) for pairings in earlier for p in pairings}
    active = frozenset(player.id for player in league.active)
    drawn = sorted(player for pairing in latest for player in pairing.players)
    again = [p.players for p in latest if frozenset(p.players) in met]
    if league.charter.format == "knockout":
        assert drawn == sorted([p.winner for p in earlier[-1]] if earlier else active)
        assert not again
        assert not earlier or not any(p.bye for p in latest)
        return
    assert drawn == sorted(active)
    games = [p for p in latest if not p.bye]
    rematches = sum(len(players) == 2 for players in again)
    if league.charter.format == "round-robin":
        assert rematches == 0
    else:
        assert len(games) == len(active) // 2
    if len(active) <= 12:
        found = -len(games), rematches, len(again) - rematches
        assert found == best_possible(active, met, rematch=league.charter.format == "swiss")
    elif league.charter.format == "swiss":
        assert not again


def best_possible(players, met, rematch):
    """By trying every round: the most games, then the fewest rematches, then the fewest second byes."""

    @cache
    def best(left):
        if not left:
            return 0, 0, 0
        first = min(left)
        games, rematches, byes = best(left - {first})
        ways = [(games, rematches, byes + (frozenset({first}) in met))]
        for other in left - {first}:
            again = frozenset({first, other}) in met
            if rematch or not again:
                games, rematches, byes = best(left - {first, other})
                ways.append((games - 1, rematches + again, byes))
        return min(ways)

    return best(players)


def recount(league):
    format, players = league.charter.format, league.players
    points, margin, games = Counter(), Counter(), {player: [] for player in players}
    for pairing in league.pairings():
        if pairing.bye:
            points[pairing.players[0]] += format != "round-robin"
            continue
        (a, b), outcome = pairing.players, pairing.outcome
        share = 0 if outcome.how == "forfeit" else 0.5
        taken = {a: (1, 0), b: (0, 1), None: (share, share)}[outcome.score.winner]
        games[a].append((b, taken[0]))
        games[b].append((a, taken[1]))
        first, second = outcome.score.scores or (0, 0)
        margin.update({a: first - second, b: second - first})
    for player, own in games.items():
        if format == "round-robin" and not players[player].withdrawn:
            own += [(p, 1) for p in players if players[p].withdrawn and p not in dict(own)]
        points[player] += sum(taken for _, taken in own)

    def merit(player):
        own = games[player]
        first = {
            "round-robin": sum(taken for other, taken in own if points[other] == points[player]),
            "swiss": sum(points[other] for other, _ in own),
        }.get(format)
        rest = [first, sum(points[other] * taken for other, taken in own), margin[player]]
        return points[player], [] if first is None else rest

    merits = {player: merit(player) for player in players}
    rows = [(p, 1 + sum(other > merits[p] for other in merits.values()), *merits[p]) for p in players]
    return sorted(rows, key=lambda row: row[1])


def starts(league):
    balance = Counter()
    for pairing in league.pairings():
        if not pairing.bye:
            balance.update(dict(zip(pairing.players, (1, -1), strict=True)))
    return max(map(abs, balance.values()))


def play_calmly(league, rng):
    while not rounds.is_over(league):
        for pairing in next_round(league, rng.random()):
            pairing.game = "game"
            results.count_game(league, "game", any_score(league, pairing, rng))


@pytest.mark.parametrize("format", FORMATS)
def test_leagues_of_every_size_survive_drop_outs_late_entries_and_corrections(format):
    for size in SIZES:
        season(league_of(size, format), random.Random(size), upsets=0.4 if size < 20 else 0.2)


@pytest.mark.parametrize("format", FORMATS)
def test_small_leagues_in_turmoil_have_no_rematch_or_second_bye_that_could_be_avoided(format):
    for seed in range(80):
        rng = random.Random(seed)
        settings = {"rounds": rng.randint(1, 9)} if format == "swiss" else {}
        season(league_of(rng.randint(2, 9), format, **settings), rng, upsets=0.5)


@pytest.mark.parametrize("size", [*range(2, 17), 33, 64])
def test_a_calm_round_robin_has_everyone_meet_once_in_the_fewest_rounds_with_even_starts(size):
    league = league_of(size, "round-robin")
    assert rounds.planned_rounds(league) == size - 1 + size % 2
    play_calmly(league, random.Random(size))
    assert len(league.rounds) == size - 1 + size % 2
    games = sorted(tuple(sorted(p.players)) for p in league.pairings() if not p.bye)
    assert games == list(combinations(league.players, 2))
    assert sorted(p.players[0] for p in league.pairings() if p.bye) == list(league.players) * (size % 2)
    assert starts(league) == 1 - size % 2


@pytest.mark.parametrize("size", range(3, 13))
def test_a_swiss_league_as_long_as_a_round_robin_never_paints_itself_into_a_rematch(size):
    for seed in range(8):
        league = league_of(size, "swiss", rounds=size - 1 + size % 2)
        play_calmly(league, random.Random(seed))
        assert max(Counter(frozenset(p.players) for p in league.pairings()).values()) == 1


def test_in_a_swiss_league_nobody_starts_over_two_games_more_or_less_than_the_others():
    for size in SIZES:
        league = league_of(size, "swiss")
        play_calmly(league, random.Random(size))
        assert starts(league) <= 2


@pytest.mark.parametrize("size", [4, 8, 16, 32, 64])
def test_a_swiss_league_pairs_equal_scores_and_so_leaves_one_player_unbeaten(size):
    league, rng = league_of(size, "swiss"), random.Random(size)
    while not rounds.is_over(league):
        for pairing in next_round(league):
            points = {row.player: row.tally.points for row in standings(league)}
            assert len({points[player] for player in pairing.players}) == 1
            decide(league, pairing, rng.choice(pairing.players))
    assert [row.tally.losses for row in standings(league)].count(0) == 1


def test_a_knockout_takes_one_game_for_each_player_but_its_winner():
    for size in SIZES:
        league = league_of(size, "knockout")
        play_calmly(league, random.Random(size))
        assert sum(not pairing.bye for pairing in league.pairings()) == size - 1
        assert [row.rank for row in standings(league)][:2] == [1, 2]
