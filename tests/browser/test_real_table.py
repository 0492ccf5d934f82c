"""At a real table, on phones."""

import math
import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.test_accessibility import AXE, GRAVE
from tests.rampage.kit import monster

PHONE = {"width": 360, "height": 640, "has_touch": True, "is_mobile": True, "bypass_csp": True}
# The guard against a double tap would otherwise take most of the test's time.
IMPATIENT = "main.real .asking[aria-busy] { pointer-events: auto }"


AT_STEP = "step => document.querySelector('main.real')?.dataset.step == step"


class Phone:
    def __init__(self, page):
        self.page = page
        self.main = page.locator("main.real")
        page.add_style_tag(content=IMPATIENT)

    @property
    def step(self):
        return int(self.main.get_attribute("data-step"))

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}\\b")).last

    def tap(self, name):
        self.button(name).tap()

    def play(self, *names):
        """Each tap takes the game a step on."""
        for name in names:
            step = self.step
            self.tap(name)
            self.reach(step + 1)

    def reach(self, step):
        self.page.wait_for_function(AT_STEP, arg=step)  # it looks at every frame, and `expect` less often

    def shown(self):
        return self.page.locator(".cards").inner_text(), self.page.locator(".asking").inner_text()

    def counts(self, name):
        card = self.page.locator(".cards li", has_text=name)
        return [int(each) for each in card.locator(".count").all_inner_texts()]


def begin(page):
    page.get_by_role("link", name="At a real table").tap()
    page.get_by_role("button", name="Start the game").tap()
    return Phone(page)


def post(page, route, body):
    answer = page.request.post(f"{page.url.split('#')[0]}api/{route}", data=body)
    assert answer.ok, answer.text()
    return answer.json()


def classic(page):
    page.request.put(f"{page.url.split('#')[0]}api/rules-in-force", data={"choice": "classic"})


def test_two_phones_agree_through_a_correction_a_dropped_line_and_a_restart(visit, server, console):
    host = visit(**PHONE)
    host.get_by_role("link", name="At a real table").wait_for()
    classic(host)
    ann = begin(host)
    ann.tap("Invite")
    bob = Phone(visit(url=host.get_by_role("textbox", name="This table's link").input_value(), **PHONE))
    ann.tap("Close")

    def agree(first, second):
        second.reach(first.step)
        assert first.shown() == second.shown()

    ann.play(9, 2, 6, 1, 5, 5, "Walk")  # initiative, power and the military; Orchidosaur goes first
    ann.tap("Half")
    expect(host.locator(".shot")).to_have_text(re.compile(r"7\+The Mass.*Ranged attack 6, Half cover \+1"))
    ann.play("Liquid Blast")
    ann.play(7)
    agree(ann, bob)
    bob.play(0, 1)  # it absorbs neither wound, and stays up
    agree(bob, ann)
    assert (ann.counts("The Mass"), ann.counts("Orchidosaur")) == ([8, 1, 0], [10, 1, 6])
    ann.play("End close combat")
    agree(ann, bob)
    bob.play("Stay here", "End close combat", 3)

    bob.tap("The Mass")
    bob.page.get_by_role("button", name="Wounds: less", exact=True).tap()
    bob.play("Correct it")
    agree(bob, ann)
    expect(host.get_by_role("log")).to_contain_text("Corrected. The Mass, Wounds: 7, not 8.")

    bob.page.context.set_offline(True)
    ann.play(9, 2, 1, 1, 5, 5, "Walk", "Natural Attack", 1)
    assert bob.step < ann.step
    bob.page.context.set_offline(False)
    agree(ann, bob)
    bob.play("End close combat", "Hold back", "Stay here", "End close combat", 10)
    agree(bob, ann)

    ann.play(2, 9, 1)
    server.kill()
    step = ann.step
    ann.tap(1)  # it is sent once the server is back
    expect(host.get_by_role("alert")).to_be_visible()
    server.start()
    ann.reach(step + 1)
    agree(ann, bob)
    bob.play(5, 5, "Stay here", "End close combat", 2, "Run", "End close combat")
    agree(bob, ann)
    expect(host.get_by_role("heading", level=1)).to_contain_text("Round 4")
    assert (ann.counts("The Mass"), ann.counts("Orchidosaur")) == ([8, 1, 0], [10, 1, 6])
    assert host.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    host.add_script_tag(path=AXE)
    assert host.evaluate(GRAVE, {}) == []
    console.clear()  # the browser reports each failed request


def test_an_attack_takes_five_taps_when_every_answer_changes_and_its_target_could_react(visit):
    page = visit(**PHONE)
    page.get_by_role("link", name="At a real table").wait_for()
    monsters = ("Energy Blast, Stun Gun", "Ajax"), ("", "Brutus"), ("Camouflage", "Cato")
    figures = [{"monster": monster(*each)} for each in monsters]
    setup = {"game": "rampage", "figures": figures, "rules": {"military_strike": 0}}
    page.goto(
        f"{page.url.split('#')[0]}#/real/{post(page, 'real-games', {'setup': setup, 'scenery': {}})['id']}"
    )
    phone = Phone(page)
    phone.play(1, "Undo")
    expect(page.locator(".orders")).to_contain_text("put each figure")  # it still has to be done
    phone.play(9, 5, 1, 9, 9, 9, "Walk")
    phone.tap("Stun Gun")
    expect(page.locator(".commit .primary")).to_contain_text("Stun Gun")
    page.get_by_role("group", name="Target").get_by_role("button", name="Cato").tap()
    page.get_by_role("group", name="What cover has Cato?").get_by_role("button", name="Full").tap()
    page.get_by_role("group", name="Is Ajax behind Cato?").get_by_role("button", name="Yes").tap()
    expect(page.locator(".shot")).to_contain_text("7+Cato")
    phone.play("Stun Gun")  # the fifth
    expect(phone.button("Camouflage")).to_be_in_viewport()
    phone.play(7, 4)
    assert phone.counts("Cato")[:2] == [9, 9]


def test_a_league_game_is_started_sent_back_and_gives_experience(visit):
    pages = {"Ada": visit(**PHONE), "Bea": visit(**PHONE)}
    for page in pages.values():
        page.get_by_role("link", name="At a real table").wait_for()
    ada, bea = pages.values()
    charter = {"name": "Winter", "game": "rampage", "format": "swiss", "growth": True}
    league = f"leagues/{post(ada, 'leagues', charter)['id']}"
    post(ada, f"{league}/players", {"name": "Ada", "monster": "Orchidosaur"})
    post(bea, f"{league}/players", {"name": "Bea", "monster": "The Mass"})
    post(ada, f"{league}/rounds", {"number": 1})
    ada.get_by_role("link", name="At a real table").tap()
    ada.get_by_role("button", name="Start my game with Bea, in Winter").tap()
    phone = Phone(ada)
    phone.tap("The Mass")
    ada.get_by_role("spinbutton", name="Wounds", exact=True).fill("0")
    phone.play("Correct it")
    phone.tap("Keep Orchidosaur")
    expect(phone.button("Orchidosaur has its 5 experience")).to_be_disabled()
    phone.tap("Send the result")
    expect(phone.main).to_contain_text("It counts once Bea")
    bea.goto(ada.url)
    bea.get_by_role("button", name="Send the result").tap()
    expect(bea.locator("main.real")).to_contain_text("It is counted.")
    players = ada.request.get(f"{ada.url.split('#')[0]}api/{league}").json()["players"]
    assert [(each["name"], each["points"], each["experience"]) for each in players] == [
        ("Ada", 1, 5),
        ("Bea", 0, 0),
    ]


def width_of_first_circle(pdf):
    """In inches, by following the PDF's own drawing commands."""
    scales, across = [1.0], []
    for numbers, command in PdfReader(BytesIO(pdf)).pages[0].get_contents().operations:
        if command == b"q":
            scales.append(scales[-1])
        elif command == b"Q":
            scales.pop()
        elif command == b"cm":
            scales[-1] *= math.hypot(numbers[0], numbers[1])
        elif command == b"c":
            across.append(numbers[4])
        elif across and command in (b"f", b"S"):
            return (max(across) - min(across)) * scales[-1] / 72
    raise AssertionError("nothing round is drawn")


def test_a_two_inch_base_measures_two_inches_on_a4_and_on_letter(visit):
    page = visit(**PHONE)
    begin(page)
    page.get_by_role("link", name="Print figures").tap()
    page.get_by_role("img", name="The base of Orchidosaur").wait_for()
    for paper in ("A4", "Letter"):
        assert width_of_first_circle(page.pdf(format=paper)) == pytest.approx(2, abs=0.005)
