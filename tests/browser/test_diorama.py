import struct

from playwright.sync_api import expect

from tests.browser.driving import click, decline, downloaded, on_screen, open_game
from tests.browser.test_accessibility import AXE, GRAVE
from tests.rampage.kit import QUIET_RULES, monster

TOWER = {"at": [18, 16], "size": [3, 3], "sections": 8, "name": "Tall Tower"}
# A pixel where the first of two things is drawn over the second, or else over nothing that can be picked.
PIXEL = """([front, behind]) => {
    const { x, y, width, height } = document.querySelector(`[data-id=${front}]`).getBoundingClientRect();
    const under = at => [...new Set(document.elementsFromPoint(...at)
        .flatMap(each => each.closest("[data-id]")?.dataset.id ?? []))].join();
    const pixels = [];
    for (let down = y; down < y + height; down += 4)
        for (let across = x; across < x + width; across += 4) pixels.push([across, down]);
    const found = pixels.filter(at => under(at) === [front, behind].filter(Boolean).join());
    return found[Math.floor(found.length / (behind ? 2 : 4))];
}"""


def standoff(page, **setup):
    """Brutus stands behind a tower, and Ajax is to move."""
    figures = [
        {"monster": monster(name="Ajax"), "at": [10, 14], "facing": 0},
        {"monster": monster(name="Brutus"), "at": [16.6, 18.8], "facing": 270},
    ]
    battle = {"game": "rampage", "map": "empty", "figures": figures, "rules": QUIET_RULES, **setup}
    open_game(page, {"buildings": [TOWER], **battle}, ["human", "human"])
    while "Ajax may move" not in page.locator(".prompt h2").inner_text():
        decline(page)


def test_a_click_picks_a_tall_building_or_the_figure_behind_it_and_the_tape_is_exact_in_both_views(page):
    standoff(page)
    on_screen(page, 0, 0)  # holds the camera still
    expect(page.locator("[data-id=b0]")).to_have_attribute("opacity", "0.42")
    page.mouse.click(*page.evaluate(PIXEL, ["b0", "m1"]))
    expect(page.get_by_role("group", name="Against Brutus")).to_be_visible()
    page.keyboard.press("Escape")
    page.mouse.click(*page.evaluate(PIXEL, ["b0", None]))
    expect(page.get_by_role("group", name="Against Tall Tower")).to_be_visible()
    page.keyboard.press("Escape")

    click(page, "Tape")
    for end, reading in ((19, 22), '15"'), ((22, 15), '13"'):  # from 10,10: two Pythagorean triples
        page.mouse.click(*on_screen(page, 10, 10))
        page.mouse.click(*on_screen(page, *end))
        expect(page.locator(".tape ~ .upright")).to_have_text(reading)
        click(page, "Plan view")
        expect(page.locator(".sections-left")).to_have_count(int(reading == '15"'))


def test_weather_and_goals_show_on_a_phone_and_the_front_page_is_saved_as_a_picture(visit):
    page = visit(390, 844)
    standoff(page, scenario="monster-ball", conditions=["fog"])
    on_screen(page, 0, 0)
    expect(page.locator(".air-fog")).to_be_visible()
    expect(goals := page.locator(".note", has_text="Goal defended by")).to_have_count(2)
    for goal in goals.all():
        expect(goal).to_be_in_viewport(ratio=1)

    assert page.request.post(page.url.replace("#/game", "api/games") + "/concession?seat=0", data={}).ok
    expect(page.locator(".result h2")).to_have_text("Brutus wins!")
    click(page, "Front page")
    expect(page.locator(".newspaper h3")).to_have_text("Brutus puts Ajax to flight!")
    page.evaluate(AXE.read_text())
    page.wait_for_function("() => !document.querySelector('.result dialog').getAnimations().length")
    assert page.evaluate(GRAVE, {}) == []
    picture = downloaded(page, lambda: click(page, "Save as an image")).read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack(">I", picture[16:20])[0] >= 1599
    assert len(picture) > 100_000  # a blank page is a tenth of that
