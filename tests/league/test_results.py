import random

import pytest

from monstertable import InvalidInput
from monstertable.league import entries, results, rounds, terms
from monstertable.league.model import Refused, Schedule, Score
from monstertable.league.standings import TIE_BREAKS, standings
from tests.league.helpers import decide, enter, league_of, next_round


def points(league):
    return {row.player: row.tally.points for row in standings(league)}


def at(now, league, change, *arguments):
    rounds.apply(league, lambda _: change(league, *arguments), now, random.Random(0))


def test_a_report_counts_only_once_the_other_player_says_the_same():
    league = league_of(2, "swiss")
    [pairing] = next_round(league)
    a, b = pairing.players
    for _ in range(2):
        results.report(league, pairing, a, Score(a, (9, 4)))
    assert pairing.outcome is None
    results.report(league, pairing, b, Score(a))
    assert (pairing.outcome.how, pairing.outcome.score) == ("table", Score(a, (9, 4)))
    with pytest.raises(Refused, match="Only the organiser"):
        results.report(league, pairing, b, Score(b))


def test_numbers_that_the_second_player_adds_wait_for_the_first_and_are_in_the_history():
    league = league_of(2, "swiss", growth=True)
    [pairing] = next_round(league)
    a, b = pairing.players
    results.report(league, pairing, a, Score(a, (9, 4)))
    results.report(league, pairing, b, Score(a, None, (0, 99)))
    assert (pairing.outcome, pairing.reports) == (None, {b: Score(a, (9, 4), (0, 99))})
    results.report(league, pairing, a, pairing.reports[b])
    for _ in range(2):
        results.rule(league, pairing, Score(a, (9, 4), (0, 9)), forfeit=False, reason="")
    assert league.history[-1].text.endswith(
        f"(experience: P{a} 0, P{b} 9). It was: P{a} won 9 to 4 (experience: P{a} 0, P{b} 99)."
    )


@pytest.mark.parametrize("answer", ["other winner", "other scores", "denial"])
def test_a_dispute_waits_for_the_organiser_and_is_in_the_history(answer):
    league = league_of(2, "swiss")
    [pairing] = next_round(league)
    a, b = pairing.players
    results.report(league, pairing, a, Score(a, (9, 4)))
    if answer == "denial":
        results.dispute(league, pairing, b)
    else:
        results.report(league, pairing, b, Score(b) if answer == "other winner" else Score(a, (5, 4)))
    assert (pairing.outcome, len(pairing.reports)) == (None, 2)
    results.rule(league, pairing, Score(b, (4, 9)), forfeit=False, reason="I saw\nit")
    assert league.history[-1].text.endswith(f"the organiser ruled that P{b} won 9 to 4. Reason: I saw it")
    assert points(league) == {a: 0, b: 1}


def test_a_game_counts_once_and_never_over_a_ruling():
    league = league_of(4, "swiss")
    first, second = next_round(league)
    first.game, second.game = "one", "two"
    decide(league, second, second.players[0], forfeit=True)
    for _ in range(2):
        results.count_game(league, "one", Score(first.players[1]))
        results.count_game(league, "two", Score(second.players[1]))
    assert [points(league)[p] for p in first.players + second.players] == [0, 1, 1, 0]
    assert first.replays == ["one"]


def test_a_drawn_knockout_game_is_played_again_with_the_other_starting_until_the_lots_decide():
    league = league_of(2, "knockout")
    [pairing] = next_round(league)
    starters = []
    while pairing.outcome is None:
        starters.append(pairing.players[0])
        pairing.game = "game"
        results.count_game(league, "game", Score(None))
    assert starters[0] == starters[2] != starters[1]
    assert league.players[pairing.winner].seed == 0


def test_correcting_a_knockout_sends_the_other_player_through_until_it_is_too_late():
    league = league_of(8, "knockout")
    quarter = next_round(league)[0]
    for pairing in league.open_pairings():
        decide(league, pairing, pairing.players[0])
    for pairing in next_round(league):
        decide(league, pairing, pairing.players[0])
    decide(league, quarter, quarter.players[1])
    [semi] = league.open_pairings()
    assert quarter.players[1] in semi.players
    assert "no longer counts" in league.history[-1].text
    decide(league, semi, semi.players[0])
    next_round(league)
    with pytest.raises(Refused, match="too late"):
        decide(league, quarter, quarter.players[0])


@pytest.mark.parametrize("format", ["round-robin", "swiss", "knockout"])
def test_a_late_entry_plays_whoever_had_the_bye(format):
    league = league_of(3, format)
    next_round(league)
    late = enter(league)
    assert [late.id in pairing.players for pairing in league.open_pairings()].count(True) == 1
    assert not any(pairing.bye for pairing in league.pairings())


def test_nobody_can_enter_a_swiss_league_that_has_no_game_left_for_them():
    league = league_of(3, "swiss", rounds=1)
    next_round(league)
    enter(league)
    with pytest.raises(Refused, match="last round has begun"):
        enter(league)


@pytest.mark.parametrize("cause", ["late entry", "draw", "result taken away", "correction"])
@pytest.mark.parametrize(("now", "due"), [(10, 100), (90, 140), (500, 550)])
def test_a_game_that_comes_about_late_has_half_a_rounds_time(cause, now, due):
    league = league_of(3, "knockout", round_seconds=100)
    [first] = next_round(league)
    if cause == "late entry":
        at(now, league, enter)
        assert league.due(first) == 100
    elif cause == "draw":
        first.game = "game"
        at(now, league, lambda _: results.count_game(league, "game", Score(None)))
    else:
        decide(league, first, first.players[0])
        if cause == "correction":
            next_round(league)
            at(now, league, decide, first, first.players[1])
        else:
            at(now, league, results.reopen, first, "")
    assert max(map(league.due, league.open_pairings())) == due
    rounds.move_deadline(league, now + 1, now)
    assert set(map(league.due, league.open_pairings())) == {now + 1}


def test_the_format_can_change_until_the_start_and_the_pace_at_any_time():
    league = league_of(5, "swiss", rounds=2)
    terms.reschedule(league, Schedule(name="Test", format="round-robin"))
    assert league.history[-1].text == "The organiser changed the format and the number of rounds."
    next_round(league)
    with pytest.raises(Refused, match="has started"):
        terms.reschedule(league, Schedule(name="Test", format="swiss"))
    terms.reschedule(league, Schedule(name="Test", format="round-robin", round_seconds=60))
    for pairing in league.open_pairings():
        decide(league, pairing, None)
    next_round(league)
    assert ([each.due for each in league.rounds], rounds.planned_rounds(league)) == ([7 * 86400, 60], 5)


def test_a_name_cannot_turn_the_rest_of_its_line_round():
    assert entries.tidy_name("\u202eAda \u2067 \u05e2\u05d3\u05d4") == "Ada \u05e2\u05d3\u05d4"


def test_everyone_gets_the_same_from_a_player_who_leaves_a_round_robin():
    league = league_of(4, "round-robin")
    leaver = next_round(league)[0].players[0]
    entries.withdraw(league, league.players[leaver], by_organiser=False)
    assert sorted(points(league).values()) == [0, 1, 1, 1]


def test_the_table_says_which_tie_break_decided():
    league = league_of(3, "round-robin")
    beats = {(1, 2): (1, 10), (2, 3): (2, 3), (1, 3): (3, 1)}  # each wins once, by these margins
    while not rounds.is_over(league):
        [pairing] = next_round(league)
        winner, margin = beats[tuple(sorted(pairing.players))]
        decide(league, pairing, winner, tuple(margin * (p == winner) for p in pairing.players))
    table = standings(league)
    assert [(row.player, row.tie_breaks[-1]) for row in table] == [(1, 9), (3, -2), (2, -7)]
    assert TIE_BREAKS["round-robin"][table[0].ahead_on].name == "Margin"


def test_an_automatic_league_goes_on_by_itself_after_the_first_round():
    league = league_of(2, "swiss", rounds=2, automatic=True)
    at(0, league, lambda _: None)
    assert not league.rounds
    for expected in (2, 2):
        [pairing] = league.open_pairings() or next_round(league)
        at(0, league, decide, pairing, None)
        assert len(league.rounds) == expected
    assert rounds.is_over(league)


def test_entries_that_cannot_be_taken_say_why():
    league = league_of(2, "swiss", late_entries=False)
    with pytest.raises(Refused, match="already has a player called p1"):
        entries.enter(league, " p1 ", "other", None)
    with pytest.raises(Refused, match="already in this league, as P1"):
        entries.enter(league, "Twin", "P1", None)
    with pytest.raises(InvalidInput, match="a name is needed"):
        entries.enter(league, " \u200b", "other", None)
    next_round(league)
    with pytest.raises(Refused, match="no late entries"):
        enter(league)
    with pytest.raises(Refused, match="full"):
        league_of(65, "swiss")
