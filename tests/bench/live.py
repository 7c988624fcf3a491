"""What a live table costs: for a tap to cross it, for a late guest, and on a rules page."""

import gzip
import re
import subprocess
from contextlib import contextmanager
from statistics import median, quantiles

from playwright.sync_api import expect, sync_playwright

from tests.bench.response import slow_and_time, touch
from tests.browser.live.network import Laptop
from tests.browser.live.steps import GAME, invitation, new_campaign, sit_ready
from tests.support import PHONE, ROOT, launch_chromium

TAPS, EVENING, JOINS = 60, 1200, 9
HEALTH = ["Lose 1 Health", "Regain 1 Health"]
LOADED_APART = (".svg", ".woff2", "way-back")

# Notes, by the machine's clock, the end of each frame that shows a new Health.
TIME_HEALTH = """(selector) => {
  window.shown = [];
  const health = () => document.querySelector(selector).textContent.match(/Health \\d+/)[0];
  let last = health();
  const note = () => shown.push(performance.timeOrigin + performance.now());
  new MutationObserver(() => {
    if (last === health()) return;
    last = health();
    requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
  window.lifts = [];
  addEventListener("click", (tap) => lifts.push(performance.timeOrigin + tap.timeStamp), true);
}"""
TIME_JOINING = """new MutationObserver(() => {
  if (/Dread\\s*\\d/.test(document.querySelector(".tool")?.textContent))
    window.joined ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
PLAY = """async ([names, count]) => {
  for (let turn = 0; turn < count; turn++) {
    document.querySelector(`[aria-label="${names[turn % 2]}"]`).click();
    await new Promise((done) => setTimeout(done, 40));
  }
}"""


@contextmanager
def table(site):
    """A desk, a seat with its Health open, and a way to make more phones."""
    laptop = Laptop(site)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        options = {"base_url": f"http://127.0.0.1:{laptop.port}/", "service_workers": "block"}

        def new_phone():
            return browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True, **options)

        desk = browser.new_page(viewport={"width": 1366, "height": 800}, **options)
        new_campaign(desk, GAME)
        link = invitation(desk)
        seat = sit_ready(new_phone(), link)
        seat.locator(".vitals__track").first.click()
        expect(desk.get_by_role("region", name="Investigators")).to_contain_text("Health")
        yield desk, seat, link, new_phone
    laptop.stop()


def crossing(sites):
    with table(sites.ours) as (desk, seat, _, _):
        slow_and_time(seat, "click")
        seat.evaluate(TIME_HEALTH, ".vitals")
        desk.evaluate(TIME_HEALTH, ".desk__columns")
        for turn in range(TAPS):
            touch(seat, seat.get_by_label(HEALTH[turn % 2]))
        lifts = seat.evaluate("lifts")
        own, far = (
            quantiles([b - a for a, b in zip(lifts, page.evaluate("shown"), strict=True)], n=20)[-1]
            for page in (seat, desk)
        )
    figures = f"{far:.0f} ms ({far / own:.1f}×)", f"{own:.0f} ms, on the seat itself"
    yield "A seat's tap until the desk shows it", *figures, "2×"


def joining(sites):
    def time_to_join():
        with new_phone() as phone:
            phone.add_init_script(TIME_JOINING)
            phone.context.new_cdp_session(phone).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            phone.goto(link)
            return phone.wait_for_function("window.joined").json_value()

    with table(sites.ours) as (desk, seat, link, new_phone):
        early = median(time_to_join() for _ in range(JOINS))
        seat.evaluate(PLAY, [HEALTH, EVENING // 2])
        desk.evaluate(PLAY, [["Raise Dread", "Lower Dread"], EVENING // 2])
        late = median(time_to_join() for _ in range(JOINS))
    figures = f"{late:.0f} ms ({late / early:.1f}×)", f"{early:.0f} ms, at the start"
    yield f"Joining a table after {EVENING:,} changes", *figures, "2×"


def unseated(_sites):
    """A rules page has one style sheet and `main.js`, so these are built with and without it."""
    folder = ROOT / "generators/browser"

    def size(parts, loader):
        command = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--minify", "--format=esm"]
        command += [f"--loader={loader}", *(f"--external:*{end}" for end in LOADED_APART)]
        built = subprocess.check_output(command, input="\n".join(parts).encode(), cwd=folder)
        return len(gzip.compress(built, 6))

    sheets = sorted((ROOT / "generators").rglob("browser/styles/**/*.css"))
    sources = {
        "css": [f'@import "{sheet}";' for sheet in sheets if ".page." not in sheet.name],
        "ts": (folder / "main.ts").read_text(encoding="utf-8").splitlines(),
    }
    added = sum(
        size(parts, loader)
        - size([part for part in parts if not re.search("way-back|WayBack", part)], loader)
        for loader, parts in sources.items()
    )
    yield "What the live table adds to a rules page, unseated", f"{added} bytes", "", "1 kB"
