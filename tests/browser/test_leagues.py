import re

import httpx
from playwright.sync_api import expect

from tests.browser.driving import click, downloaded
from tests.browser.test_accessibility import AXE, GRAVE, THEMES


def check_access(page):
    page.evaluate(AXE.read_text(encoding="utf-8"))
    for theme, options in THEMES.items():
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(GRAVE, options) == [], theme
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def glance(page):
    """Coming back to a tab brings it up to date sooner than waiting does."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_league_of_five_is_run_to_its_end(visit, server):
    """Ada organises and plays, Bea joins on a phone, and three more play from scripts."""
    ada = visit()
    click(ada, "Leagues")
    click(ada, "Start a league")
    ada.get_by_label("Name of the league").fill("<b>Winter</b>")
    ada.get_by_role("radio", name="Monstropot").check()
    click(ada, "Create the league")
    click(ada, "Change the terms")
    ada.get_by_role("radio", name="Round robin").check()
    click(ada, "Save the terms")
    expect(ada.get_by_role("heading", level=1)).to_have_text("<b>Winter</b>")
    link = ada.get_by_label("Link to the league", exact=True).input_value()
    bea, league = visit(390, 844, url=link), f"{server.url}/api/leagues/{link.rpartition('/')[2]}"
    click(ada, "Play in it yourself")
    for page, name in (ada, "Ada"), (bea, "Bea"):
        # The graph after a game has its own tests, and would wait for the bots' kernels.
        page.route("**/chances", lambda route: route.fulfill(json={"chances": []}))
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join", exact=True).click()
        expect(page.get_by_label("Your place")).to_contain_text("You are in")
    pages = {"Ada": ada, "Bea": bea}
    scripts = {name: httpx.Client(trust_env=False, verify=False) for name in ("Cy", "Di", "Ed")}
    for name, script in scripts.items():
        script.post(f"{server.url}/api/visitor")
        script.post(f"{league}/players", json={"name": name}).raise_for_status()

    def play(pairing, winner, loser):
        """The earlier name in the alphabet wins."""
        path = f"{league}/pairings/{pairing['id']}"
        if (winner, loser) == ("Ada", "Bea"):  # online, from the home page
            click(bea, "Monstertable")
            expect(bea.locator("main")).to_contain_text("You play Ada, by ")
            click(bea, "Play Ada")
            click(ada, re.compile("Play online|Go to the game"))
            expect(bea.locator(".clock")).to_contain_text("2 minutes a decision")
            click(bea, "Concede")
            click(bea, "gives up")
            for page in ada, bea:
                click(page, "Back to the league")
        elif (winner, loser) == ("Bea", "Cy"):  # disputed
            scripts["Cy"].post(f"{path}/report", json={"winner": ids["Cy"]})
            glance(bea)
            click(bea, "Dispute")
            expect(bea.get_by_role("status")).to_contain_text("The result is disputed")
            glance(ada)
            click(ada, "Settle it")
            click(ada.get_by_role("dialog"), "Bea won")
            ada.get_by_label("Reason").fill("I saw it")
            click(ada, "Record it")
        elif (winner, loser) == ("Bea", "Di"):  # reported on the page
            click(bea, "We played at a real table")
            click(bea.get_by_role("dialog"), "Bea won")
            bea.get_by_label("Bea's score").fill("9")
            click(bea, "Send it to Di")
            expect(bea.get_by_role("status")).to_contain_text("Bea won 9 to 0. It counts once Di confirms")
            check_access(bea)
            scripts["Di"].post(f"{path}/report", json={"winner": ids["Bea"]})
        else:
            for name in {winner, loser} & set(scripts):
                scripts[name].post(f"{path}/report", json={"winner": ids[winner]})
            if page := pages.get(winner):
                glance(page)
                click(page, "Confirm")
                expect(page.get_by_role("button", name="Confirm")).to_have_count(0)

    for number in range(1, 6):
        click(ada, f"Start round {number}" if number > 1 else "Start the league")
        expect(ada.locator(".league-status")).to_have_text(f"Round {number} of 5")
        glance(bea)
        view = scripts["Cy"].get(league).json()
        names = {player["id"]: player["name"] for player in view["players"]}
        ids = {name: player for player, name in names.items()}
        for pairing in view["rounds"][-1]["pairings"][:2]:
            play(pairing, *sorted(names[player] for player in pairing["players"]))
        glance(ada)
        expect(ada.get_by_label("Rounds").get_by_text("v", exact=True)).to_have_count(0)

    glance(bea)
    expect(bea.get_by_label("The winners").get_by_role("listitem").first).to_contain_text("Ada")
    expect(bea.locator(".standings .points")).to_have_text(["4", "3", "2", "1", "0"])
    click(bea, "Show earlier history")
    expect(bea.get_by_label("History")).to_contain_text("the organiser ruled that Bea won. Reason: I saw it")
    check_access(ada)
    assert "1,Ada,4,4,0,0" in downloaded(ada, lambda: click(ada, "Export as CSV")).read_text(encoding="utf-8")
    ada.get_by_role("table").get_by_role("button", name="Bea", exact=True).click()
    ada.get_by_role("dialog").get_by_role("link", name="Replay").click()
    expect(ada.locator("main")).to_contain_text("Copy a link to this moment")
