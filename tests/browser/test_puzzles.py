from playwright.sync_api import expect

from monstertable.puzzles import collection
from tests.browser.driving import click, next_decision, open_game
from tests.browser.test_accessibility import AXE, GRAVE, THEMES
from tests.puzzles.test_retry import RACE
from tests.server.test_puzzles import solution, wrong_move


def test_a_phone_fails_and_solves_the_daily_puzzle_and_retries_a_lost_game(visit):
    page = visit(390, 844, bypass_csp=True)
    page.evaluate("""localStorage.setItem("monstertable.speed", '"instant"')""")
    page.add_script_tag(path=AXE)
    panel = page.get_by_role("region", name="Your move")

    def is_accessible():
        for theme, options in THEMES.items():
            page.emulate_media(color_scheme=theme)
            assert page.evaluate(GRAVE, options) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 390

    def step(move, made=0):
        page.locator(f"main[data-moves='{made}']").wait_for()
        target = panel.get_by_text("Stop here") if move == "pass" else page.locator(f"#square-{move}")
        target.press("Enter")

    with page.expect_response(lambda reply: "api/puzzles?" in reply.url) as shelf:
        page.get_by_role("link", name="Puzzles").click()
    puzzle = collection.puzzles()[shelf.value.json()["daily"]]
    click(page, "Solve today's puzzle")
    step(wrong_move(puzzle))
    expect(panel).to_contain_text("falls short")
    expect(panel.get_by_role("button", name="Try again")).to_be_focused()
    expect(page.locator(".trail .seat-0").first).to_be_visible()
    is_accessible()
    page.keyboard.press("Enter")
    click(page, "Hint")
    click(page, "Show the move")
    expect(panel).to_contain_text(f"Step to {puzzle.answer}.")
    for made, move in enumerate(solution(puzzle)):
        step(move, made)
    expect(panel).to_contain_text("Today's puzzle solved!")
    click(page, "All puzzles")
    expect(page.locator(".streaks")).to_contain_text("1 day")
    is_accessible()

    click(page, "Monstertable")
    number = open_game(page, RACE, ["human", "bot:normal"])
    page.locator("#square-a2").click()
    next_decision(page, number)
    page.locator("#square-b2").click()
    click(page, "Retry my costliest move")
    expect(page.locator(".goal")).to_contain_text("You stepped to a2")
    step("b2")
    expect(panel).to_contain_text("Much better!")
    click(page, "Play on from this move")
    next_decision(page)
    page.locator("#square-c3").click()
    expect(page.locator(".result")).to_contain_text("You win!")
