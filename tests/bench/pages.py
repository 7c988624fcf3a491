"""What a phone downloads, and how soon it shows a page."""

import json
import os
import subprocess
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.sites import GzipHandler
from tests.support import PHONE, ROOT, chromium_path, launch_chromium, serving

RULES_PAGES = ("eldritch-world/moves/", "achtung-cthulhu/skill-tests/")


@contextmanager
def phone(site):
    with serving(site, GzipHandler) as root, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield lambda: browser.new_page(
            base_url=root, viewport=PHONE, has_touch=True, is_mobile=True, service_workers="block"
        )


def weigh(page, path):
    sizes = []
    page.on("response", lambda got: sizes.append(int(got.headers["content-length"])))
    page.goto(path, wait_until="networkidle")
    return f"{sum(sizes) / 1000:.0f} kB"


def weight(sites):
    def kilobytes(site, path):
        with phone(site) as new_page:
            return weigh(new_page(), path)

    for path in RULES_PAGES:
        stock = f"{kilobytes(sites.stock, path)}, stock with its search index"
        yield f"First visit to `{path}`", kilobytes(sites.ours, path), stock, "120 kB"


def lighthouse(sites):
    with serving(sites.ours, GzipHandler) as ours, serving(sites.stock, GzipHandler) as stock:
        for name, path in (("home", ""), ("a rules page", RULES_PAGES[0])):
            baseline = f"{audit(stock + path, 1)}, stock"
            yield f"Lighthouse, {name}", audit(ours + path), baseline, "95, 100, 0"
        for name, game in (("an Investigator", "eldritch-world"), ("an agent", "achtung-cthulhu")):
            data = json.loads((sites.ours / f"api/v1/{game}.json").read_text(encoding="utf-8"))
            sheet = f"{ours}{game}/characters/#ready={next(iter(data['characters']))}"
            yield f"Lighthouse, {name}'s sheet", audit(sheet), "", "95, 100, 0"


def audit(address, rounds=3, port=None):
    """Performance, accessibility and layout shift: the medians of some runs.

    With `port`, it uses the browser that listens there, and so that browser's saved data.
    """
    flags = "--headless --disable-gpu --disable-quic --disable-background-networking"
    flags += " --disable-component-update" + " --no-sandbox" * (os.geteuid() == 0)
    command = [ROOT / "node_modules/.bin/lighthouse", address, "--quiet", "--output=json"]
    command += ["--only-categories=performance,accessibility", "--no-enable-error-reporting"]
    command += [f"--port={port}"] if port else []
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
