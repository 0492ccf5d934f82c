import json
import re

from playwright.sync_api import expect

from tests.browser.driving import click, downloaded


def test_a_match_up_is_charted_exported_and_replayed(page):
    click(page, "Lab")
    page.get_by_label("Game", exact=True).select_option("monstropot")
    page.get_by_label("Games", exact=True).fill("20")
    click(page, "Play 20 games")
    expect(page.get_by_role("group", name="Win rates").locator(".bar")).to_have_count(2)
    result = json.loads(downloaded(page, lambda: click(page, "Export JSON")).read_text())
    assert (result["games"], result["bots"]) == (20, ["normal", "easy"])
    click(page, "Watch game")
    expect(page.locator(".prompt")).to_contain_text("Move 0 of")
    click(page, "To the study")
    expect(page.get_by_role("heading", name="normal against easy")).to_be_visible()


def test_a_study_shows_its_progress_and_can_be_cancelled(page):
    click(page, "Lab")
    click(page, "Prices")
    click(page, "Play 2,000 games")
    expect(page.locator("main")).to_contain_text("of 2,000 games played")
    click(page, "Cancel the study")
    expect(page.locator("main")).to_contain_text("None yet")


def test_a_field_test_shows_rough_figures_in_the_builder_and_knows_when_they_are_outdated(page):
    click(page, "Workshop")
    click(page, "New monster")
    click(page, "Field test against the roster")
    test = page.get_by_role("region", name="Field test")
    expect(test).to_contain_text("so likely")
    page.get_by_role("button", name=re.compile("Add: 20 pts ?, Energy Blast")).click()
    expect(test).to_contain_text("before your last change")
