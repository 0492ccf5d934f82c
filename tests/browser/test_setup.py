import tomllib

import pytest
from playwright.sync_api import expect

import monstertable as mt
from tests.browser.driving import (
    click,
    downloaded,
    fight,
    hurry,
    log,
    next_decision,
    on_screen,
    play_out,
    point_at,
)


@pytest.fixture
def form(page):
    click(page, "Set up a game of Rampage")
    expect(page.get_by_role("img", name="The map: Metropolis")).to_be_visible()
    return page


def choose_map(form, name):
    click(form, "Change the map")
    click(form.get_by_role("dialog"), name)


@pytest.mark.parametrize(
    ("scenario", "monsters", "rounds", "mark"),
    [
        ("Alien Infection", 4, 2, "alien"),
        ("Meltdown", 2, 2, "Round 2"),
        ("Monster Ball", 2, 2, "ball"),
        ("Poisoned", 2, 3, "The poison"),  # it first works in round 3
    ],
)
def test_each_scenario_is_played_to_its_end(form, scenario, monsters, rounds, mark):
    for _ in range(monsters - 2):
        click(form, "Add a monster")
    form.get_by_label("Scenario", exact=True).select_option(label=scenario)
    if scenario == "Monster Ball":
        form.get_by_label("Goals to win").fill("1")
    form.get_by_label("Rounds", exact=True).fill(str(rounds))
    click(form, "Start the battle")
    hurry(form)
    play_out(form, fight)
    expect(log(form)).to_contain_text(mark)
    expect(form.get_by_label("In force")).to_contain_text(scenario)


def test_choices_that_cannot_go_together_are_refused_with_the_reason(form):
    start = form.get_by_role("button", name="Start the battle")
    form.get_by_label("Heavy Resistance").check()
    form.get_by_label("No Resistance").check()
    expect(form.get_by_role("alert")).to_contain_text("Resistance")
    expect(start).to_be_disabled()
    form.get_by_label("No Resistance").uncheck()
    expect(start).to_be_enabled()
    choose_map(form, "Open Sky")
    expect(form.get_by_role("alert")).to_contain_text("cannot fly")


def test_a_set_up_is_exported_and_imported(form):
    form.get_by_label("Scenario", exact=True).select_option("poisoned")
    form.get_by_label("Each player chooses").check()
    form.get_by_label("Stun", exact=True).check()
    choose_map(form, "A random city")
    form.get_by_label("Name 1").fill('Ada "=1+1"')
    path = downloaded(form, lambda: click(form, "Export the set-up"))
    assert mt.new_game(path).view(None)["names"][0] == 'Ada "=1+1"'
    click(form, "Start afresh")
    expect(form.get_by_label("Stun", exact=True)).not_to_be_checked()
    form.get_by_label("Import a set-up").set_input_files(path)
    expect(form.get_by_label("Each player chooses")).to_be_checked()
    expect(form.get_by_label("Stun", exact=True)).to_be_checked()
    assert downloaded(form, lambda: click(form, "Export the set-up")).read_text() == path.read_text()


def drag(page, start, end):
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, *end), steps=3)
    page.mouse.up()


def test_a_map_is_drawn_kept_exported_and_played_on_and_the_form_waits_meanwhile(page):
    click(page, "Set up a game of Rampage")
    click(page, "Change monster 2")
    click(page.get_by_role("dialog"), "Skerrywing")
    page.get_by_label("Name 1").fill("Ada")
    page.reload()
    click(page, "Map editor")
    click(page, "New map")
    point_at(page, 10, 10)
    drag(page, (10, 10), (18, 18))
    drag(page, (19.5, 19.5), (22.5, 20.5))
    page.get_by_label("Place", exact=True).select_option("lava")
    click(page, "Add")
    click(page, "Delete")
    expect(page.locator(".piece")).to_have_count(0)
    click(page, "Undo")
    expect(page.get_by_role("status")).to_have_text("Saved")
    page.reload()
    plan = tomllib.loads(downloaded(page, lambda: click(page, "Export the map")).read_text())
    assert plan["buildings"] == [{"at": [19.5, 18.5], "size": [6, 4], "sections": 6}]
    assert [piece["kind"] for piece in plan["terrain"]] == ["lava"]
    click(page, "Play on it")
    expect(page.get_by_role("heading", name="Skerrywing")).to_be_visible()
    expect(page.get_by_label("Name 1")).to_have_value("Ada")
    click(page, "Start the battle")
    next_decision(page)
    expect(page.locator(".building")).to_have_count(1)
