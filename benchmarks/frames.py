"""How smoothly the diorama plays a crowded battle out, beside the plan view of the same battle.

    python -m benchmarks.frames [--seconds 20] [--runs 3] [--throttle 4]

Bots fight out a battle of 8 monsters among 60 buildings. Chromium then plays its replay from the middle,
at normal speed and 1366 by 768, in each view by turns. A frame is the time from one `requestAnimationFrame`
to the next.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import monstertable as mt
from tests.serving import Server
from tools import chromium

MOST = 2.0  # times the plan view's 95th percentile
MONSTERS = (
    "Kilnjaw",
    "Skerrywing",
    "Bastion Nine",
    "Loamgrinder",
    "Thornroller",
    "Voltessa",
    "Mirequeen",
    "Old Knuckle",
)
WATCH = """seconds => new Promise(done => {
    const times = [];
    requestAnimationFrame(function next(now) {
        times.push(now);
        if (now - times[0] < seconds * 1000) requestAnimationFrame(next);
        else done(times.slice(1).map((time, index) => time - times[index]));
    });
})"""


def record_battle(path: Path) -> None:
    lots = [(x, y) for x in range(8) for y in range(8) if not (x in (3, 4) and y in (3, 4))]
    buildings = [
        {"at": [7 + 4.85 * x, 7 + 4.85 * y], "size": [2, 2], "sections": 1 + (x * 3 + y) % 4} for x, y in lots
    ]
    setup = {
        "game": "rampage",
        "map": "empty",
        "rules": {"table_size": 48},
        "rounds": 4,
        "buildings": buildings,
        "figures": [{"monster": name} for name in MONSTERS],
    }
    game, bot = mt.new_game(setup, seed=1), mt.bot("normal", seed=1)
    while game.result is None:
        game.play(bot.choose(game))
    game.save(path)


def watch(page: Page, plan: bool, seconds: float) -> list[float]:
    if (switch := page.get_by_role("button", name="Plan view", pressed=not plan)).count():
        switch.click()
    moment = page.get_by_label("Moment", exact=True)
    moment.fill(str(int(moment.get_attribute("max") or 0) // 2))
    page.get_by_role("button", name="Play on").click()
    frames: list[float] = page.evaluate(WATCH, seconds)
    page.get_by_role("button", name="Pause").click()
    return frames


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=20, help="of each view, in each run")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--throttle", type=float, default=4, help="how many times slower the CPU is made")
    options = parser.parse_args()
    frames: dict[str, list[float]] = {"diorama": [], "plan": []}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        record = Path(folder) / "battle.json"
        record_battle(record)
        server = Server(Path(folder))
        try:
            browser = playwright.chromium.launch(executable_path=chromium.find())
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(f"{server.url}/#/replay")
            page.get_by_label("Choose a record").set_input_files(record)
            page.locator("svg.battlefield").wait_for()
            page.context.new_cdp_session(page).send(
                "Emulation.setCPUThrottlingRate", {"rate": options.throttle}
            )
            for _ in range(options.runs):
                for view, times in frames.items():
                    times += watch(page, view == "plan", options.seconds)
        finally:
            server.kill()
    slow = {view: statistics.quantiles(times, n=20)[-1] for view, times in frames.items()}
    for view, times in frames.items():
        median = statistics.median(times)
        print(f"{view:8} {len(times):5} frames, median {median:.1f} ms, 95th percentile {slow[view]:.1f} ms")
    ratio = slow["diorama"] / slow["plan"]
    print(f"ratio {ratio:.2f}, which {'meets' if ratio <= MOST else 'misses'} the target of {MOST:g}")
    return ratio > MOST


if __name__ == "__main__":
    sys.exit(main())
