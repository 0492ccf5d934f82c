"""The guided first games, by mouse, keyboard and touch."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    click,
    confirm,
    fight,
    graze,
    hurry,
    log,
    next_decision,
    on_screen,
    open_game,
    play_out,
    point_at,
)

PHONE = {"width": 390, "height": 844, "has_touch": True, "is_mobile": True}


def tab_to(page, selector):
    for _ in range(80):
        if page.locator(f":is({selector}):focus").count():
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_the_first_page_is_light_and_asks_no_other_host(page, server):
    page.get_by_role("heading", name="Continue").wait_for()
    loads = page.evaluate("""async () => (await document.fonts.ready, performance.getEntries()
        .filter(each => "transferSize" in each).map(each => [each.name, each.transferSize]))""")
    assert all(name.startswith(server.url) for name, _ in loads)
    assert 50_000 < sum(size for _, size in loads) < 200_000


def test_the_guide_follows_the_game_and_can_be_hidden(page):
    click(page, "Learn Rampage")
    hurry(page)
    next_decision(page)
    guide = page.get_by_label("Guide")
    expect(guide).to_contain_text("You are Cinderback")
    point_at(page, 12, 7)
    confirm(page)
    expect(guide).to_contain_text("✓ Move")
    click(page, "Hide the guide")
    expect(guide).to_have_count(0)


def test_a_battle_by_keyboard_alone(page):
    tab_to(page, ".learn")
    page.keyboard.press("Enter")
    next_decision(page)
    tab_to(page, "[aria-label=Speed]")
    page.keyboard.press("End")

    tab_to(page, ".battlefield")
    for key in ("ArrowUp", "ArrowUp", "q"):
        page.keyboard.press(key)
    expect(page.locator(".prompt")).to_contain_text('Uses 2" of 4.5"')

    def decide(page):
        expect(page.locator(".battlefield")).to_be_focused()
        fight(page)

    play_out(page, decide)
    expect(log(page)).to_contain_text("Cinderback walks")
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()


def test_monstropot_by_keyboard_alone(page):
    rng = random.Random(1)
    tab_to(page, ".game-card:last-child .learn")
    page.keyboard.press("Enter")
    next_decision(page)
    tab_to(page, "[aria-label=Speed]")
    page.keyboard.press("End")
    tab_to(page, ".square")

    def decide(page):
        tab_to(page, ".square[aria-disabled=false]")
        for _ in range(rng.randrange(page.locator(".square[aria-disabled=false]").count())):
            page.keyboard.press("Tab")
        tab_to(page, ".square[aria-disabled=false]")
        page.keyboard.press("Enter")

    play_out(page, decide)
    expect(log(page)).to_contain_text("Red steps from a1")
    expect(page.get_by_label("Guide")).to_contain_text("Play a full game")


@pytest.mark.parametrize("game", ["Rampage", "Monstropot"])
def test_a_game_by_touch_on_a_phone(visit, game):
    page = visit(**PHONE)
    page.get_by_role("button", name=f"Learn {game}").tap()
    hurry(page)
    play_out(page, lambda page: (fight if game == "Rampage" else graze)(page, touch=True))
    expect(page.get_by_role("button", name="Play a full game")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_on_a_phone_nothing_covers_the_controls_or_the_figure_whichever_way_it_is_held(visit):
    page = visit(**PHONE)
    names = ("Orchidosaur", "Gutter Brood", "Skerrywing", "Oru-Vashti")
    figures = [{"monster": name, "side": index % 2} for index, name in enumerate(names)]
    setup = {"game": "rampage", "figures": figures, "scenario": "monster-ball", "conditions": ["fog"]}
    open_game(page, setup, ["human"] * 4)
    while page.locator("#pass").count() == 0:
        confirm(page)
    covered = """all => all.filter(each => {
        each.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = each.getBoundingClientRect();
        const on_top = document.elementFromPoint(x + width / 2, y + height / 2);
        return each.checkVisibility() && !(each.contains(on_top) && Math.min(width, height) >= 24);
    }).map(each => each.outerHTML)"""
    for width, height in ((390, 844), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".free").bounding_box()["height"] >= 270
        for name in (*names, "In force"):
            expect(page.get_by_label(name, exact=True)).to_be_in_viewport(ratio=1)
        active = page.locator(".figure:has(.active)")
        expect(active).to_be_in_viewport(ratio=1)
        controls = page.locator(":is(.prompt, .toolbar, .field-tools) :is(button, select)")
        assert controls.evaluate_all(covered) == []
        assert page.locator(".forecast").evaluate("text => text.scrollHeight <= text.clientHeight + 1")


def test_fingers_pinch_the_table_and_drag_a_monster_which_waits_for_the_confirm(visit):
    page = visit(**PHONE)
    page.get_by_role("button", name="Learn Rampage").tap()
    hurry(page)
    next_decision(page)
    screen = page.context.new_cdp_session(page)

    def swipe(*fingers):
        for kind, at in (("touchStart", 0), ("touchMove", 1), ("touchEnd", None)):
            points = [] if at is None else [dict(zip("xy", each[at], strict=True)) for each in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    swipe((on_screen(page, 12, 3), on_screen(page, 12, 7)))
    expect(page.locator(".prompt")).to_contain_text(re.compile(r'Uses [34](\.\d)?" of 4\.5"'))
    expect(log(page)).not_to_contain_text("Cinderback walks")
    before = page.locator(".figure").first.bounding_box()["height"]
    swipe(*((on_screen(page, 12 + side, 14), on_screen(page, 12 + 4 * side, 14)) for side in (-2, 2)))
    page.wait_for_function(
        "height => document.querySelector('.figure').getBoundingClientRect().height > 1.2 * height",
        arg=before,
    )


def test_sound_is_off_until_asked_for_and_reduced_motion_is_respected(visit):
    page = visit(reduced_motion="reduce")
    page.evaluate(
        """() => {
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { window.heard = true };
    }"""
    )
    click(page, "Learn Monstropot")
    number = next_decision(page)
    graze(page)
    next_decision(page, number)
    assert page.evaluate("window.heard") is None
    expect(page.locator(".board .pot").first).to_have_css("transition-duration", "0s")
    click(page, "Sound")
    page.evaluate("window.heard = false")
    graze(page)
    page.wait_for_function("() => window.heard")
