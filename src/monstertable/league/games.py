"""A league's games: the set-up of each, and the checks that keep every one of them playable."""

import random
from collections import Counter

import msgspec
from msgspec.structs import replace

from ..engine.decision import Json
from ..engine.errors import InvalidInput
from ..rampage.catalogue import named_rules, rules_with, standard_rules
from ..rampage.model.declaration import Category
from ..rampage.model.design import Design
from ..rampage.model.ruleset import CLASSIC, EXTENDS, Ruleset
from ..rampage.monsters.costs import points
from ..rampage.monsters.formats.writing import export
from ..rampage.monsters.legality import problems
from ..rampage.monsters.lines import MAX_EXPERIENCE
from ..rampage.monsters.refit import refit
from ..rampage.monsters.roster import roster
from ..rampage.rulesets import contents, read_rules
from ..rampage.setup import new_game
from .model import Charter, EnteredMonster, League, Pairing, Player, Refused, Stage
from .rounds import is_over
from .standings import tallies
from .terms import checked

EXPERIENCE = "experience"  # the optional rule
_ANY_POINTS = 10_000
_MOST_MISFITS = 6  # a refit that fails is slow
_NUMBERS = ("distance", "strength", "dexterity", "toughness", "wounds", "natural_attacks")


def settled(charter: Charter) -> Charter:
    """With every value written out, so that the league keeps them whatever becomes of its ruleset."""
    charter = checked(charter)
    if charter.game != "rampage":
        plain = Charter(name=charter.name, game=charter.game, format=charter.format)
        for field in ("rules", "point_limit", "stages", "options", "conditions", "growth"):
            if getattr(charter, field) != getattr(plain, field):
                raise InvalidInput(f"{field}: this is only for a league of Rampage.")
        return charter
    given = charter.rules
    table = read_rules(given, "rules", None)[0] if isinstance(given, str) else given
    ruleset = rules_with(table, "rules")

    def slugs(category: Category, names: list[str]) -> list[str]:
        return list(dict.fromkeys(ruleset.find(category, name, category.value).slug for name in names))

    charter = replace(
        charter,
        rules=ruleset.stored() | {"name": table.get("name") or _title(table, ruleset)},
        point_limit=charter.point_limit or ruleset.settings.point_limit,
        stages=tuple(
            Stage(stage.map or ruleset.map, *slugs(Category.SCENARIO, [stage.scenario]))
            for stage in charter.stages
        ),
        options=slugs(Category.OPTION, [*charter.options, *[EXPERIENCE] * charter.growth]),
        conditions=slugs(Category.CONDITION, charter.conditions),
    )
    ready_made(replace(charter, point_limit=_ANY_POINTS), 0)  # or no game of it could start
    return charter


def rules_of(charter: Charter) -> Json:
    assert isinstance(charter.rules, dict)
    return standard_rules().still_known(charter.rules) | {"point_limit": charter.point_limit}


def rules_in_short(charter: Charter) -> Json:
    """The same, as house rules: only what differs from today's ruleset of the name that they extend."""
    rules = rules_of(charter)
    name = rules.get(EXTENDS, CLASSIC)
    return _changes(rules, named_rules(name).stored()) | {EXTENDS: name}


def title_of_rules(charter: Charter) -> str:
    assert isinstance(charter.rules, dict)
    return str(charter.rules["name"])


def setup_of(league: League, pairing: Pairing) -> Json:
    players = [league.players[player] for player in pairing.players]
    setup: Json = {"game": league.charter.game}
    if league.charter.game == "rampage":
        stage = stage_of(league.charter, league.round_of(pairing))
        setup = _battle(league.charter, stage, [player.monster.text for player in players if player.monster])
    return setup | {"names": [player.name for player in players]}


def stage_of(charter: Charter, round: int) -> Stage:
    return charter.stages[(round - 1) % len(charter.stages)]


def entered(charter: Charter, text: str, experience: int = 0) -> EnteredMonster:
    """A roster name or a monster's text, if it may play in every round. Its own experience is ignored."""
    if not text.strip():
        raise InvalidInput("monster: this league needs a monster from each player.")
    ruleset = _ruleset(charter)
    design = _tried(replace(charter, point_limit=_ANY_POINTS), text)
    design = replace(design, experience=min(experience, MAX_EXPERIENCE))
    if found := problems(design, ruleset):
        raise InvalidInput(f"{design.name} is not legal here. {' '.join(each.text for each in found)}")
    return EnteredMonster(design, points(design, ruleset), export([design], "json", ruleset))


def ready_made(charter: Charter, seed: float) -> EnteredMonster:
    """Any roster monster that may play, cut down to fit if it has to be."""
    ruleset, refusals, misfits = _ruleset(charter), [], 0
    designs = list(roster(ruleset).values())
    for design in random.Random(seed).sample(designs, len(designs)):
        if (fitted := refit(design, ruleset)) is None:
            if (misfits := misfits + 1) == _MOST_MISFITS:
                break
            continue
        try:
            return entered(charter, export([fitted], "json", ruleset))
        except InvalidInput as refusal:
            refusals.append(str(refusal))
    raise InvalidInput(max(refusals, key=refusals.count, default="No ready-made monster fits these rules."))


def experience_of(league: League, player: Player) -> int:
    return tallies(league)[player.id].experience if league.charter.growth else 0


def why_fixed(league: League, player: Player) -> str | None:
    """Why a player's monster cannot grow now."""
    if not league.charter.growth:
        return "Monsters are locked in this league."
    if not league.rounds:
        return "A monster is locked once it is entered. It can grow after its first game."
    if is_over(league) or player.withdrawn:
        return "Your monster has no more games to play."
    return None


def grow(league: League, player: Player, monster: EnteredMonster) -> None:
    """It stays the same monster, and gives up nothing that it had."""
    if fixed := why_fixed(league, player):
        raise Refused(fixed)
    assert player.monster
    old, new = player.monster.design, monster.design
    if lost := _losses(old, new):
        raise Refused(f"A monster may only grow, and this changes or gives up: {', '.join(lost)}.")
    if replace(old, experience=new.experience) != new:
        league.note(
            f"{player.name}'s {old.name} grew from {player.monster.points} to {monster.points} points."
        )
        player.monster = monster


def _losses(old: Design, new: Design) -> list[str]:
    fixed = ("name", "kingdom", "size", "members", "combined_size")
    lost = [field for field in fixed if getattr(old, field) != getattr(new, field)]
    lost += [field for field in _NUMBERS if getattr(new, field) < getattr(old, field)]
    had, has = (Counter((p.enhancement, p.choice) for p in each.enhancements) for each in (old, new))
    lost += [slug for slug, _ in had - has]
    lost += [unit.kind for unit in Counter(old.units) - Counter(new.units)]
    return [word.replace("_", " ").replace("-", " ") for word in lost]


def _changes(table: Json, base: Json) -> Json:
    """A kingdom's limits are given whole."""
    return {
        key: _changes(value, base.get(key, {})) if isinstance(value, dict) and key != "kingdoms" else value
        for key, value in table.items()
        if value != base.get(key)
    }


def _title(table: Json, ruleset: Ruleset) -> str:
    return str(contents(ruleset.named)["name"]) + " with house rules" * bool(table.keys() - {EXTENDS})


def _ruleset(charter: Charter) -> Ruleset:
    return rules_with(rules_of(charter), "rules")


def _battle(charter: Charter, stage: Stage, monsters: list[str]) -> Json:
    return {
        "game": "rampage",
        "map": msgspec.to_builtins(stage.map),
        "scenario": stage.scenario,
        "options": charter.options,
        "conditions": charter.conditions,
        "rules": rules_of(charter),
        "figures": [{"monster": monster} for monster in monsters],
    }


def _tried(charter: Charter, monster: str) -> Design:
    """Sets the monster against itself on each stage, so that the game's own checks decide."""
    for number, stage in enumerate(charter.stages, 1):
        place = f"Round {number}"
        try:
            game = new_game(_battle(charter, stage, [monster] * 2), place, None, 0, None)
        except InvalidInput as refusal:
            text = str(refusal).removeprefix(f"{place}: Team 1's monster: ")
            raise InvalidInput(text.replace("Add that to the set-up's options.", "It is off here.")) from None
    return game.battle.designs[0]
