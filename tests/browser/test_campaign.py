from playwright.sync_api import expect

from tests.browser.driving import click, hurry, play_out
from tests.test_docs import blocks


def follow_the_hint(page):
    page.get_by_role("button", name="Hint", exact=True).click()
    page.get_by_role("button", name="Play this move").press("Enter")


def test_a_win_is_spent_and_is_all_there_after_a_restart(visit, server):
    page = visit(390, 844)
    page.get_by_role("link", name="Campaign", exact=True).click()
    page.get_by_label("Name").fill("Pip <b>")
    page.get_by_label("Difficulty").select_option("easy")
    click(page, "Hatch it")
    click(page, "Play Breakfast")
    hurry(page)
    expect(page.get_by_label("Goals")).to_contain_text("0 of 6 buildings")
    for _ in range(10):  # the server's dice cannot be fixed
        play_out(page, follow_the_hint)
        if page.get_by_role("dialog").get_attribute("aria-label") == "Mission complete!":
            break
        click(page, "Try again")
        page.locator(".result").wait_for(state="detached")
    page.reload()
    expect(page.get_by_text("New star").first).to_be_visible()
    stars = page.get_by_text("New star").count()
    earned = 10 + 3 * (stars - 1)
    expect(page.get_by_text(f"Pip <b> earns {earned} experience.")).to_be_visible()

    click(page, "Spend it")
    click(page, "Toughness 4")
    expect(page.get_by_text(f"110 of {100 + earned} points")).to_be_visible()
    click(page, "Save and go on")
    click(page, "All my campaigns")
    click(page, "My recovery link")
    link = page.get_by_label("Recovery link", exact=True).input_value()
    page.close()
    server.kill()
    server.start()

    page = visit(url=link)
    page.get_by_role("link", name="Campaign", exact=True).click()
    click(page, "Continue with Pip <b>")
    expect(page.get_by_role("button", name=f"Mission 1: Breakfast. {stars} of 3 stars")).to_be_visible()
    expect(page.get_by_role("button", name="Mission 3: The Hum. Locked")).to_be_visible()
    expect(page.get_by_role("button", name="Play King of the Beach")).to_be_enabled()
    page.locator(".hero a").click()
    expect(page.get_by_text(f"110 of {100 + earned} points")).to_be_visible()
    expect(page.get_by_label("Toughness", exact=True)).to_have_text("4")
    for press in ("Go on", "All my campaigns", "Delete Pip", "Yes, delete it"):
        click(page, press)
    expect(page.get_by_text("Choose an egg")).to_be_visible()


def test_a_players_own_mission_is_refused_with_its_place_and_then_played(page):
    def upload(text):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
        page.get_by_label("Open a mission file").set_input_files(file)

    [example] = blocks("docs/campaign.md", "toml")
    page.get_by_role("link", name="Campaign", exact=True).click()
    click(page, "Play a mission file")
    upload(example.replace('["Lighthouse"]', '["Lighthose"]'))
    expect(page.get_by_role("alert")).to_contain_text('mine.toml: Goal 1 ("topple"): buildings')
    upload(example)
    page.get_by_label("Monster", exact=True).select_option("Orchidosaur")
    expect(page.get_by_text("has kept Orchidosaur awake")).to_be_visible()
    click(page, "Play this mission")
    expect(page.get_by_label("Goals")).to_contain_text("Topple the Lighthouse.14 sections to go")
    expect(page.locator(".goal-pin")).to_have_count(1)
    expect(page.locator(".zone")).to_have_count(1)
    click(page, "Concede")
    click(page, "gives up")
    click(page, "Try again")
    expect(page.locator(".result")).to_have_count(0)
    expect(page.get_by_label("Goals")).to_contain_text("Lights Out")
