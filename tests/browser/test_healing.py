"""The page after a failed request or a line that has gone quiet."""

import re

from playwright.sync_api import expect

from tests.browser.driving import click, fight, log, next_decision, open_game

FAR = {"game": "monstropot", "position": {"pots": ["a1", "h8"], "bottles": [["a8!"], ["h1", "g1!"]]}}
# Sockets that a test can deafen, as a dropped network does: nothing comes, and nothing closes.
DEAFENABLE = """
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", (event) => window.deaf && event.stopImmediatePropagation());
  }
};
"""


def fail_each_request_once(page):
    """In turn: it never arrives, the server is busy, a proxy fails, and it is done but the reply is lost."""
    seen = set()

    def handle(route):
        asked = route.request.method, route.request.url, route.request.post_data
        if asked in seen:
            return route.continue_()
        seen.add(asked)
        if asked[1].endswith("/moves") and len(seen) % 2:
            route.fetch()
        if asked[1].endswith("/moves") or len(seen) % 3 == 0:
            return route.abort()
        if len(seen) % 3 == 1:
            return route.fulfill(status=503, json={"detail": "The computer needs more time."})
        return route.fulfill(status=502, body="<h1>Bad Gateway</h1>")

    page.route("**/api/**", handle)


def test_both_games_and_the_builder_go_on_though_every_request_fails_once(page, console):
    home = page.url
    open_game(page, FAR, ["human", "human"])
    fail_each_request_once(page)
    page.reload()
    number = next_decision(page)
    for square in ("a2", "h7", "a3"):
        page.locator(f"#square-{square}").click()
        number = next_decision(page, number)
    assert number == "3"
    expect(page.get_by_role("alert")).to_have_count(0)

    figures = [{"monster": "Orchidosaur", "at": [18, 15]}, {"monster": "The Mass", "at": [18, 21]}]
    page.goto(home)
    number = open_game(page, {"game": "rampage", "figures": figures}, ["human", "human"])
    page.route("**/assets/scene-*.js", lambda route: route.abort(), times=1)
    page.reload()
    page.locator("svg.battlefield").wait_for()
    next_decision(page)
    fight(page)
    next_decision(page, number)

    design = {"name": "Ada", "distance": 3, "strength": 3, "dexterity": 3, "toughness": 3}
    kept = page.request.post(f"{home}api/my/monsters", data={"bodies": [design]})
    page.evaluate("id => { location.hash = `#/workshop/${id}` }", kept.json()["items"][0]["id"])
    expect(page.locator("main")).to_contain_text(re.compile(r"[1-9]\d* of 200 points"))
    page.close()
    console.clear()  # the browser reports each failed request


def test_a_silent_drop_is_shown_and_healed(page):
    page.add_init_script(DEAFENABLE)
    page.clock.install()
    page.reload()
    open_game(page, FAR, ["human", "bot:normal"])
    page.evaluate("window.deaf = true")
    page.locator("#square-a2").click()
    page.clock.fast_forward(13_000)
    expect(page.get_by_role("alert")).to_contain_text("may be out of date")
    page.evaluate("window.deaf = false")
    page.clock.fast_forward(25_000)
    expect(log(page)).to_contain_text("Red steps from a1 to a2")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_player_leaves_a_shared_screen_by_a_new_link_and_no_surprise_shows(visit):
    host = visit()
    open_game(host, FAR, ["human", "human"])
    click(host, "Share")
    host.get_by_role("button", name="New link").last.click()
    click(host, "Yes, make a new link")
    links = host.get_by_role("textbox", name="Invitation for Blue")
    dead = links.first.input_value()
    host.get_by_role("dialog").get_by_role("button", name="New link").click()
    for link in links.all():
        expect(link).not_to_have_value(dead)
    link = links.first.input_value()
    host.goto(link)
    expect(host.get_by_role("heading", name="This is your own invitation")).to_be_visible()
    click(host, "Back to the game")
    guest = visit(url=link)
    expect(guest.locator("form")).to_contain_text("you will not be shown")
    click(guest, "Take my seat")
    next_decision(host)
    expect(guest.locator(".prompt")).to_contain_text("Waiting for Red (online)")
    for page in (host, guest):
        expect(page.get_by_label("'s surprise")).to_have_count(0)
    click(host, "Show my surprises")
    click(host, "I am Red")
    expect(host.get_by_label("'s surprise")).to_have_count(1)
    host.goto("about:blank")
    click(guest, "Let the computer play")
    next_decision(guest)
