from playwright.sync_api import expect

from monstertable.rampage import rulesets
from tests.browser.driving import click
from tests.browser.test_rules_in_force import choose_rules


def test_the_rulebook_is_searched_and_marks_each_value(page):
    choose_rules(page, "Classic")
    click(page, "Rules")
    page.get_by_label("Search the rules").fill("slime pool")
    entry = page.locator("#rule-slime-pool")
    expect(entry).to_contain_text("points 20 stated")
    expect(entry).to_contain_text("width 1 house")
    expect(entry).to_contain_text("Our ruling")
    expect(page.locator("#rule-camouflage")).to_have_count(0)
    page.get_by_label("Search the rules").fill("zzzz")
    expect(page.get_by_role("status")).to_contain_text("No rule")

    choose_rules(page, "Tournament")
    price = rulesets.contents("tournament")["prices"]["slime-pool"]
    page.get_by_label("Search the rules").fill("slime pool")
    expect(entry).to_contain_text(f"points {price} house The book prints 20.")
    page.locator("summary", has_text="Prices").click()
    expect(page.get_by_text(f"Slime Pool: points {price}, not 20.")).to_be_visible()
    expect(page.locator("main")).to_contain_text("The usual map is Metropolis, not City.")
