"""The import dialog and the map editor."""

from playwright.sync_api import expect

from tests.browser.driving import click, point_at

LIST = (
    "Red Wing\nDistance 3 Strength 7 Dexterity 3 Toughness 3\nHeight: 50 m\nWing, Piercing (natural attack)"
)


def test_pasted_text_is_mended_in_one_place_and_outlasts_a_failed_keep_and_a_reload(page, console):
    click(page, "Workshop")
    click(page, "Import")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill(f"🦖 list\n\n{LIST}")
    click(page, "Read the text")
    click(page, "Change it to Wings")
    for words in (
        "Red Wing, with 2",
        "Wings · Piercing (natural attack)",
        "Strength must be from 1 to 6",
        '"Height"',
        "skipped as a title",
    ):
        expect(dialog).to_contain_text(words)
    page.route("**/api/my/monsters", lambda route: route.fulfill(status=507, json={"detail": "Disk full."}))
    click(page, "Keep 1 monster")
    expect(dialog.get_by_role("alert")).to_have_text("Disk full.")
    page.unroute_all()
    console.clear()
    page.reload()
    click(page, "Import")
    expect(dialog.get_by_role("textbox")).to_have_value(f"🦖 list\n\n{LIST}".replace("Wing,", "Wings,"))
    click(page, "Keep 1 monster")
    expect(page.get_by_role("link", name="Red Wing", exact=True)).to_be_visible()
    click(page, "Import")
    expect(dialog.get_by_role("textbox")).to_be_empty()


def test_every_click_places_and_every_edit_is_undone_and_redone(page):
    click(page, "Maps")
    click(page, "New map")
    description, sections = page.get_by_label("Description"), page.get_by_label("Sections")
    expect(description).to_be_empty()
    description.press_sequentially("Two towers")
    point_at(page, 10, 10)
    point_at(page, 20, 20)
    expect(page.locator(".building")).to_have_count(2)
    sections.fill("5000")
    page.keyboard.press("Control+z")
    expect(sections).to_have_value("6")
    for _ in range(3):
        click(page, "Undo")
    expect(page.locator(".building")).to_have_count(0)
    expect(description).to_be_empty()
    for _ in range(4):
        page.keyboard.press("Control+Shift+z")
    expect(description).to_have_value("Two towers")
    page.get_by_label("Selected").select_option("Building 2")
    expect(sections).to_have_value("1000")
    page.get_by_label("Place", exact=True).select_option("cloud")
    point_at(page, 28, 10)
    click(page, "Require Aerial Combat")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.get_by_role("status")).to_have_text("Saved")
    page.reload()
    expect(page.get_by_text("Conditions that it requires: Aerial Combat")).to_be_visible()
