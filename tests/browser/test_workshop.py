import re
from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import click, confirm, downloaded, hurry, log, next_decision
from tests.browser.test_rules_in_force import choose_rules

SAMPLES = Path(__file__).parent.parent / "data" / "monsters"


@pytest.fixture
def workshop(page):
    click(page, "Workshop")
    return page


@pytest.fixture
def classic(page):
    """The workshop under the rules whose values and roster never change."""
    choose_rules(page, "Classic")
    click(page, "Workshop")
    return page


def printed(page, paper="A4"):
    """The text of each page."""
    page.locator(".sheet").first.wait_for()
    return [
        " ".join(each.extract_text().split()) for each in PdfReader(BytesIO(page.pdf(format=paper))).pages
    ]


def add(page, name):
    page.get_by_label("Search").fill(name)
    page.get_by_role("button", name=re.compile(f"^Add: .*, {name}$")).click()


def import_file(page, path, count):
    click(page, "Import")
    page.get_by_label("Choose a file").set_input_files(path)
    click(page, f"Keep {count}")


def test_a_monster_is_built_reloaded_printed_and_fought_with(workshop):
    page = workshop
    click(page, "New monster")
    page.get_by_label("Name", exact=True).fill("<b>Zapper</b>")
    click(page, "More Strength")
    add(page, "Stun Gun")
    page.get_by_label("Your name for Stun Gun").fill("Jolt")
    add(page, "Razor Edges")
    # Four statistics of 3 cost 80; then 10, 25 and 10.
    expect(page.locator(".totals")).to_contain_text("125 of 200 points")
    expect(page.get_by_role("status").last).to_have_text("Saved")
    page.reload()
    expect(page.get_by_label("Its enhancements").get_by_role("alert")).to_contain_text("fly")
    expect(page.get_by_label("Summary")).to_contain_text("39,000 tons, and lifts 60,000")
    click(page, "Remove Razor Edges")
    expect(page.get_by_role("status").last).to_have_text("Saved")
    click(page, "Record sheet")
    for paper in ("A4", "Letter"):
        [sheet] = printed(page, paper)
        assert all(words in sheet for words in ("Jolt: Stun Gun", "115 of 200 points", "Atomic power"))
    page.go_back()
    click(page, "Fight with it")
    hurry(page)
    confirm(page)
    expect(log(page)).to_contain_text("<b>Zapper</b> deploys")


def test_a_typo_is_fixed_in_one_click_and_a_delete_is_undone(workshop):
    click(workshop, "Import")
    workshop.get_by_role("textbox").fill((SAMPLES / "typo.txt").read_text())
    click(workshop, "Read the text")
    click(workshop, "Change it to Cluster Blast")
    click(workshop, "Keep 1 monster")
    click(workshop, "Duplicate")
    names = workshop.locator(".tiles a:not(.button)")
    expect(names).to_have_text(["Rustjaw", "Rustjaw copy"])
    click(workshop, "Delete")
    expect(names).to_have_text(["Rustjaw copy"])
    click(workshop, "Undo the delete")
    expect(names).to_have_count(2)


def test_a_roster_is_exported_imported_and_printed_against_one_limit(workshop):
    import_file(workshop, SAMPLES / "forum-post.txt", 2)
    import_file(
        workshop, downloaded(workshop, lambda: workshop.get_by_label("Export").select_option("csv")), 2
    )
    expect(workshop.get_by_text("4 ticked")).to_be_visible()
    click(workshop, "Print the roster")
    workshop.get_by_label("Point limit").fill("160")
    expect(workshop.get_by_role("alert")).to_contain_text("Not legal: Señor Mothball, Señor Mothball.")
    assert ["Not legal" in page for page in printed(workshop)] == [True, False, True, False]
    workshop.go_back()
    import_file(workshop, SAMPLES.with_name("builds") / "broken.txt", 5)
    workshop.get_by_label("Find by name").fill("genetic slug body")
    expect(workshop.locator(".tiles a:not(.button)")).to_have_text(["GRUB KING"] * 2)
    expect(workshop.get_by_text("2 ticked")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "last"), [("rampage", "destroy score"), ("monstropot", "After a concession")]
)
def test_each_reference_fits_one_page(visit, server, game, last):
    [page] = printed(visit(url=f"{server.url}/#/reference/{game}"), "Letter")
    assert last in page
    assert ("Ken Lewis" in page) == (game == "rampage")


def test_a_shared_monster_is_copied_by_someone_else_with_the_rules_that_it_needs(classic, visit):
    click(classic, "Copy The Mass")
    click(classic, "Share")
    friend = visit(375, 700, url=classic.get_by_label("Link to the monster", exact=True).input_value())
    expect(friend.locator(".sheet")).to_contain_text("Rules: Blockbuster")  # where it costs the same
    assert friend.locator(".sheet").bounding_box()["width"] < 375
    friend.get_by_label("Rules in force").select_option("Tournament")
    expect(friend.locator("main")).to_contain_text("It brings its rules: Classic")
    click(friend, "Keep a copy, with its rules")
    expect(friend.locator(".totals")).to_contain_text("200 of 200 points")
    assert friend.url != classic.url


def test_the_odds_are_charted(classic):
    click(classic, "Odds")
    # 6 + 3 - 4 is 5 or more; then two wounds, each lost on 6 faces of 10.
    expect(classic.locator(".chart li")).to_have_text(["049.6%", "128.8%", "221.6%"])
    classic.get_by_label("Units").select_option("cm")
    classic.get_by_label("Gap in cm").fill("25.4")
    expect(classic.get_by_role("alert")).to_contain_text("25.4 cm away")


def test_house_rules_change_a_price_and_add_an_enhancement(classic):
    page = classic
    click(page, "House rules")
    page.get_by_label("Slimy: points").fill("5")
    click(page, "Add an enhancement")
    for label, value in (("Name", "Sneeze"), ("Energy", "1"), ("Range", "30")):
        page.get_by_label(label, exact=True).fill(value)
    click(page, "Apply")
    expect(page.get_by_role("status")).to_have_text("Saved")
    click(page, "Workshop")
    click(page, "Copy The Mass")
    expect(page.locator(".totals")).to_contain_text("195 of 200")
    click(page, "Remove Slime Pool")
    add(page, "Sneeze")
    expect(page.locator(".totals")).to_contain_text("185 of 200")
    click(page, "Fight with it")
    next_decision(page)
    page.get_by_title("open its sheet").first.click()
    page.get_by_role("button", name="Sneeze").click()
    expect(page.get_by_role("dialog", name="Sneeze")).to_contain_text('30"')
