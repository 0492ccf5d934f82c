from monstertable.rampage.model.design import Design, Purchase
from monstertable.rampage.monsters.costs import bill, points, tonnage


def test_the_starting_monster_is_free(rules):
    assert points(Design("Runt", 1, 1, 1, 1, 10, 2), rules) == 0


def test_the_bill_has_surcharges_refunds_and_each_purchase(rules):
    bought = Purchase("stun-gun"), Purchase("piercing", "natural-attack"), Purchase("piercing", "stun-gun")
    design = Design("Rex", 6, 5, 4, 2, 8, 3, enhancements=bought)
    assert [(charge.about, charge.points) for charge in bill(design, rules)] == [
        ("distance", 25 + 20),
        ("strength", 40 + 10),
        ("dexterity", 45),
        ("toughness", 10),
        ("wounds", -20),
        ("natural_attacks", 30),
        ("stun-gun", 25),
        ("piercing", 10),
        ("piercing", 20),
    ]
    assert points(design, rules) == 215


def test_prices_come_from_the_rules(rules):
    house = rules.overridden({"distance_cost": 7, "wounds": 12}, "rules")
    assert points(Design("Rex", 3, 1, 1, 1, 13, 2), house) == 14 + 10


def test_tonnage_is_3000_for_each_point_of_the_four_statistics(rules):
    assert tonnage(Design("Rex", 4, 3, 4, 4, 15, 5), rules) == 45_000
