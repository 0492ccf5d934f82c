from monstertable.rampage.game.offers import PathField, offers
from tests.rampage.kit import battle, duel, monster, skip_to


def fields(game, rule):
    return next(offer.fields for offer in offers(game.question) if offer.rule == rule)


def path(game, rule):
    return next(field for field in fields(game, rule) if isinstance(field, PathField))


def test_a_path_has_a_region_for_each_pace():
    field = path(duel("Wings, Double Pair", gap=3), "flyby-attack")
    (dart,) = field.variants
    assert (field.allowance, dart.choices, dart.allowance) == (6, {"pace": "run"}, 12)
    assert [round(max(x for x, _ in each.region[0])) for each in (field, dart)] == [16, 22]


def test_a_plain_walk_has_one_region():
    assert path(duel(), "walk").variants == []


def test_a_spray_that_stops_short_shows_no_attack_on_its_target():
    figures = (monster("Liquid Blast"), (10, 18), 0), (monster(), (20, 18), 180), (monster(), (13, 18), 0)
    game = battle(*figures, buildings=[{"at": [16, 18], "size": [1, 0.5], "sections": 3}])
    hidden, near, _ = fields(skip_to(game, "ranged"), "liquid-blast")[0].candidates
    assert (hidden.id, hidden.refusal, hidden.attack, near.attack.target) == ("m1", None, None, "m2")
