"""How a pairing gets its result: from an online game, from its two players, or from the organiser."""

from msgspec.structs import replace

from .model import How, League, Outcome, Pairing, Refused, Score
from .rounds import settle_unplayable

MOST_DRAWS = 3  # in a knockout; then the better seed goes through


def come(pairing: Pairing, player: int) -> None:
    """Kept so that the opponent is told, and so that the organiser knows who stayed away."""
    if pairing.game and player not in pairing.came:
        pairing.came.append(player)


def count_game(league: League, game: str, score: Score, how: How = "online") -> None:
    """Does nothing unless a pairing is waiting for that game, so it is safe to repeat."""
    pairing = next((each for each in league.open_pairings() if each.game == game), None)
    if pairing is None:
        return
    pairing.game, pairing.came = None, []
    pairing.replays.append(game)
    if score.winner is None and league.charter.format == "knockout":
        pairing.draws += 1
        if pairing.draws < MOST_DRAWS:
            league.note(f"{_title(league, pairing)}: a draw, so they play again, and the other starts.")
            pairing.players.reverse()
            pairing.reports = {}
            return
        league.note(f"{_title(league, pairing)}: {MOST_DRAWS} draws, so the lots drawn at the start decide.")
        score = replace(score, winner=min(pairing.players, key=lambda player: league.players[player].seed))
    _decide(pairing, score, how)
    league.note(f"{_title(league, pairing)}: {_in_full(league, pairing)}.")


def lose_game(league: League, game: str, why: str) -> None:
    """The pairing is free to start another."""
    for pairing in league.open_pairings():
        if pairing.game == game:
            pairing.game, pairing.came = None, []
            pairing.replays.append(game)
            league.note(f"{_title(league, pairing)}: the online game cannot be counted. {why}")


def report(league: League, pairing: Pairing, player: int, score: Score) -> None:
    """A game at a real table. The other player confirms it by reporting the same, or with fewer numbers."""
    if pairing.outcome and pairing.outcome.how == "table" and _agreed(score, pairing.outcome.score):
        return  # sent twice
    check_open(league, pairing)
    if any(league.players[each].owner is None for each in pairing.players):
        raise Refused("A game against the computer is played online.")
    _check_score(league, pairing, score)
    if pairing.reports.get(player) == score:
        return
    name, theirs = league.players[player].name, pairing.reports.get(pairing.opponent(player))
    agreed = _agreed(score, theirs) if theirs else None
    if theirs and agreed == theirs:
        _decide(pairing, theirs, "table")
        league.note(f"{_title(league, pairing)}: {name} confirmed that {_in_full(league, pairing)}.")
        return
    if agreed:  # with numbers that the other has not seen, and must confirm in turn
        score, theirs = agreed, None
    # A fresh report is a fresh question for a player who denied the last one.
    pairing.reports = {pairing.opponent(player): theirs, player: score} if theirs else {player: score}
    said = _in_full(league, replace(pairing, outcome=Outcome(score, "table")))
    league.note(f"{_title(league, pairing)}: {name} reported{' instead' * bool(theirs)} that {said}.")


def dispute(league: League, pairing: Pairing, player: int) -> None:
    check_open(league, pairing)
    if not pairing.reports.get(pairing.opponent(player)):
        raise Refused("Your opponent has reported nothing.")
    if player not in pairing.reports:
        pairing.reports[player] = None
        league.note(f"{_title(league, pairing)}: {league.players[player].name} disputed the report.")


def rule(league: League, pairing: Pairing, score: Score, *, forfeit: bool, reason: str) -> None:
    """The organiser settles a dispute, gives a forfeit or corrects a result."""
    if pairing.bye:
        raise Refused("A bye has no result to change.")
    _check_score(league, pairing, score)
    old, was = pairing.outcome, _in_full(league, pairing)
    if forfeit:
        score = replace(score, scores=None)
    if old and score.experience is None:  # what was earned at the table stays earned
        score = replace(score, experience=old.score.experience)
    how: How = "forfeit" if forfeit else "ruling"
    if old and (old.score, old.how == "forfeit") == (score, forfeit):
        return
    following = _following(league, pairing) if score.winner != pairing.winner else None
    _decide(pairing, score, how)
    change = f"corrected the result to: {_in_full(league, pairing)}. It was: {was}"
    text = change if old else f"ruled that {_in_full(league, pairing)}"
    league.note(f"{_title(league, pairing)}: the organiser {text}.{_because(reason)}", ruling=True)
    if following and score.winner is not None:
        _send_through(league, following, score.winner, pairing.opponent(score.winner))


def reopen(league: League, pairing: Pairing, reason: str) -> None:
    """Takes a result away, so that the game can be played."""
    if pairing.bye or pairing.outcome is None:
        raise Refused("This pairing has no result to take away.")
    if league.ended or league.round_of(pairing) < len(league.rounds):
        raise Refused("Only a game of the current round can be played again. Correct its result instead.")
    for player in (league.players[each] for each in pairing.players):
        if player.withdrawn:
            raise Refused(f"{player.name} has withdrawn. Bring them back first.")
    text = f"the organiser took the result away. It was: {_in_full(league, pairing)}."
    league.note(f"{_title(league, pairing)}: {text}{_because(reason)}", ruling=True)
    pairing.outcome, pairing.draws = None, 0


def check_open(league: League, pairing: Pairing) -> None:
    if pairing.outcome:
        raise Refused("This pairing has its result. Only the organiser can change it.")
    if league.ended:
        raise Refused("The league is over.")


def described(league: League, pairing: Pairing) -> str:
    if (outcome := pairing.outcome) is None:
        return ""
    score = outcome.score
    ahead_first = -1 if score.winner == pairing.players[-1] else 1
    figures = " {} to {}".format(*score.scores[::ahead_first]) if score.scores else ""
    if score.winner is None:
        return "both forfeited" if outcome.how == "forfeit" else f"they drew{figures}"
    manner = {"forfeit": " by forfeit", "time": " on time", "concession": " by concession"}.get(
        outcome.how, figures
    )
    return f"{league.players[score.winner].name} {'had a bye' if pairing.bye else f'won{manner}'}"


def _in_full(league: League, pairing: Pairing) -> str:
    """For the history, where nobody's monster may gain experience unseen."""
    earned = pairing.outcome.score.experience if pairing.outcome else None
    if not (earned and league.charter.growth):
        return described(league, pairing)
    each = (f"{league.players[player].name} {n}" for player, n in zip(pairing.players, earned, strict=True))
    return f"{described(league, pairing)} (experience: {', '.join(each)})"


def _title(league: League, pairing: Pairing) -> str:
    names = " v ".join(league.players[player].name for player in pairing.players)
    return f"Round {league.round_of(pairing)}, {names}"


def _because(reason: str) -> str:
    return f" Reason: {' '.join(reason.split())}" if reason.strip() else ""


def _decide(pairing: Pairing, score: Score, how: How) -> None:
    pairing.outcome, pairing.reports = Outcome(score, how), {}


def _check_score(league: League, pairing: Pairing, score: Score) -> None:
    if score.winner is None and league.charter.format == "knockout":
        raise Refused("In a knockout, one player has to go through.")
    if score.winner not in (None, *pairing.players):
        raise Refused("The winner must be one of the pairing's two players.")


def _agreed(one: Score, other: Score) -> Score | None:
    """Both reports as one, unless they contradict each other. Either may leave numbers out."""
    both = Score(one.winner, one.scores or other.scores, one.experience or other.experience)
    mirrored = Score(other.winner, other.scores or one.scores, other.experience or one.experience)
    return both if both == mirrored else None


def _following(league: League, pairing: Pairing) -> Pairing | None:
    """The pairing that a knockout's winner has gone on to."""
    number = league.round_of(pairing)
    if league.charter.format != "knockout" or number == len(league.rounds):
        return None
    if number + 1 < len(league.rounds):
        raise Refused(f"Round {number + 2} has begun, so it is too late to change who won in round {number}.")
    return next(each for each in league.rounds[-1].pairings if pairing.winner in each.players)


def _send_through(league: League, pairing: Pairing, winner: int, loser: int) -> None:
    void = f" The result there no longer counts: {described(league, pairing)}." if pairing.outcome else ""
    # A new id, so that a report meant for the old pairing cannot land on this one.
    fresh = Pairing(league.new_id(), [winner if each == loser else each for each in pairing.players])
    latest = league.rounds[-1].pairings
    latest[latest.index(pairing)] = fresh
    names = league.players[winner].name, league.players[loser].name
    league.note(f"{names[0]} takes the place of {names[1]} in round {len(league.rounds)}.{void}", ruling=True)
    settle_unplayable(league, fresh)
