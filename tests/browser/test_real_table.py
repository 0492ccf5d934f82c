"""At a real table, on phones."""

import math
import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.test_accessibility import AXE, GRAVE

PHONE = {"width": 360, "height": 640, "has_touch": True, "is_mobile": True, "bypass_csp": True}
# The guard against a double tap would otherwise take most of the test's time.
IMPATIENT = "main.real .asking[aria-busy] { pointer-events: auto }"


class Phone:
    def __init__(self, page):
        self.page, self.taps = page, 0
        self.main = page.locator("main.real")
        self.prompt = page.locator(".asking h2")

    @property
    def step(self):
        return int(self.main.get_attribute("data-step"))

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}\\b")).last

    def tap(self, name):
        self.taps += 1
        self.button(name).tap()

    def play(self, *names):
        """Each tap takes the game a step on."""
        for name in names:
            step = self.step
            self.tap(name)
            self.reach(step + 1)

    def reach(self, step):
        expect(self.main).to_have_attribute("data-step", str(step))

    def shown(self):
        return self.page.locator(".cards").inner_text(), self.page.locator(".asking").inner_text()

    def counts(self, name):
        card = self.page.locator(".cards li", has_text=name)
        return [int(each) for each in card.locator(".count").all_inner_texts()]


def begin(page):
    page.get_by_role("link", name="At a real table").tap()
    page.get_by_role("button", name="Start the game").tap()
    page.add_style_tag(content=IMPATIENT)
    return Phone(page)


def classic(page):
    page.request.put(f"{page.url.split('#')[0]}api/rules-in-force", data={"choice": "classic"})


def test_two_phones_agree_through_a_correction_a_dropped_line_and_a_restart(visit, server, console):
    host = visit(**PHONE)
    host.get_by_role("link", name="At a real table").wait_for()
    classic(host)
    ann = begin(host)
    ann.tap("Invite")
    bob = Phone(visit(url=host.get_by_role("textbox", name="This table's link").input_value(), **PHONE))
    bob.page.add_style_tag(content=IMPATIENT)
    ann.tap("Close")

    def agree(first, second):
        second.reach(first.step)
        assert first.shown() == second.shown()

    ann.play(9, 2, 6, 1, 5, 5, "Walk")  # initiative, power and the military; Orchidosaur goes first
    ann.taps = 0
    ann.tap("Half")
    expect(host.locator(".shot")).to_have_text(re.compile(r"7\+The Mass.*Ranged attack 6, Half cover \+1"))
    ann.play("Liquid Blast")
    assert ann.taps == 2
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
    phone = begin(page)
    phone.tap("More")
    page.get_by_role("link", name="Print figures").tap()
    page.get_by_role("img", name="The base of Orchidosaur").wait_for()
    for paper in ("A4", "Letter"):
        assert width_of_first_circle(page.pdf(format=paper)) == pytest.approx(2, abs=0.005)
