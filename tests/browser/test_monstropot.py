import random
from functools import partial

from playwright.sync_api import expect

from tests.browser.driving import click, graze, hurry, log, next_decision, open_game, play_out

FEAST = {"pots": ["a1", "h8"], "bottles": [["h7", "c3!", "h1"], ["b2!", "a8"]]}


def square(page, name):
    return page.locator(f"#square-{name}")


def test_a_whole_game_from_the_home_page_to_a_rematch(page):
    click(page, "Play Monstropot against the computer")
    hurry(page)
    play_out(page, partial(graze, rng=random.Random(1)))
    expect(page.locator(".result")).to_contain_text("Blue:")
    finished = page.url
    click(page, "Rematch")
    expect(page.locator(".square[aria-disabled=false]")).to_have_count(4)
    assert page.url != finished


def test_at_one_screen_surprises_are_marked_behind_a_cover_and_stay_hidden(page):
    click(page, "Set up a game of Monstropot")
    page.get_by_label("Name 1").fill("<b>Ada</b>")
    page.get_by_label("Player 2").select_option("human")
    click(page, "Start the game")
    hurry(page)
    number = next_decision(page)
    while not page.locator(".cover").count():
        graze(page)
        number = next_decision(page, number)
    surprises = page.get_by_label("'s surprise")
    for name in ("<b>Ada</b>", "Blue"):
        expect(page.locator(".cover")).to_contain_text(f"Pass the device to {name}")
        expect(surprises).to_have_count(0)
        graze(page)
        number = next_decision(page, number)
    expect(surprises).to_have_count(0)
    expect(log(page)).not_to_contain_text("surprises in")
    click(page, "Show my surprises")
    expect(page.locator(".cover")).to_contain_text("Pass the device to <b>Ada</b>")
    expect(surprises).to_have_count(0)
    click(page, "I am ")
    expect(surprises).to_have_count(1)
    page.locator(".square[aria-disabled=false]:has(.dot)").first.click()
    next_decision(page, number)
    expect(surprises).to_have_count(0)


def test_legal_squares_steps_and_the_surprise_are_shown(page):
    open_game(page, {"game": "monstropot", "position": FEAST}, ["human", "human"])
    expect(page.locator(".square[aria-disabled=false]")).to_have_count(3)
    expect(page.locator(".prompt")).to_contain_text("1 step left")
    square(page, "b2").click()
    expect(page.get_by_label("The latest surprise")).to_contain_text("Red rolled")
    expect(page.get_by_role("img", name="A die showing")).to_be_visible()


def test_a_game_survives_a_reload_and_a_restart(page, server, console):
    click(page, "Play Monstropot against the computer")
    next_decision(page)
    square(page, "a1").click()
    expect(square(page, "a1")).to_have_attribute("aria-label", "a1, Red's pot")
    page.reload()
    next_decision(page)
    server.kill()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    server.start()
    expect(page.get_by_role("alert")).to_have_count(0)
    console.clear()  # the browser reports each failed connection
    click(page, "Monstertable")
    click(page, "Monstropot: Red v Blue")
    next_decision(page)
    square(page, "d4").click()
    expect(square(page, "d4")).to_have_attribute("aria-label", "d4, Red's bottle")


def test_an_undo_stops_the_page_from_placing_the_rest(page):
    number = open_game(page, {"game": "monstropot"}, ["human", "bot:easy"])
    graze(page)
    next_decision(page, number)
    click(page, "Place the rest for me")
    expect(page.get_by_role("button", name="Done:")).to_be_visible()
    click(page, "Undo")
    expect(page.get_by_role("button", name="Place the rest for me")).to_be_visible()
