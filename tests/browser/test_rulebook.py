from playwright.sync_api import expect

from tests.browser.driving import click


def test_the_rulebook_is_searched_and_marks_each_value(page):
    click(page, "Rules")
    page.get_by_label("Search the rules").fill("slime pool")
    entry = page.locator("#rule-slime-pool")
    expect(entry).to_contain_text("points 20 stated")
    expect(entry).to_contain_text("width 1 house")
    expect(entry).to_contain_text("Our ruling")
    expect(page.locator("#rule-camouflage")).to_have_count(0)
    page.get_by_label("Search the rules").fill("zzzz")
    expect(page.get_by_role("status")).to_contain_text("No rule")
