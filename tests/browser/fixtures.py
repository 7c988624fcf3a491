import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import PHONE, launch_chromium, serving

expect.set_options(timeout=20_000)

WIFI_HOST = "table.test"
"""Another name for the loopback address, which the browser does not count as secure."""

# A page keeps the system's wider fonts if ours come late, as they may on a busy machine.
OUR_FONTS = """addEventListener("DOMContentLoaded", () => {
  for (const face of document.fonts) face.display = "swap";
})"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, f"--host-resolver-rules=MAP {WIFI_HOST} 127.0.0.1")


@pytest.fixture(scope="session")
def url(site):
    with serving(site) as address:
        yield address


@pytest.fixture(scope="session")
def records_url(records_site):
    with serving(records_site) as address:
        yield address


@pytest.fixture
def new_context(browser):
    """Opens a fresh phone. An uncaught error or a third-party request fails the test."""
    contexts, faults = [], []

    def note_request(request):
        if not request.url.startswith(
            ("http://127.0.0.1:", f"http://{WIFI_HOST}:", "blob:", "data:")
        ):
            faults.append(f"third-party request: {request.url}")

    def open_context(**options):
        defaults = {"viewport": PHONE, "service_workers": "block", "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", note_request)
        context.add_init_script(OUR_FONTS)
        contexts.append(context)
        return context

    yield open_context
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_context, url):
    """`page.goto("eldritch-world/dice/")` opens that page of the site."""
    context = new_context(base_url=url, permissions=["clipboard-read", "clipboard-write"])
    return context.new_page()


@pytest.fixture
def pack_phone(new_context, pack_site):
    with serving(pack_site) as address:
        yield new_context(base_url=address).new_page()


@pytest.fixture
def other_phone(new_context, url):
    """A second device at the table, which shares no storage with `page`."""
    return new_context(base_url=url).new_page()


@pytest.fixture
def wifi_phone(new_context, url):
    """A device that reaches the site over plain HTTP, as with `serve --host`."""
    return new_context(base_url=url.replace("127.0.0.1", WIFI_HOST)).new_page()
