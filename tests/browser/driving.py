"""What a player does on the page."""

import random


def click(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def hurry(page):
    speed, menu = page.get_by_label("Speed"), page.get_by_role("button", name="Menu")
    speed.wait_for(state="attached")
    if tucked_away := not speed.is_visible():
        menu.click()
    speed.select_option("instant")
    if tucked_away:
        menu.click()


def next_decision(page, after=None):
    """Waits for a decision other than number `after`, and returns its number; or None at the result."""
    fresh = f"main[data-decision]:not([data-decision='{after}']):not(:has-text('Placing your bottles'))"
    page.locator(f"{fresh}, .result").wait_for()
    return page.locator("main").get_attribute("data-decision")


def play_out(page, decide, most=600):
    number = None
    for _ in range(most):
        number = next_decision(page, number)
        if number is None:
            return
        decide(page)
    raise AssertionError("the game did not end")


def open_game(page, setup, players):
    """Starts any set-up, as this page's visitor."""
    page.get_by_role("heading", name="Continue").wait_for()
    created = page.request.post(
        f"{page.url.split('#')[0]}api/games", data={"setup": setup, "players": players}
    )
    assert created.ok, created.text()
    page.evaluate("id => { location.hash = `#/game/${id}` }", created.json()["id"])
    hurry(page)
    return next_decision(page)


def downloaded(page, press):
    """The path of the file that `press` downloads."""
    with page.expect_download() as download:
        press()
    return download.value.path()


def on_screen(page, x, y):
    """The pixel of a point on the Rampage table."""
    script = "(svg, [x, y]) => new DOMPoint(x, -y).matrixTransform(svg.getScreenCTM()).toJSON()"
    page.locator("svg.battlefield").first.wait_for()
    if (whole := page.get_by_role("button", name="Whole table", pressed=False)).count():
        whole.evaluate("button => button.click()")
        page.wait_for_function("() => !document.querySelector('.battlefield').getAnimations().length")
    pixel = page.locator(".table-top, .editor svg").first.evaluate(script, [x, y])
    return pixel["x"], pixel["y"]


def point_at(page, x, y):
    page.mouse.click(*on_screen(page, x, y))


def confirm(page):
    """Plays the move that is being put together, and waits for the next decision."""
    number = next_decision(page)
    page.locator("#confirm:enabled").press("Enter")
    return next_decision(page, number)


def decline(page):
    number = next_decision(page)
    page.locator("#pass").press("Enter")
    return next_decision(page, number)


def log(page):
    return page.get_by_role("log", name="What has happened")


def settled(page):
    """Waits until the server has said what it makes of the move in hand."""
    page.locator("main:not([data-busy])").wait_for()


def pixel_of(page, id, through=None):
    """A pixel at which a figure, building or token is on top, or else is just behind another."""
    script = """(thing, ids) => {
        const { x, y, width, height } = thing.getBoundingClientRect();
        const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9];
        const pixels = shares.flatMap(up => shares.map(across => [x + across * width, y + up * height]));
        const idOf = element => element?.closest("[data-id]")?.dataset.id;
        const stack = at => [...new Set(document.elementsFromPoint(...at).map(idOf))];
        return pixels.find(at => ids.every((id, depth) => stack(at)[depth] === id));
    }"""
    page.wait_for_function("() => !document.querySelector('.battlefield').getAnimations().length")
    return page.locator(f"[data-id={id}]").first.evaluate(script, [through, id] if through else [id])


def fight(page, touch=False, mouse=False):
    """One Rampage decision, by keyboard unless told: goes for an enemy, and takes what the page proposes."""
    table, pointing = page.locator("svg.battlefield"), touch or mouse
    if page.locator(".advice").count() and (targets := page.get_by_label("Target", exact=True)).count():
        enemy = targets.locator("option").nth(1).get_attribute("value")
        if not pointing:
            table.press("t")
        elif pixel := pixel_of(page, enemy):
            (page.touchscreen.tap if touch else page.mouse.click)(*pixel)
        else:
            targets.select_option(enemy)
        page.get_by_role("button", name="Start again").wait_for()
    settled(page)
    ready = page.locator("#confirm").is_enabled()
    if pointing:
        _press(page.locator("#confirm" if ready else "#pass"), touch)
    else:
        table.press("Enter" if ready else "p")


def graze(page, rng=random, touch=False):
    """One Monstropot decision: eats if it can."""
    for name in ("Place the rest for me", "I am "):
        if (button := page.get_by_role("button", name=name)).count():
            button.click()
            if name.startswith("Place"):
                return
    legal = page.locator(".square[aria-disabled=false]")
    done = page.get_by_role("button", name="Done:")
    if done.count():
        legal.first.click()
        done.click()
    else:
        food = legal.filter(has=page.locator(".ring"))
        choices = food if food.count() else legal
        _press(choices.nth(rng.randrange(choices.count())), touch)


def _press(control, touch):
    (control.tap if touch else control.click)()
