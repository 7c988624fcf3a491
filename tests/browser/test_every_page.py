"""Every page of the built site, as it stands once its tools have loaded."""

import re

import pytest

from tests.browser.accessibility import EVERY_VIEW, PHONE_ONLY, assert_accessible, faults
from tests.support import serving

SHARES = 4
"""The pages are dealt among this many tests."""
ONE_TEMPLATE = re.compile(r"(.+/(?:tables|generators)/)[^/]+/")
PARTS = re.compile(r'(?:class|data-tool)="[^"]*"')
EMPTY_TOOL = "export const h = Date, render = Date; export default Date"
START_TOOLS = """() => {
  const waiting = [...document.querySelectorAll("[data-tool]:has(> .tool__open)")];
  const each = new Map(waiting.map((tool) => [tool.dataset.tool, tool]));
  for (const tool of each.values()) tool.querySelector(".tool__open").click();
}"""
DEAD_TOOLS = """() => [...document.querySelectorAll("[data-tool]")]
  .filter((tool) => tool.querySelector(".problem:not(:empty)") || !tool.querySelector("button"))
  .map((tool) => tool.dataset.tool)"""


def addresses(site):
    pages = sorted(site.rglob("index.html"))
    return [page.relative_to(site).as_posix().removesuffix("index.html") for page in pages]


def views_of_each(site):
    """Of the pages that one template makes, the first gets every view and the rest get one."""
    seen = set()
    for address in addresses(site):
        family = match[1] + "*" if (match := ONE_TEMPLATE.fullmatch(address)) else address
        yield address, PHONE_ONLY if family in seen else EVERY_VIEW
        seen.add(family)


def samples(site):
    """Enough pages to show every class and tool: each has one that no page before it had."""
    seen = set()
    for address in addresses(site):
        found = set(PARTS.findall((site / address / "index.html").read_text("utf-8")))
        if found - seen:
            yield address, PHONE_ONLY
        seen |= found


def tool_faults(page):
    """Starts one of each tool that waits for a tap, and says which have not come to life."""
    page.evaluate(START_TOOLS)
    page.wait_for_function("!document.querySelector('[aria-busy=true]')")
    return page.evaluate(DEAD_TOOLS)


def check(page, pages):
    found = []
    assert pages
    for address, views in pages:
        page.goto(address or "./")
        found += [f"/{address} {tool} did not start" for tool in tool_faults(page)]
        # Folded text is checked too.
        page.evaluate("for (const it of document.querySelectorAll('.ruling, .proof')) it.open = 1")
        found += [f"/{address} {fault}" for fault in faults(page, views)]
    assert not found, "\n".join(found)


def test_each_template_and_tool_works_and_is_accessible(page, site):
    check(page, list(samples(site)))


@pytest.mark.sweep
@pytest.mark.parametrize("share", range(SHARES))
def test_every_page_works_and_is_accessible(page, site, share):
    check(page, list(views_of_each(site))[share::SHARES])


@pytest.mark.parametrize("script", [None, EMPTY_TOOL])
@pytest.mark.parametrize("address", ["dice", "moves"])
def test_the_check_notices_a_tool_that_fails_or_draws_nothing(page, address, script):
    def answer(route):
        if script:
            route.fulfill(body=script, content_type="text/javascript")
        else:
            route.abort()

    page.route("**/*.island.js", answer)
    page.goto(f"eldritch-world/{address}/")
    assert tool_faults(page) == ["eldritch-world/dice"]


def test_the_not_found_page_is_accessible(page, site):
    # Its links start at the server's root, so the site is served from there.
    with serving(site / "assets") as address:
        page.goto(f"{address}../404.html")
        assert page.get_by_role("link", name="Go to the home page").get_attribute("href") == "/"
        assert_accessible(page)


def test_the_check_notices_faults(page):
    page.goto("safety/")
    page.evaluate("""document.querySelector("h1").insertAdjacentHTML("afterend",
        '<p style="color: #222">Lost in the dark</p><button style="min-width: 340px"></button>')""")
    found = "\n".join(faults(page))
    assert "360 px, light: button-name" in found
    assert "1280 px, dark: color-contrast" in found
    assert "light: color-contrast" not in found
    assert "scrolls sideways" in found
