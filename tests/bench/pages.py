"""What a phone downloads, and how soon it answers."""

import json
import os
import re
import subprocess
import time
from contextlib import contextmanager
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.bench.sites import GzipHandler
from tests.support import PHONE, ROOT, SAMPLES, chromium_path, launch_chromium, serving

RULES_PAGES = ("eldritch-world/moves/", "achtung-cthulhu/skill-tests/")

# From the input event's own time to the first task after the frame that shows its result.
TIME_EVENTS = """(type) => {
  window.times = [];
  addEventListener(type, ({ timeStamp }) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => times.push(performance.now() - timeStamp);
    channel.port2.postMessage(0);
  }), true);
}"""


@contextmanager
def phone(site):
    with serving(site, GzipHandler) as root, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield lambda: browser.new_page(base_url=root, viewport=PHONE, service_workers="block")


def weight(sites):
    def kilobytes(site, path):
        with phone(site) as new_page:
            page, sizes = new_page(), []
            page.on("response", lambda got: sizes.append(int(got.headers["content-length"])))
            page.goto(path, wait_until="networkidle")
            return f"{sum(sizes) / 1000:.0f} kB"

    for path in RULES_PAGES:
        stock = f"{kilobytes(sites.stock, path)}, stock with its search index"
        yield f"First visit to `{path}`", kilobytes(sites.ours, path), stock, "160 kB"


def lighthouse(sites):
    data = json.loads((sites.ours / "api/v1/eldritch-world.json").read_text(encoding="utf-8"))
    sheet = f"eldritch-world/characters/#ready={next(iter(data['characters']))}"
    with serving(sites.ours, GzipHandler) as ours, serving(sites.stock, GzipHandler) as stock:
        for name, path in (("home", ""), ("a rules page", RULES_PAGES[0]), ("a live sheet", sheet)):
            baseline = "" if path == sheet else f"{audit(stock + path, 1)}, stock"
            yield f"Lighthouse, {name}", audit(ours + path), baseline, "95, 100, 0"


def audit(address, rounds=3):
    """Performance, accessibility and layout shift: the medians of some runs."""
    flags = "--headless --disable-gpu --disable-quic --disable-background-networking"
    flags += " --disable-component-update" + " --no-sandbox" * (os.geteuid() == 0)
    command = [ROOT / "node_modules/.bin/lighthouse", address, "--quiet", "--output=json"]
    command += ["--only-categories=performance,accessibility", "--no-enable-error-reporting"]
    env = os.environ | {"CHROME_PATH": chromium_path()}
    runs = [
        json.loads(subprocess.check_output([*command, f"--chrome-flags={flags}"], env=env))
        for _ in range(rounds)
    ]
    performance, accessibility = (
        median(run["categories"][name]["score"] for run in runs) * 100
        for name in ("performance", "accessibility")
    )
    shift = median(run["audits"]["cumulative-layout-shift"]["numericValue"] for run in runs)
    return f"{performance:.0f}, {accessibility:.0f}, {round(shift, 3):g}"


def response(sites):
    with phone(sites.ours) as new_page:
        page = new_page()
        page.goto("?q=flee")
        page.get_by_role("option").first.wait_for()
        with slowed(page, "input") as figure:
            for row in (SAMPLES / "search.tsv").read_text(encoding="utf-8").splitlines()[1:]:
                page.get_by_role("combobox").select_text()
                page.keyboard.type(row.partition("\t")[0], delay=150)
        yield "Keystroke to results", *figure, "", "50 ms"

        rollers = {
            "a Move": "eldritch-world/dice/",
            "a skill test": "achtung-cthulhu/dice/",
            "a table": "achtung-cthulhu/tables/cost-of-war/",
        }
        for name, path in rollers.items():
            page = new_page()
            page.goto(path, wait_until="networkidle")
            with slowed(page, "click") as figure:
                for _ in range(40):
                    tap(page, page.locator(".tool button", has_text=re.compile("^Roll")).first)
            yield f"Tap to result, {name}", *figure, "", "50 ms"


def tap(page, button):
    """By position, since a locator's click runs checks of its own in the page while it is timed."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    time.sleep(0.1)
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    time.sleep(0.35)


@contextmanager
def slowed(page, event):
    """Slows the CPU four times, and then gives the 95th percentile of that event's time."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(TIME_EVENTS, event)
    figure = []
    yield figure
    figure.append(f"{quantiles(page.evaluate('times'), n=20)[-1]:.0f} ms")
