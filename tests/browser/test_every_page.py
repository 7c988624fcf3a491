"""Every page of the built site, as it stands once its tools have loaded."""

import re

import pytest

from tests.browser.accessibility import EVERY_VIEW, PHONE_ONLY, assert_accessible, faults
from tests.support import serving

SHARES = 4
"""The pages are dealt among this many tests."""
ONE_TEMPLATE = re.compile(r"(.+/(?:tables|generators)/)[^/]+/")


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


@pytest.mark.parametrize("share", range(SHARES))
def test_every_page_is_accessible(page, site, share):
    pages, found = list(views_of_each(site))[share::SHARES], []
    assert pages
    for address, views in pages:
        page.goto(address or "./")
        page.wait_for_function("!document.querySelector('[aria-busy=true]')")
        # Folded text is checked too.
        page.evaluate("for (const it of document.querySelectorAll('.ruling, .proof')) it.open = 1")
        found += [f"/{address} {fault}" for fault in faults(page, views)]
    assert not found, "\n".join(found)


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
