from playwright.sync_api import expect

from tests.browser.driving import click


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def saved(page):
    expect(page.get_by_role("status").last).to_have_text("Saved")


def new_monster(page):
    click(page, "Workshop")
    click(page, "New monster")
    saved(page)


def test_two_tabs_edit_one_monster_and_nothing_is_lost(page, console):
    new_monster(page)
    other = second_tab(page)
    saved(other)
    name, other_name = (tab.get_by_label("Name", exact=True) for tab in (page, other))

    name.fill("Rex")
    saved(page)
    click(other, "More Strength")
    expect(other.get_by_role("dialog")).to_contain_text("Name: “New monster” → “Rex”")
    click(other, "Combine them")
    expect(other_name).to_have_value("Rex")
    other_name.fill("Regina")
    saved(other)

    name.fill("Rex II")
    expect(page.get_by_role("dialog")).to_contain_text("Strength: 3 → 4")
    page.reload()  # the choice is still to be made
    click(page, "Keep both")
    expect(name).to_have_value("Regina")
    click(page, "Workshop")
    expect(page.locator(".tiles a:not(.button)")).to_have_text(["Regina", "Rex II copy"])

    click(page, "Delete")
    expect(page.get_by_role("status")).to_contain_text("Regina has been deleted")
    click(other, "More Distance")
    click(other, "Bring it back")
    saved(other)
    click(other, "Earlier versions")
    other.get_by_role("button", name="Bring back").last.click()
    expect(other_name).to_have_value("New monster")
    assert all("409" in error for error in console)
    console.clear()


def test_typing_outlasts_a_failed_request_and_a_reload(page, console):
    new_monster(page)
    page.route("**/api/my/monsters/*", lambda route: route.abort())
    page.get_by_label("Description").fill("It came from the bay.")
    expect(page.get_by_role("status").last).to_contain_text("Not saved")
    page.reload()
    expect(page.get_by_label("Description")).to_have_value("It came from the bay.")
    page.unroute("**/api/my/monsters/*")
    saved(page)
    [kept] = page.request.get(f"{page.url.split('#')[0]}api/my/monsters").json()["items"]
    assert kept["body"]["description"] == "It came from the bay."
    console.clear()
