"""A pack's long, unbroken names wrap on a phone."""

from playwright.sync_api import expect

from tests.browser.controls import choose
from tests.games.achtung_cthulhu.browser.steps import AGENTS
from tests.support import PHONE

LONG = "Unterseebootflottillenwetterbeobachtungsstationsfunkraum"


def lengthen(route):
    game = route.fetch().json()
    for kind in ("weapons", "spells", "talents", "foes", "characters"):
        for item in game[kind].values():
            item.update(name=item["name"] + LONG, source=LONG.lower(), text=LONG)
    route.fulfill(json=game)


def assert_fits(page):
    expect(page.get_by_text(LONG).locator("visible=true").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_every_tool_fits_the_screen(page):
    page.route("**/achtung-cthulhu.json", lengthen)
    page.goto("achtung-cthulhu/dice/#attack")
    assert_fits(page)
    page.goto(AGENTS)
    assert_fits(page)
    page.get_by_role("link", name="Hester").click()
    choose(page, "Attack")
    assert_fits(page)
