from playwright.sync_api import expect

from tests.browser.driving import click, log, next_decision, open_game
from tests.browser.test_accessibility import AXE, GRAVE

# Red can win at once. If it steps away instead, Blue does.
RACE = {"game": "monstropot", "position": {"pots": ["a1", "h8"], "bottles": [["g7"], ["b2"]]}}


def test_a_hint_is_shown_on_the_board_and_a_blunder_is_found_in_the_graph(visit):
    page = visit(bypass_csp=True)
    page.add_script_tag(path=AXE)
    open_game(page, RACE, ["human", "bot:normal"])
    click(page, "Hint")
    expect(page.locator(".hint")).to_contain_text("Step to b2.")
    assert page.locator(".hinted").bounding_box()["x"] < page.locator("#square-c2").bounding_box()["x"]
    page.locator("#square-a2").click()
    chances = page.get_by_role("region", name="Winning chances")
    chances.get_by_text("The graph as a table").click()
    expect(chances.get_by_role("row").last.get_by_role("cell")).to_have_text(["0%", "100%"])
    assert page.evaluate(GRAVE, {}) == []
    chances.get_by_role("link", name="Move 1").click()
    expect(page.locator(".prompt")).to_contain_text("Move 1 of 2: Red steps from a1 to a2")


def test_the_level_is_remembered_and_a_rampage_hint_can_be_taken(page):
    page.get_by_label("level in Rampage").select_option("easy")
    page.reload()
    with page.expect_request(lambda request: request.method == "POST" and "games" in request.url) as sent:
        click(page, "Play Rampage against the computer")
    assert sent.value.post_data_json["players"] == ["human", "bot:easy"]
    next_decision(page)
    click(page, "Hint")
    expect(page.locator(".hinted circle")).to_have_count(1)
    click(page, "Play this move")
    expect(log(page)).to_contain_text("Orchidosaur deploys")
    expect(page.locator(".hinted")).to_have_count(0)
