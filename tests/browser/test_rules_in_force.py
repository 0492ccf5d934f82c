import re

from playwright.sync_api import expect

from tests.browser.driving import click
from tests.browser.test_versions import saved, second_tab


def go(page, route):
    page.evaluate("route => { location.hash = `#/${route}` }", route)


def in_force(page):
    return page.get_by_label("Rules in force").locator("option:checked")


def choose_rules(page, title):
    click(page, "See all")
    page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{title}")).click()
    expect(in_force(page)).to_have_text(title)


def strength_in_game(page):
    page.wait_for_url(re.compile("#/game/"))
    site, game = page.url.split("#/game/")
    settings = page.request.get(f"{site}api/games/{game}/rules").json()["rampage"]["settings"]
    return next(each["value"] for each in settings if each["name"] == "strength_cost")


def test_with_strength_at_12_points_every_page_works_and_agrees(page):
    expect(in_force(page)).to_have_text("Blockbuster")
    choose_rules(page, "Classic")  # whose roster never changes
    click(page, "Workshop")
    click(page, "Copy The Mass")
    expect(page.locator(".totals")).to_contain_text("200 of 200")
    mine = page.url.split("/")[-1]
    click(page, "House rules")
    page.get_by_label("strength cost").fill("12")
    page.get_by_label("table size").fill("5")
    page.reload()  # nothing is applied yet, and nothing is lost
    click(page, "Apply")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Raise the point limit to 20")
    points = re.search(r"Refit to (\d+) points", dialog.inner_text())[1]
    dialog.get_by_label("Refit to").check()
    click(page, "Apply the rules")
    saved(page)

    for route, showing in [
        (f"print/{mine}", f"{points} of 200 points"),
        ("odds", f"The Mass ({points}, refitted)"),
        ("rules", "Strength cost 12, not 10"),
        ("reference/rampage", "Rules: My house rules"),
        ("workshop", f"{points} points · legal"),
        ("lab", f"The Mass ({points}, refitted)"),
        ("real", f"Mine: The Mass ({points})"),
        ("maps", "Your maps"),
    ]:
        go(page, route)
        expect(page.locator("main")).to_contain_text(showing)
        expect(in_force(page)).to_have_text("My house rules")
        expect(page.locator(".rules-picker")).to_contain_text("Skipped")
    with page.expect_response("**/api/checks/map") as check:
        click(page, "New map")
    assert check.value.json()["refusal"] is None

    for route, button in [
        ("", "Play Rampage"),
        (f"workshop/{mine}", "Fight with it"),
        ("new/rampage", "Start the battle"),
    ]:
        go(page, route)
        expect(in_force(page)).to_have_text("My house rules")
        click(page, button)
        assert strength_in_game(page) == 12

    go(page, f"new/rampage/{mine}")
    expect(in_force(page)).to_have_text("My house rules")
    page.get_by_label("Rules in force").select_option("Blockbuster")
    expect(page.locator(".seat").first).to_contain_text(str(int(points) - 6))  # Strength 4 is three steps
    page.get_by_label("Rules in force").select_option("My house rules")
    expect(page.locator(".seat").first).to_contain_text(points)

    go(page, "lab/comparison")
    page.get_by_label("Games under each").fill("1")
    click(page, "Play 2 games")
    expect(page.locator("main")).to_contain_text("Compared: Classic and My house rules")


def test_a_renamed_enhancement_follows_its_owner_to_another_tab_and_another_visitor(page, visit):
    click(page, "Workshop")
    click(page, "House rules")
    click(page, "Add an enhancement")
    page.get_by_label("Name", exact=True).fill("Sneeze")
    click(page, "Apply")
    saved(page)
    other = second_tab(page)
    click(other, "Workshop")
    click(other, "New monster")
    other.get_by_label("Search").fill("Sneeze")
    other.get_by_role("button", name=re.compile("Sneeze$")).last.click()
    expect(other.locator(".totals")).to_contain_text("90 of 200")
    saved(other)
    link = other.url.replace("workshop", "monster")
    click(other, "Record sheet")

    page.get_by_label("Name", exact=True).fill("Cough")
    click(page, "Apply")
    expect(page.get_by_label("Sneeze becomes Cough for New monster")).to_be_checked()
    click(page, "Apply the rules")
    expect(other.locator(".sheet")).to_contain_text("Cough")

    friend = visit(url=link)
    expect(friend.locator(".sheet")).to_contain_text("90 of 200")
    click(friend, "Keep a copy")
    expect(friend.get_by_label("Summary")).to_contain_text("Legal.")
    expect(in_force(friend)).to_have_text("Rules for New monster")
    friend.get_by_label("Rules in force").select_option("Classic")
    expect(friend.get_by_label("Summary")).to_contain_text("The smallest refit: drop Cough.")
