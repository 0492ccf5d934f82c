import subprocess

from playwright.sync_api import expect

from tests.browser.driving import click, downloaded, graze, hurry, log, next_decision, open_game
from tests.serving import command, environment

FAR = {"game": "monstropot", "position": {"pots": ["a1", "h8"], "bottles": [["a8"], ["h1", "g1"]]}}
# What a page served over plain HTTP on a club's network has to do without.
PLAIN_HTTP = """
Object.defineProperty(navigator, "clipboard", { value: undefined });
Object.defineProperty(window, "isSecureContext", { value: false });
crypto.randomUUID = undefined;
addEventListener("copy", () => { window.copied = document.activeElement.value });
"""


def play_until(players, done):
    """Whoever has a decision makes it."""
    answered = {}
    for _ in range(20_000):
        if done():
            return
        for page in players:
            ready = page.locator("main[data-decision]:not(:has-text('Placing your bottles'))")
            [number] = ready.evaluate_all("all => all.map(main => main.dataset.decision)") or [None]
            if number and answered.get(page) != number:
                answered[page] = number
                graze(page)
    raise AssertionError("the game is stuck")


def shortened(route):
    """A game of 5 rounds, which the form does not offer."""
    new = route.request.post_data_json
    route.continue_(post_data=new | {"setup": new["setup"] | {"rounds": 5}})


def test_two_players_and_a_spectator_finish_a_game_though_one_drops_out(visit):
    host = visit()
    host.add_init_script(PLAIN_HTTP)
    host.reload()
    click(host, "Set up a game of Monstropot")
    host.get_by_label("Player 2").select_option("guest")
    host.route("**/api/games", shortened, times=1)
    click(host, "Start the game")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    click(host, "Copy the link")
    expect(host.get_by_role("button", name="Copied")).to_be_visible()
    guest = visit(390, 800, url=host.evaluate("window.copied"))
    guest.get_by_label("Your name").fill("Ada")
    click(guest, "Take my seat")
    spectator = visit(url=host.url)
    for page in (host, guest, spectator):
        hurry(page)
    expect(host.locator(".seat-1.player")).to_contain_text("AdaOnline")
    expect(host).to_have_title("Your turn · Monstropot · Monstertable")

    click(guest, "Chat")
    guest.get_by_label("Message").fill("<i>good luck</i>")
    click(guest, "Send")
    click(spectator, "Chat 1 new")
    expect(spectator.get_by_role("log")).to_have_text("Ada: <i>good luck</i>")
    click(spectator, "Log")

    play_until([host, guest], lambda: "Round 2" in host.locator(".stage-bar").inner_text())
    address = guest.url
    guest.goto("about:blank")
    play_until([host], lambda: "Waiting for Ada (away)" in host.locator(".prompt").inner_text())
    guest.goto(address)
    expect(log(guest)).to_contain_text(log(spectator).locator("p").last.inner_text())
    expect(spectator.get_by_label("'s surprise")).to_have_count(0)
    play_until([host, guest], lambda: host.locator(".result").count())
    for page in (guest, spectator):
        expect(page.locator(".result ul")).to_have_text(host.locator(".result ul").text_content())


def test_a_move_is_undone_and_the_game_is_replayed_from_a_link_and_from_its_record(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    number = open_game(page, FAR, ["human", "bot:normal"])
    for square in ("b1", None, "a2"):
        page.locator(f"#square-{square}").click() if square else click(page, "Undo")
        number = next_decision(page, number)
    expect(log(page)).not_to_contain_text("b1")
    click(page, "Concede")
    click(page, "Yes, Red gives up")
    expect(page.locator(".result")).to_contain_text("Blue wins!")
    click(page, "Share")
    record = downloaded(page, lambda: click(page, "Download the record"))
    click(page, "Copy a battle report")
    assert "- Red steps from a1 to a2." in page.evaluate("navigator.clipboard.readText()")
    click(page, "Close")
    click(page, "Replay")
    page.get_by_role("button", name="Step", exact=True).click()
    click(page, "Copy a link to this moment")
    other = visit(url=page.evaluate("navigator.clipboard.readText()"))
    expect(other.locator(".prompt")).to_contain_text("Move 1 of 3: Red steps from a1 to a2")
    click(other, "Monstertable")
    click(other, "Open a record")
    other.get_by_label("Choose a record").set_input_files(record)
    other.get_by_label("Moment").fill("3")
    other.reload()
    expect(other.locator(".prompt")).to_contain_text("Red conceded.")


def test_the_owners_link_brings_their_games_back_after_the_cookies_are_cleared(visit, server):
    def link():
        asked = command("link", server.url, "--data", server.data)
        return subprocess.run(asked, env=environment(), capture_output=True, text=True).stdout.strip()

    open_game(visit(url=link()), FAR, ["human", "human"])
    afresh = visit(url=link())
    expect(afresh.get_by_role("listitem")).to_contain_text("Monstropot: Red v BlueYour turn")
    assert "recover" not in afresh.url
