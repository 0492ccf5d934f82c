from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import click, confirm, hurry, next_decision, point_at

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
# Only colour differs between the themes, so the second is checked for that alone.
THEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
GRAVE = """async options => {
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    return violations
        .filter(each => ["serious", "critical"].includes(each.impact))
        .map(each => `${each.id}: ${each.nodes[0].html} ${each.nodes[0].failureSummary}`);
}"""


def tour(page):
    """Goes to every page, and yields its name once it is ready."""

    def reach(name, *presses, showing):
        for press in presses:
            click(page, press)
        expect(page.locator("body")).to_contain_text(showing)
        return name

    yield reach("home", showing="No game is under way")
    yield reach("Monstropot set-up", "Set up a game of Monstropot", showing="Start the game")
    page.get_by_label("Player 2").select_option("guest")
    yield reach("invitation", "Start the game", showing="Copy the link")
    page.goto(page.get_by_label("Invitation for Blue", exact=True).input_value())
    yield reach("own invitation", showing="This is your own invitation")
    yield reach("join", "Play that seat here", showing="Take my seat")
    yield reach("Monstropot", "Take my seat", showing="corner")
    yield reach("Rampage set-up", "Monstertable", "Set up a game of Rampage", showing="Start the battle")
    click(page, "Start the battle")
    hurry(page)
    confirm(page)
    next_decision(page)
    yield "Rampage"
    yield reach("share", "Share", showing="Download the record")
    yield reach("result", "Close", "Concede", "gives up", showing="Rematch")
    yield reach("replay", "Replay", showing="Copy a link to this moment")
    yield reach("hatching", "Monstertable", "Campaign", showing="Choose an egg")
    yield reach("campaign", "Hatch it", showing="Flatten")
    yield reach("growing", "Rebuild", showing="Undo my changes")
    yield reach("mission", "Go on", "Play Breakfast", showing="Briefing")
    yield reach("failed mission", "Concede", "gives up", showing="Try again")
    click(page, "The map")
    yield reach("guide", "Monstertable", "Learn Monstropot", showing="You are the red pot")
    yield reach("lab", "Lab", "Tournament", showing="Entrants")
    yield reach("lab", "Match-up", showing="Add a monster")
    page.get_by_label("Games", exact=True).fill("1")
    yield reach("study", "Play 1 game", showing="Win rates")
    yield reach("maps", "Maps", showing="no maps yet")
    reach("map editor", "New map", showing="Play on it")
    point_at(page, 10, 10)
    yield reach("map editor", showing="Landmark")
    click(page, "Workshop")
    click(page, "Copy The Mass")
    yield reach("builder", showing="Legal.")
    click(page, "Share")
    page.goto(page.get_by_label("Link to the monster", exact=True).input_value())
    yield reach("shared monster", showing="Keep a copy")
    yield reach("workshop", "Workshop", showing="Duplicate")
    yield reach("import", "Import", showing="Read the text")
    yield reach("record sheet", "Close", "Print the roster", showing="Atomic power")
    yield reach("reference", "one-page reference", showing="Sight and Cover")
    yield reach("odds", "Workshop", "Odds", showing="on average")
    # The two long lists repeat one layout hundreds of times, so a search shortens them.
    click(page, "Workshop")
    click(page, "House rules")
    page.get_by_label("Find a value").fill("slim")
    yield reach("house rules", "Add an enhancement", showing="Slime Pool")
    page.get_by_label("Slimy: points").fill("50")
    yield reach("change of rules", "Apply", showing="Refit to")
    click(page, "Close")
    page.get_by_role("link", name="Rules", exact=True).click()
    page.get_by_label("Search the rules").fill("slim")
    yield reach("rulebook", showing="Slime Pool")


def test_no_page_has_a_serious_accessibility_fault_in_either_theme(visit):
    page = visit(bypass_csp=True)
    page.add_script_tag(path=AXE)
    faults = []
    for name in tour(page):
        for theme, options in THEMES.items():
            page.emulate_media(color_scheme=theme)
            faults += [f"{name}, {theme}: {fault}" for fault in page.evaluate(GRAVE, options)]
    assert not faults, "\n".join(faults)
