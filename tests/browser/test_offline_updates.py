"""The service worker, on a few pages of the site so that each test saves it quickly."""

import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from rulebook.render.offline import LARGEST_PDF, list_files_in_worker, retire_worker
from tests.browser.accessibility import assert_accessible
from tests.support import QuietHandler, serving

LINKS = """<p class="row"><a class="button" href="../book.pdf" data-save-offline="The book">Book</a>
<a class="button" href="../record.pdf" data-save-offline="A record">Record</a></p>"""
CHECK = "async () => { await (await navigator.serviceWorker.ready).update() }"
READ_BOOK = "async () => (await (await fetch('../book.pdf')).text()).trim()"


@pytest.fixture
def publish(site, tmp_path):
    """Writes an edition of the small site, whose pages and book all name it."""
    folder = tmp_path / "small"
    shutil.copytree(site / "assets", folder / "assets")
    shutil.copy(site / "sw.js", folder)

    def write(edition):
        for name in ("safety", "credits"):
            html = (site / name / "index.html").read_text()
            (folder / name).mkdir(exist_ok=True)
            (folder / name / "index.html").write_text(
                html.replace("</h1>", f" {edition}</h1>{LINKS}")
            )
        (folder / "book.pdf").write_text(edition + " " * LARGEST_PDF)
        (folder / "record.pdf").write_text(edition)
        list_files_in_worker(folder)
        return folder

    return write


@pytest.fixture
def visit(new_context):
    context = new_context(service_workers="allow")

    def open_tab(address):
        tab = context.new_page()
        tab.goto(address)
        expect(tab.get_by_role("img", name="Ready offline")).to_be_visible()
        return tab

    return open_tab


def button(tab, name):
    return tab.get_by_role("button", name=name)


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


def test_a_half_uploaded_site_is_refused(publish, visit):
    with serving(publish("first")) as url:
        tab = visit(f"{url}safety/")
        (publish("second") / "credits/index.html").write_text("A page of some other build.")
        tab.evaluate("""async () => {
          window.next = (await (await navigator.serviceWorker.ready).update()).installing;
        }""")
        tab.wait_for_function("next.state === 'redundant'")
        tab.reload()
        expect(tab.locator("h1")).to_have_text("Table safety first")


def test_saving_carries_on_after_the_wifi_drops(publish, visit):
    asked = Counter()

    class Patchy(QuietHandler):
        def do_GET(self):
            name = self.path.rpartition("/")[2]
            asked[name] += 1
            if name == "record.pdf" and asked[name] <= 4:
                self.send_error(503)
            else:
                super().do_GET()

    with serving(publish("first"), Patchy) as url:
        visit(f"{url}safety/")
    assert (asked["record.pdf"], asked["custom-table.island.js"]) == (5, 1)


def test_a_book_is_saved_on_request_and_outlasts_an_update(publish, visit):
    with serving(publish("first")) as url:
        tab = visit(f"{url}safety/")
        button(tab, "Save offline: The book").click()
        expect(button(tab, "Saved offline: The book")).to_be_visible()
        expect(button(tab, "A record")).to_have_count(0)
        publish("second")
        tab.evaluate(CHECK)
        expect(button(tab, "Update now")).to_be_visible()
    assert tab.evaluate(READ_BOOK) == "first"
    button(tab, "Update now").click()
    expect(tab.locator("h1")).to_have_text("Table safety second")
    assert tab.evaluate(READ_BOOK) == "second"


def test_a_book_that_was_not_saved_says_so(publish, visit):
    with serving(publish("first")) as url:
        tab = visit(f"{url}safety/")
    button(tab, "Save offline").click()
    expect(button(tab, "Not saved. Try again")).to_be_visible()
    tab.get_by_role("link", name="Book", exact=True).click()
    expect(tab.locator("h1")).to_have_text("Not saved")


def test_live_reload_removes_a_site_saved_at_its_address(publish, visit):
    with serving(publish("first")) as url:
        tab = visit(f"{url}safety/")
        retire_worker(publish("live"))
        tab.evaluate("navigator.serviceWorker.ready.then((it) => { it.update() }), null")
        expect(tab.locator("h1")).to_have_text("Table safety live")
