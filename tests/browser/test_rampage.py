import re

from playwright.sync_api import expect

from tests.browser.driving import (
    click,
    confirm,
    decline,
    fight,
    hurry,
    log,
    next_decision,
    on_screen,
    open_game,
    play_out,
    point_at,
)
from tests.rampage.kit import QUIET_RULES, monster

WALL = {"at": [14, 10], "size": [2, 4], "sections": 3}


def skirmish(page, enhancements="", kind="may move", gap=20, power=0, **setup):
    """Two people at one screen, at Ajax's decision of that kind, with at least that much power."""
    figures = [
        {"monster": monster(enhancements, "Ajax"), "at": [10, 10], "facing": 0},
        {"monster": monster(name="Brutus"), "at": [12 + gap, 10], "facing": 180},
    ]
    battle = {
        "game": "rampage",
        "map": "empty",
        "rounds": 200,
        "figures": figures,
        "rules": QUIET_RULES,
        **setup,
    }
    open_game(page, battle, ["human", "human"])
    pool = page.get_by_label("Ajax", exact=True).locator(".power b")
    while f"Ajax {kind}" not in page.locator(".prompt h3").inner_text() or int(pool.inner_text()) < power:
        decline(page)
    return page.locator(".prompt")


def choose(page, action):
    if (button := page.get_by_label("Actions").get_by_role("button", name=action)).count():
        button.first.click()


def test_a_whole_battle_from_the_home_page_to_the_result(page):
    click(page, "Play Rampage against the computer")
    hurry(page)
    play_out(page, fight)
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    expect(log(page)).to_contain_text("to hit")


def test_a_monster_may_act_after_its_move_or_end_it(page):
    prompt = skirmish(page, "Slime Pool", power=6)
    point_at(page, 13, 10)
    confirm(page)
    expect(prompt).to_contain_text("may still act")
    expect(page.locator("#confirm")).to_contain_text("Slime Pool")
    expect(page.locator("#pass")).to_have_text("End movement")
    decline(page)
    expect(prompt).not_to_contain_text("may still act")


def test_the_power_track_is_as_long_as_the_house_limit(page):
    skirmish(page, rules={**QUIET_RULES, "power_limit": 4})
    expect(page.get_by_label("Ajax", exact=True).locator(".power i")).to_have_count(4)


def test_a_click_beyond_a_building_gives_a_path_round_it_and_its_cost(page):
    prompt = skirmish(page, buildings=[WALL])
    expect(page.locator(".reach")).to_have_count(2)
    point_at(page, 18, 10)
    expect(page.locator("#confirm")).to_have_text("Confirm: Run")
    expect(prompt).to_contain_text(re.compile(r'Uses 10\.\d" of 12"\.'))
    assert page.locator(".route").get_attribute("d").count("L") > 1
    confirm(page)
    expect(log(page)).to_contain_text(re.compile(r'Ajax runs 10\.\d" to 1[78]'))


def test_a_turn_with_a_move_and_two_attacks_takes_four_clicks(page):
    skirmish(page, gap=4)
    point_at(page, 16, 10)
    for _ in range(3):
        confirm(page)
    expect(log(page)).to_contain_text("Ajax walks")
    expect(log(page).get_by_text(re.compile("Ajax rolls .* to hit Brutus"))).to_have_count(2)


def test_dragging_the_arrow_turns_on_the_spot(page):
    skirmish(page)
    page.mouse.move(*on_screen(page, 12.7, 10))
    page.mouse.down()
    page.mouse.move(*on_screen(page, 10, 30), steps=4)
    page.mouse.up()
    confirm(page)
    expect(log(page)).to_contain_text("Ajax turns to face 90°.")


def test_an_attack_lists_its_targets_with_the_chance_and_why(page):
    prompt = skirmish(page, "Stun Gun", "may attack", gap=1, buildings=[{**WALL, "at": [10, 14]}])
    targets = prompt.get_by_label("Targets").get_by_role("button")
    expect(targets).to_have_text(
        [re.compile("Brutus50% to hitNeeds 6: Natural attack 6"), re.compile("b070%")]
    )
    point_at(page, 10, 14)
    expect(targets.last).to_have_attribute("aria-pressed", "true")
    confirm(page)
    expect(log(page)).to_contain_text("to hit building b0")


def test_what_cannot_be_used_says_why_and_links_to_its_rule(page):
    prompt = skirmish(page, "Stun Gun, Energy Blast", "may make", power=3)
    expect(prompt).to_contain_text('Stun Gun: Brutus is 20" away, and the range is 12".')
    prompt.get_by_role("button", name="Stun Gun").click()
    expect(page.get_by_role("dialog", name="Stun Gun")).to_contain_text("stated")


def test_a_spray_is_drawn_and_extra_energy_is_chosen_before_committing(page):
    prompt = skirmish(page, "Dirt Blast", "may make", gap=8, power=4)
    expect(page.locator(".strip")).to_have_count(1)
    prompt.get_by_role("combobox", name="Wounds").select_option("2")
    expect(page.locator("#confirm")).to_have_text("Confirm: Dirt Blast (4 power)")
    confirm(page)
    expect(log(page)).to_contain_text("Ajax uses Dirt Blast on Brutus, for 4 atomic power.")


def test_points_are_placed_by_clicking_and_tokens_show(page):
    skirmish(page, "Slime Pool", power=4)
    choose(page, "Slime Pool")
    point_at(page, 10, 7.5)
    point_at(page, 7.5, 10)
    expect(page.locator("#confirm")).to_have_text("Confirm: Slime Pool (4 power)")
    confirm(page)
    expect(page.locator(".token")).to_have_count(2)


def test_a_direction_is_pointed_out_on_the_table(page):
    skirmish(page, "Weather Control", power=6)
    choose(page, "Hurricane Winds")
    point_at(page, 10, 30)
    confirm(page)
    expect(log(page)).to_contain_text(re.compile(r'Brutus is knocked back \d+" to 32,'))


def test_a_dome_shows_on_the_table(page):
    skirmish(page, "Energy Dome", power=5)
    choose(page, "Energy Dome")
    expect(page.locator(".mark-area")).to_have_count(1)
    confirm(page)
    expect(page.locator(".aura")).to_contain_text("Dome")


def test_a_reaction_can_be_set_to_always(page):
    free = QUIET_RULES | {"enhancements": {"camouflage": {"energy": 0}}}
    skirmish(page, "Camouflage", gap=1, rules=free)
    page.get_by_text("Red's reactions").click()
    with page.expect_response(lambda response: response.request.method == "PUT"):
        page.get_by_label("When to use Camouflage").select_option("always")
    while "Brutus may attack" not in page.locator(".prompt h3").inner_text():
        decline(page)
    confirm(page)
    expect(log(page)).to_contain_text("Ajax uses Camouflage")


def test_clicking_the_proposed_target_keeps_it_and_a_path_to_it_is_found(page):
    skirmish(page, "Curling Body", gap=4)
    choose(page, "Rolling Ram")
    point_at(page, 16, 10.8)
    confirm(page)
    expect(log(page)).to_contain_text("to hit Brutus")


def test_a_crowded_battle_keeps_its_names_and_the_acting_card_readable(page):
    names = ("Harbour Guard", "Gutter Brood", "Skerrywing", "Oru-Vashti")
    setup = {"game": "rampage", "figures": [{"monster": name} for name in names]}
    number = open_game(page, setup, ["human"] * 4)
    while "Oru-Vashti may move" not in page.locator(".prompt h3").inner_text():
        page.locator("#pass" if page.locator("#pass").count() else "#confirm").click()
        number = next_decision(page, number)
    expect(page.get_by_label("Oru-Vashti", exact=True)).to_be_in_viewport(ratio=0.95)
    expect(page.get_by_label("Harbour Guard", exact=True)).to_contain_text("Artillery 1")
    expect(page.locator(".caption", has_text="A1")).to_have_count(1)
    click(page, "Monstertable")
    assert page.get_by_role("listitem").bounding_box()["height"] < 150
