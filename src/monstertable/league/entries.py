"""Players coming and going."""

import unicodedata

from ..engine.errors import InvalidInput
from ..engine.names import distinct
from .model import MOST_PLAYERS, EnteredMonster, League, Pairing, Player, Refused
from .rounds import is_over, settle_unplayable

_TURNING = (
    "LRE",
    "RLE",
    "LRO",
    "RLO",
    "PDF",
    "LRI",
    "RLI",
    "FSI",
    "PDI",
)  # would turn the rest of a line round


def tidy_name(text: str) -> str:
    text = "".join(each for each in text if unicodedata.bidirectional(each) not in _TURNING)
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):
        raise InvalidInput("name: a name is needed.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise InvalidInput("name: a name cannot hold characters that do not print.")
    return name


def why_closed(league: League, *, by_organiser: bool = False) -> str | None:
    """Why nobody more can enter."""
    if is_over(league):
        return "The league is over."
    if len(league.players) >= MOST_PLAYERS:
        return f"The league is full: it has {MOST_PLAYERS} players."
    if league.rounds and not (league.charter.late_entries or by_organiser):
        return "The league has started, and takes no late entries."
    if league.rounds and league.charter.format == "knockout" and not _open_bye(league):
        return "The bracket has no place left."
    if league.rounds and len(league.rounds) == league.swiss_rounds and not _open_bye(league):
        return "The last round has begun."
    return None


def enter(
    league: League, name: str, owner: str | None, monster: EnteredMonster | None, bot: str | None = None
) -> Player:
    """A late entry plays whoever has a bye in the round under way, or else waits for the next."""
    name = tidy_name(name)
    if entered := league.entry_of(owner):
        raise Refused(f"You are already in this league, as {entered.name}.")
    if closed := why_closed(league, by_organiser=owner is None):
        raise Refused(closed)
    if distinct(name, [each.name for each in league.players.values()]) != name:
        raise Refused(f"This league already has a player called {name}. Choose another name.")
    player = Player(league.new_id(), name, owner, monster, bot, seed=len(league.players))
    league.players[player.id] = player
    if owner is None:
        league.note(f"The organiser entered {name}, played by the computer ({bot}).", ruling=True)
    else:
        league.note(f"{name} joined{' late' * bool(league.rounds)}.")
    if bye := _open_bye(league):
        bye.players.append(player.id)
        bye.outcome = None
        league.note(f"{league.players[bye.players[0]].name} plays {name} in place of a bye.")
    return player


def enter_bot(league: League, name: str, level: str, monster: EnteredMonster | None) -> Player:
    taken = [player.name for player in league.players.values()]
    return enter(league, name.strip() or distinct(f"{level.capitalize()} bot", taken), None, monster, level)


def withdraw(league: League, player: Player, *, by_organiser: bool) -> None:
    """Before the start it leaves no trace in the table. Afterwards, an unplayed game is forfeited."""
    if is_over(league):
        raise Refused("The league is over.")
    if player.withdrawn:
        return
    text = f"The organiser withdrew {player.name}" if by_organiser else f"{player.name} withdrew"
    player.withdrawn = True
    if not league.rounds:
        del league.players[player.id]
    if pairing := league.fixture_of(player.id):
        settle_unplayable(league, pairing)
        text += f", so {league.players[pairing.opponent(player.id)].name} wins by forfeit"
    league.note(f"{text}.", ruling=by_organiser)


def bring_back(league: League, player: Player) -> None:
    """From the next round on. A game that it forfeited stays so until the organiser reopens it."""
    if league.ended:
        raise Refused("The league is over.")
    if player.withdrawn:
        player.withdrawn = False
        league.note(f"The organiser brought {player.name} back.", ruling=True)


def hand_over(league: League, player: Player, bot: str | None, *, by_organiser: bool) -> None:
    """Has a bot play a person's place, or with None gives it back."""
    if player.owner is None:
        raise Refused(f"{player.name} is the computer already.")
    if is_over(league):
        raise Refused("The league is over.")
    if player.bot != bot:
        player.bot = bot
        text = f"The computer ({bot}) now plays for {player.name}" if bot else f"{player.name} plays again"
        league.note(f"{text}{', as the organiser ruled' * by_organiser}.", ruling=by_organiser)


def _open_bye(league: League) -> Pairing | None:
    if not league.open_pairings():
        return None
    byes = [p for p in league.rounds[-1].pairings if p.bye and not league.players[p.players[0]].withdrawn]
    return max(byes, key=lambda pairing: league.players[pairing.players[0]].seed, default=None)
