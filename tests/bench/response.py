"""How soon a slow phone answers a keystroke or a tap."""

import re
import time
from statistics import median, quantiles

from tests.bench.pages import phone
from tests.support import SAMPLES

TAPS = 60
FINGER_DOWN = 0.08
"""Seconds. A tap is timed from when the finger lifts."""
ROLLERS = {
    "a Move": "eldritch-world/dice/",
    "a skill test": "achtung-cthulhu/dice/",
    "a table": "achtung-cthulhu/tables/cost-of-war/",
}
# What the browser alone costs.
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<div class="tool">
  <input role="combobox" oninput="shown.textContent = value">
  <button onclick="shown.textContent = Math.random()">Roll</button>
  <p id="shown">
</div>"""

# From the time of the key or the lift to the first task after the frame that shows its result.
TIME_EVENTS = """(type) => {
  window.times = [];
  addEventListener(type, ({ timeStamp }) => requestAnimationFrame(() => {
    const note = () => times.push(performance.now() - timeStamp);
    scheduler.postTask(note, { priority: "user-blocking" });
  }), true);
}"""
# From the tap on Search, with a question already typed, to the frame that shows a result.
TIME_FIRST_RESULT = """() => new Promise((done) => {
  const start = performance.now();
  new MutationObserver(() => {
    const box = document.querySelector("[role=combobox]");
    if (box && !box.value) {
      box.value = "what happens when my character dies";
      box.dispatchEvent(new Event("input"));
    }
    if (document.querySelector("[role=option]"))
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document.body, { childList: true, subtree: true });
  document.querySelector("[data-search-open]").click();
})"""


def first_result(sites):
    yield (
        "Opening search to its first result",
        f"{time_first_result(sites.ours):.0f} ms",
        "",
        "750 ms",
    )


def time_first_result(site, rounds=7):
    times = []
    with phone(site) as new_page:
        for _ in range(rounds):
            with new_page() as page:
                page.goto("eldritch-world/", wait_until="networkidle")
                slow_and_time(page, "click")
                times.append(page.evaluate(TIME_FIRST_RESULT))
    return median(times)


def response(sites):
    with phone(sites.ours) as new_page:

        def timed(act, path=None):
            with new_page() as page:
                if path is None:
                    page.set_content(BARE_PAGE)
                else:
                    page.goto(path, wait_until="networkidle")
                if "?q=" in page.url:
                    page.get_by_role("option").first.wait_for()
                times = act(page)
            return quantiles(times, n=20)[-1], median(times)

        yield row("Keystroke to results", timed(keystrokes, "?q=flee"), timed(keystrokes))
        bare = timed(taps)
        for name, path in ROLLERS.items():
            yield row(f"Tap to result, {name}", timed(taps, path), bare)


def row(measure, ours, bare):
    figures = f"{ours[0]:.0f} ms ({ours[0] / bare[0]:.1f}×), median {ours[1]:.0f}"
    return measure, figures, f"{bare[0]:.0f} ms, a bare page", "3×"


def keystrokes(page):
    slow_and_time(page, "keydown")
    for row in (SAMPLES / "search.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        page.get_by_role("combobox").select_text()
        page.keyboard.type(row.partition("\t")[0], delay=150)
    return page.evaluate("times")


def taps(page):
    slow_and_time(page, "click")
    for _ in range(TAPS):
        touch(page, page.locator(".tool button", has_text=re.compile("^Roll")).first)
    return page.evaluate("times")


def touch(page, button):
    """By position, since a locator's tap runs checks of its own in the page while it is timed."""
    screen = page.context.new_cdp_session(page)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for event, points in (("touchStart", [middle]), ("touchEnd", [])):
        time.sleep(FINGER_DOWN)
        screen.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": points})
    time.sleep(0.4)


def slow_and_time(page, event):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(TIME_EVENTS, event)
