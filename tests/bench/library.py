"""A rules page on a phone that has a large library."""

import json
import subprocess

import yaml
from playwright.sync_api import expect, sync_playwright

from tests.bench.pages import RULES_PAGES, audit, weigh
from tests.bench.sites import GzipHandler
from tests.browser.saving.steps import tap
from tests.support import PHONE, ROOT, RULEBOOK, chromium_path, free_port, serving, write_pack

ITEMS = 2000
GAME = "achtung-cthulhu"
HEAVY, MARKED = RULES_PAGES[1], f"{GAME}/momentum/"
HOUSE_RULES = {"momentum": {"max": 8}, "prices": {"first_d20": 2, "buy_off": 3}}


def large_pack(folder):
    """Renamed copies of our weapons, talents, spells and foes, and figures that MARKED shows."""
    files = {"rules.yml": yaml.safe_dump({"rules": HOUSE_RULES})}
    house = ROOT / "data" / GAME / "house"
    for kind in (kinds := ("weapons", "talents", "spells", "foes/troopers")):
        name = kind.partition("/")[0]
        ours = yaml.load((house / f"{kind}.yml").read_text("utf-8"), yaml.BaseLoader)[name]
        copies = [
            ours[at % len(ours)] | {"id": f"copy-{at}", "name": f"Copy {at} of the {name}"}
            for at in range(ITEMS // len(kinds))
        ]
        files[f"{name}.json"] = json.dumps({name: copies}, ensure_ascii=False, indent=1)
    write_pack(folder / "large", files, GAME, "Large")
    subprocess.run([*RULEBOOK, "bundle", folder / "large"], check=True)
    return folder / "large.json"


def installed(sites):
    pack, port = large_pack(sites.folder), free_port()
    with serving(sites.ours, GzipHandler) as root, sync_playwright() as playwright:
        phone = playwright.chromium.launch_persistent_context(
            sites.folder / "profile",
            executable_path=chromium_path(),
            args=["--disable-gpu", "--disable-quic", f"--remote-debugging-port={port}"],
            base_url=root,
            viewport=PHONE,
            service_workers="block",
        )
        page = phone.new_page()
        page.goto(f"{GAME}/library/")
        page.get_by_label("Install a pack").set_input_files(pack)
        tap(page, "Install")
        page.wait_for_function("localStorage.getItem('dread-and-daring:library')")
        page.goto("about:blank")
        phone.new_cdp_session(page).send("Network.clearBrowserCache")
        about = f"with a library of {ITEMS:,} items"
        yield f"Uncached visit to `{HEAVY}`, {about}", weigh(page, HEAVY), "", "120 kB"
        page.goto("about:blank")
        scores = audit(root + MARKED, port=port)
        # Lighthouse empties the caches before each run, and must have left the library.
        page.goto(MARKED)
        expect(page.locator(".house-figure").first).to_be_attached()
        yield f"Lighthouse, a rules page {about}", scores, "", "95, 100, 0"
