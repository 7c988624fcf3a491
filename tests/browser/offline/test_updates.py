"""A new build, and a host or a connection that lets the worker down."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from rulebook.render.offline import retire_worker
from tests.browser.accessibility import assert_accessible
from tests.browser.controls import expect_uncovered
from tests.browser.offline.steps import CHECK, button, expect_ready
from tests.support import DESKTOP, PHONE, QuietHandler, serving

ICON = "assets/built/icon-512.png"


def test_an_update_waits_for_the_reader(publish, visit):
    with serving(publish("first")) as url:
        tab = visit(f"{url}safety/")
        publish("second")
        tab.evaluate(CHECK)
        expect(button(tab, "Update now")).to_be_in_viewport()
        assert_accessible(tab)
        button(tab, "Later").click()
        tab.goto(f"{url}credits/")
        expect(tab.locator("h1")).to_have_text("Credits first")
        expect(button(tab, "Update now")).to_be_visible()
        expect(button(tab, "Update now")).not_to_be_in_viewport()
    button(tab, "Update now").click()
    expect(tab.locator("h1")).to_have_text("Credits second")
    expect(button(tab, "Update now")).to_be_hidden()


def test_a_first_visit_is_not_offered_its_own_version_as_an_update(publish, device):
    """A browser makes the worker active in one task, and no longer waiting in the next."""
    device.add_init_script("""
        const worker = { state: "installed" };
        const register = async () => ({ active: worker, waiting: worker });
        Object.assign(navigator.serviceWorker ?? {}, { register });
    """)
    with serving(publish("first")) as url:
        tab = device.new_page()
        tab.goto(f"{url}safety/")
        expect(tab.get_by_role("contentinfo")).to_contain_text("Ready offline")
        expect(button(tab, "Update now")).to_be_hidden()


@pytest.mark.sweep
def test_two_tabs_update_together_and_only_after_a_warning(publish, visit):
    with serving(publish("first")) as url:
        other, tab = visit(f"{url}credits/"), visit(f"{url}safety/")
        publish("second")
        tab.evaluate(CHECK)
        button(tab, "Update now").click()
        expect(tab.get_by_text("open in another tab")).to_be_visible()
        expect(other.locator("h1")).to_have_text("Credits first")
        button(tab, "Update all tabs").click()
        expect(tab.locator("h1")).to_have_text("Table safety second")
        expect(other.locator("h1")).to_have_text("Credits second")


def test_an_open_sheet_finds_an_update_whose_offer_covers_nothing(publish, visit, device):
    device.clock.install()
    with serving(publish("first")) as url:
        tab = visit(f"{url}eldritch-world/characters/")
        button(tab, "Surprise me").click()
        publish("second")
        device.clock.fast_forward("10:00")
        expect(button(tab, "Update now")).to_be_in_viewport()
    for size in (PHONE, DESKTOP):
        tab.set_viewport_size(size)
        expect_uncovered(button(tab, "Undo"))
        expect_uncovered(button(tab, "Update now"))


def test_a_half_uploaded_site_is_refused(publish, visit):
    with serving(publish("first")) as url:
        tab = visit(f"{url}safety/")
        parcel = publish("first") / "assets/offline/html-1.bin"
        old = parcel.read_bytes()
        publish("second")
        parcel.write_bytes(old)
        tab.evaluate(CHECK)
        expect(tab.get_by_role("contentinfo")).to_contain_text(
            "An update was not saved. The host’s assets/offline/html-1.bin has changed"
        )
        tab.reload()
        expect(tab.locator("h1")).to_have_text("Table safety first")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"Other", f"{ICON} has changed"),
        pytest.param(None, f"not supply {ICON}", marks=pytest.mark.sweep),
    ],
)
@pytest.mark.sweep
def test_the_file_that_stops_saving_is_named(publish, device, content, words):
    folder = publish("first")
    right = (folder / ICON).read_bytes()
    (folder / ICON).write_bytes(content) if content else (folder / ICON).unlink()
    with serving(folder) as url:
        tab = device.new_page()
        tab.goto(f"{url}safety/")
        expect(tab.get_by_role("contentinfo")).to_contain_text(words)
        (folder / ICON).write_bytes(right)
        expect_ready(tab)
    expect(tab.get_by_role("contentinfo")).not_to_contain_text(ICON)


def test_saving_carries_on_after_the_wifi_drops(publish, visit):
    asked = Counter()

    class Patchy(QuietHandler):
        def do_GET(self):
            name = self.path.rpartition("/")[2]
            asked[name] += 1
            if name == "js-1.bin" and asked[name] <= 2:
                self.send_error(503)
            else:
                super().do_GET()

    with serving(publish("first"), Patchy) as url:
        visit(f"{url}safety/")
    assert (asked["js-1.bin"], asked["js-2.bin"]) == (3, 1)


def test_live_reload_removes_a_site_saved_at_its_address(publish, visit):
    with serving(publish("first")) as url:
        tab = visit(f"{url}safety/")
        retire_worker(publish("live"))
        tab.evaluate("navigator.serviceWorker.ready.then((it) => { it.update() }), null")
        expect(tab.locator("h1")).to_have_text("Table safety live")
