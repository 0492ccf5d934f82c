"""A league as a visitor sees it. It is an allow-list, and shows the organiser no more than anyone."""

from typing import Literal

import msgspec

from ...engine.decision import Json
from ...league import games, results, rounds
from ...league.entries import why_closed
from ...league.model import Charter, Format, How, League, Pairing, Player, Score, Stage, TimeControl
from ...league.standings import SCORING, TIE_BREAKS, Standing, points_from, standings
from ...rampage.catalogue import standard_rules
from ...rampage.field import mapfile
from ...rampage.model.design import Design
from ..storage.leagues import HistoryLine, StoredLeague

Status = Literal["open", "running", "over"]


class LeagueTerms(msgspec.Struct):
    rounds: int | None
    round_seconds: int
    automatic: bool
    late_entries: bool
    clock: TimeControl | None
    ruleset: str | None  # its title; this and the rest are for Rampage
    rules: Json | None  # as a set-up gives them
    point_limit: int | None
    stages: list[str]
    extras: list[str]  # conditions and optional rules
    growth: bool


class LeaguePlayer(msgspec.Struct):
    id: int
    name: str
    person: bool
    bot: str | None
    withdrawn: bool
    monster: Design | None  # only its player sees it until it is first paired
    monster_points: int | None
    rank: int
    points: float
    wins: int
    draws: int
    losses: int
    walkovers: int
    experience: int
    tie_breaks: list[float]
    ahead_on: int | None  # the tie-break that puts it above the next player


class PairingReport(msgspec.Struct):
    player: int
    score: Score | None  # null denies the other's


class LeaguePairing(msgspec.Struct):
    id: int
    players: list[int]
    score: Score | None
    how: How | None
    points: list[float]
    text: str
    reports: list[PairingReport]
    due: float | None  # if it has longer than the rest of its round
    game: str | None
    came: list[int]  # the players who have opened it
    replays: list[str]


class LeagueRound(msgspec.Struct):
    due: float
    stage: str | None
    pairings: list[LeaguePairing]


class LeagueView(msgspec.Struct):
    id: str
    version: int
    name: str
    game: str
    format: Format
    status: Status
    terms: LeagueTerms
    planned_rounds: int
    next_round: int | None  # the one that the organiser can start now
    organiser: bool  # you are
    me: int | None
    closed: str | None  # why nobody more can join
    room_for_bot: bool
    fixed: str | None  # why your monster cannot grow now
    players: list[LeaguePlayer]  # in the order of the standings
    rounds: list[LeagueRound]
    scoring: str
    tie_breaks: list[tuple[str, str]]  # each name with what it means
    history: list[HistoryLine]  # the latest few


class Fixture(msgspec.Struct):
    pairing: int
    opponent: str
    due: float
    to_confirm: bool  # the opponent has reported a result
    reported: bool  # you have
    invited: bool  # the opponent has opened the online game, and you have not
    move_by: float | None  # if its clock is running against you


class LeagueSummary(msgspec.Struct):
    id: str
    name: str
    game: str
    format: Format
    status: Status
    text: str  # where it stands, for you
    organiser: bool
    fixture: Fixture | None
    chore: str | None  # what waits for you as its organiser


def view_of(stored: StoredLeague, history: list[HistoryLine], visitor: str | None) -> LeagueView:
    league, charter = stored.league, stored.league.charter
    me = league.entry_of(visitor)
    shown = {player for pairing in league.pairings() for player in pairing.players} | {me.id if me else 0}
    return LeagueView(
        id=stored.id,
        version=stored.version,
        name=charter.name,
        game=charter.game,
        format=charter.format,
        status=_status(league),
        terms=_terms(charter),
        planned_rounds=rounds.planned_rounds(league),
        next_round=_next_round(league),
        organiser=visitor == league.organiser,
        me=me.id if me else None,
        closed=why_closed(league),
        room_for_bot=not why_closed(league, by_organiser=True),
        fixed=games.why_fixed(league, me) if me else None,
        players=[_player(league.players[row.player], row, row.player in shown) for row in standings(league)],
        rounds=[
            LeagueRound(
                each.due,
                _stage(games.stage_of(charter, number)) if charter.game == "rampage" else None,
                [_pairing(league, pairing) for pairing in each.pairings],
            )
            for number, each in enumerate(league.rounds, 1)
        ],
        scoring=SCORING[charter.format],
        tie_breaks=[(each.name, each.text) for each in TIE_BREAKS[charter.format]],
        history=history,
    )


def summary_of(stored: StoredLeague, visitor: str, deadlines: dict[str, float], now: float) -> LeagueSummary:
    """`deadlines` are those of the visitor's moves, by game."""
    league, charter, fixture = stored.league, stored.league.charter, None
    me, organiser = league.entry_of(visitor), visitor == league.organiser
    if me and (pairing := league.fixture_of(me.id)):
        other, reported = pairing.opponent(me.id), me.id in pairing.reports
        fixture = Fixture(
            pairing=pairing.id,
            opponent=league.players[other].name,
            due=league.due(pairing),
            to_confirm=other in pairing.reports and not reported,
            reported=reported,
            invited=pairing.came == [other],
            move_by=deadlines.get(pairing.game or ""),
        )
    text, chore = _progress(league, me), _chore(league, now) if organiser else None
    return LeagueSummary(
        stored.id,
        charter.name,
        charter.game,
        charter.format,
        _status(league),
        text,
        organiser,
        fixture,
        chore,
    )


def _status(league: League) -> Status:
    return "over" if rounds.is_over(league) else "running" if league.rounds else "open"


def _next_round(league: League) -> int | None:
    return len(league.rounds) + 1 if not league.open_pairings() and rounds.has_next_round(league) else None


def _progress(league: League, me: Player | None) -> str:
    table = standings(league)
    if not league.rounds:
        return f"Open for entries: {len(table)} so far."
    own = "".join(
        f" You are number {row.rank} of {len(table)}." for row in table if me and row.player == me.id
    )
    if rounds.is_over(league):
        winners = " and ".join(league.players[row.player].name for row in table if row.rank == 1)
        return f"Won by {winners}.{own}"
    return f"Round {len(league.rounds)} of {rounds.planned_rounds(league)}.{own}"


def _chore(league: League, now: float) -> str | None:
    waiting = league.open_pairings()
    if any(len(pairing.reports) == 2 for pairing in waiting):
        return "A result is disputed"
    if any(league.due(pairing) < now for pairing in waiting):
        return "A game is overdue"
    return f"Round {number} can start" if (number := _next_round(league)) else None


def _terms(charter: Charter) -> LeagueTerms:
    battle, known = charter.game == "rampage", standard_rules().declarations
    return LeagueTerms(
        rounds=charter.rounds,
        round_seconds=charter.round_seconds,
        automatic=charter.automatic,
        late_entries=charter.late_entries,
        clock=charter.clock,
        ruleset=games.title_of_rules(charter) if battle else None,
        rules=games.rules_in_short(charter) if battle else None,
        point_limit=charter.point_limit,
        stages=[_stage(stage) for stage in charter.stages] if battle else [],
        extras=[known[slug].name for slug in (*charter.conditions, *charter.options)],
        growth=charter.growth,
    )


def _stage(stage: Stage) -> str:
    plan = mapfile.built_in().get(stage.map) if isinstance(stage.map, str) else stage.map
    place = (plan.name or "The league's own map") if plan else "A random city"
    return f"{place} · {standard_rules().declarations[stage.scenario].name}"


def _player(player: Player, row: Standing, shown: bool) -> LeaguePlayer:
    monster, tally = player.monster if shown else None, row.tally
    return LeaguePlayer(
        id=player.id,
        name=player.name,
        person=player.owner is not None,
        bot=player.bot,
        withdrawn=player.withdrawn,
        monster=monster.design if monster else None,
        monster_points=monster.points if monster else None,
        rank=row.rank,
        points=tally.points,
        wins=tally.wins,
        draws=tally.draws,
        losses=tally.losses,
        walkovers=tally.walkovers,
        experience=tally.experience,
        tie_breaks=row.tie_breaks,
        ahead_on=row.ahead_on,
    )


def _pairing(league: League, pairing: Pairing) -> LeaguePairing:
    outcome = pairing.outcome
    return LeaguePairing(
        id=pairing.id,
        players=pairing.players,
        score=outcome.score if outcome else None,
        how=outcome.how if outcome else None,
        points=[points_from(league, pairing, player) for player in pairing.players] if outcome else [],
        text=results.described(league, pairing),
        reports=[PairingReport(*report) for report in pairing.reports.items()],
        due=pairing.due,
        game=pairing.game,
        came=pairing.came,
        replays=pairing.replays,
    )
