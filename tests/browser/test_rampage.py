import re
import time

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
    pixel_of,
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
    while f"Ajax {kind}" not in asked(page) or int(pool.inner_text()) < power:
        decline(page)
    return page.locator(".prompt")


def asked(page):
    return page.locator(".prompt h2").inner_text()


def choose(page, action):
    if (button := page.get_by_label("Actions").get_by_role("button", name=action)).count():
        button.first.click()


def test_a_short_battle_by_mouse_from_the_home_page_to_the_result(visit):
    page = visit(reduced_motion="no-preference")
    click(page, "Learn Rampage")
    hurry(page)
    play_out(page, lambda page: fight(page, mouse=True))
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    expect(log(page)).to_contain_text("to hit Mudlump")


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
    expect(page.locator("#confirm")).to_have_text("Run")
    expect(prompt).to_contain_text(re.compile(r'Uses 10\.\d" of 12"\.'))
    assert page.locator(".route").get_attribute("d").count("L") > 1
    confirm(page)
    expect(log(page)).to_contain_text(re.compile(r'Ajax runs 10\.\d" to 1[78]'))


def test_a_move_and_an_attack_take_two_clicks_and_a_free_retaliation_none(page):
    prompt = skirmish(page, gap=4)
    page.mouse.move(*on_screen(page, 13.5, 9))
    expect(prompt).to_contain_text("Can hitBrutus")
    expect(prompt).to_contain_text("Brutus: Natural Attack \u00d72, 50%, 2 wounds")
    number = next_decision(page)
    page.mouse.click(*pixel_of(page, "m1"))
    attack = page.get_by_role("group", name="Against Brutus").get_by_role("button").first
    expect(attack).to_have_text(re.compile(r"50%Natural Attack .2 2 wounds · free · walk 3"))
    attack.click()
    next_decision(page, number)
    expect(log(page)).to_contain_text("Ajax walks")
    expect(log(page).get_by_text(re.compile("Ajax rolls .* to hit Brutus"))).to_have_count(1)
    decline(page)
    expect(prompt.get_by_role("status")).to_have_text("Brutus hits back, as it costs nothing.")
    expect(log(page).get_by_text(re.compile("Brutus rolls .* to hit Ajax"))).to_have_count(2)

    click(page, "Menu")
    page.get_by_label("Answer for me").uncheck()
    while "may attack" not in asked(page):
        decline(page)
    confirm(page)
    decline(page)
    assert "may retaliate" in asked(page)


def test_a_double_click_answers_one_decision(page):
    swarm = {"game": "rampage", "map": "empty", "figures": [{"monster": "Gutter Brood"}] * 2}
    open_game(page, swarm, ["human", "human"])
    while "may move" not in asked(page):
        confirm(page)
    number, box = next_decision(page), page.locator("#pass").bounding_box()
    page.clock.install()
    page.clock.pause_at(time.time() + 60)  # so that a busy machine cannot part the two clicks
    for _ in range(2):
        page.mouse.click(box["x"] + 10, box["y"] + 10)
        while page.locator("main").get_attribute("data-decision") in (None, number):
            page.clock.run_for(2)
    assert not page.request.get(page.url.replace("#/game", "api/games")).json()["number"] > int(number) + 1


def test_dragging_the_arrow_turns_on_the_spot(page):
    skirmish(page)
    choose(page, "Face")
    page.mouse.move(*on_screen(page, 13, 10))
    page.mouse.down()
    page.mouse.move(*on_screen(page, 10, 30), steps=4)
    page.mouse.up()
    confirm(page)
    expect(log(page)).to_contain_text("Ajax turns to face 90°.")


def test_a_click_on_a_building_behind_the_attacker_lists_its_attacks_and_the_chance_says_why(page):
    prompt = skirmish(page, "Stun Gun", "may attack", gap=1, buildings=[{**WALL, "at": [10, 14]}])
    expect(prompt).to_contain_text("50%Brutus: 2 woundsNeeds 6: Natural attack 6")
    page.mouse.click(*pixel_of(page, "b0", through="m0"))
    expect(page.get_by_role("group", name="Against The Corn Exchange")).to_contain_text(
        "70%Natural Attack \u00d72 2 sections"
    )
    confirm(page)
    expect(log(page)).to_contain_text("to hit the Corn Exchange")


def test_what_cannot_be_used_says_why_and_links_to_its_rule(page):
    prompt = skirmish(page, "Stun Gun, Energy Blast", "may make", power=3)
    prompt.get_by_text("Rule, and 1 more").click()
    expect(prompt).to_contain_text('Stun Gun: Brutus is 20" away, and the range is 12".')
    prompt.get_by_role("button", name="Stun Gun").click()
    expect(page.get_by_role("dialog", name="Stun Gun")).to_contain_text("stated")


def test_a_spray_is_drawn_and_extra_energy_is_chosen_before_committing(page):
    prompt = skirmish(page, "Dirt Blast", "may make", gap=8, power=4)
    expect(page.locator(".strip")).to_have_count(1)
    prompt.get_by_role("combobox", name="Wounds").select_option("2")
    expect(page.locator("#confirm")).to_have_text("Dirt Blast (4 power)")
    confirm(page)
    expect(log(page)).to_contain_text("Ajax uses Dirt Blast on Brutus, for 4 atomic power.")


def test_points_are_placed_by_clicking_and_tokens_show(page):
    skirmish(page, "Slime Pool", power=4)
    choose(page, "Slime Pool")
    point_at(page, 10, 7.5)
    point_at(page, 7.5, 10)
    expect(page.locator("#confirm")).to_have_text("Slime Pool (4 power)")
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
    click(page, "Menu")
    page.get_by_label("Answer for me").uncheck()  # or the round would be over before the dome is seen
    choose(page, "Energy Dome")
    expect(page.locator(".mark-area")).to_have_count(1)
    confirm(page)
    expect(page.locator(".aura")).to_contain_text("Dome")


def test_a_reaction_gives_its_stakes_and_can_be_set_to_always(page):
    free = QUIET_RULES | {"enhancements": {"camouflage": {"energy": 0}}}
    prompt = skirmish(page, "Camouflage", gap=1, rules=free)
    click(page, "Menu")
    page.get_by_label("Answer for me").uncheck()
    while "Brutus may attack" not in asked(page):
        decline(page)
    confirm(page)
    expect(prompt).to_contain_text("As it stands: 50% to hit: 2 wounds")
    expect(prompt.get_by_role("button", name="Camouflage").first).to_contain_text("30% to hit")
    page.get_by_label("When to use Camouflage").select_option("always")
    expect(log(page)).to_contain_text("Ajax uses Camouflage")


def test_clicking_the_proposed_target_keeps_it_and_a_path_to_it_is_found(page):
    skirmish(page, "Curling Body", gap=4)
    choose(page, "Rolling Ram")
    page.mouse.click(*pixel_of(page, "m1"))
    confirm(page)
    expect(log(page)).to_contain_text("to hit Brutus")


def test_a_crowded_battle_keeps_every_card_in_sight_and_opens_a_sheet(page):
    names = ("Harbour Guard", "Gutter Brood", "Skerrywing", "Oru-Vashti")
    long_name = {"monster": monster(name="Ozymandias the Exceedingly Long of Name")}
    open_game(
        page, {"game": "rampage", "figures": [long_name] * 4 + [{"monster": n} for n in names]}, ["human"] * 8
    )
    for card in page.locator(".scoreboard > section").all():
        expect(card).to_be_in_viewport(ratio=1)
        assert card.evaluate("card => card.scrollWidth <= card.clientWidth")
    click(page, "Harbour Guard")
    expect(page.get_by_role("dialog")).to_contain_text("Artillery 1")
    click(page, "Close")
    click(page, "Monstertable")
    assert page.get_by_role("listitem").bounding_box()["height"] < 250
