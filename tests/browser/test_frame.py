"""What surrounds every page: the menu, the colours, the footer, paper, and the weight of it all."""

import gzip
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible

RULES = "eldritch-world/dread/"
PAPER = "getComputedStyle(document.body).backgroundColor"
BUDGET = 120_000


def test_the_menu_works_by_keyboard_without_javascript(new_context, url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(url + RULES)
    menu = page.get_by_role("navigation", name="Contents")
    expect(page.get_by_role("button", name="Search")).to_have_count(0)
    page.get_by_role("button", name="Rules").press("Enter")
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(menu.get_by_role("link", name="Eldritch World", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{url}eldritch-world/")


def test_the_open_menu_is_accessible_and_closes_on_a_heading(page):
    page.goto("safety/")
    page.get_by_role("button", name="Menu").click()
    assert_accessible(page)
    menu = page.get_by_role("navigation", name="Contents")
    menu.get_by_role("link", name="The X-card").click()
    expect(menu).to_be_hidden()
    expect(page.get_by_role("heading", name="The X-card")).to_be_in_viewport()


def test_the_bars_have_room_for_a_thumb(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(RULES)
    targets = page.locator(":is(.masthead, .dock) :is(a, button):visible").all()
    assert len(targets) == 8
    for target in targets:
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44, target.inner_text()


def test_colours_follow_the_system_until_the_reader_chooses(page):
    page.goto(RULES)
    light = page.evaluate(PAPER)
    page.emulate_media(color_scheme="dark")
    dark = page.evaluate(PAPER)
    assert dark != light
    toggle = page.get_by_role("button", name="Dark colours")
    expect(toggle).to_have_attribute("aria-pressed", "true")
    toggle.click()
    # With the bundle held back, the choice can only come from the script that runs before paint.
    page.route("**/main.js", lambda route: route.abort())
    page.reload()
    assert page.evaluate(PAPER) == light


def test_a_ruling_unfolds_when_linked_to(page):
    page.goto(RULES)
    first, second = (page.locator(".ruling[id]").nth(index) for index in (0, 1))
    expect(first.get_by_text("Our ruling.")).to_be_hidden()
    page.goto(f"{RULES}#{first.get_attribute('id')}")
    expect(first.get_by_text("Our ruling.")).to_be_in_viewport()
    page.goto(f"{RULES}?fresh#{second.get_attribute('id')}")
    expect(second.get_by_text("Our ruling.")).to_be_in_viewport()


def test_a_page_prints_on_white_with_its_credit_and_no_controls(page):
    page.goto(RULES)
    page.emulate_media(media="print", color_scheme="dark")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.evaluate(PAPER) == "rgb(255, 255, 255)"
    expect(page.locator("button:visible, nav:visible, .ruling:not([open])")).to_have_count(0)
    for words in ("Matt Wall", "Modiphius", "unofficial"):
        expect(page.get_by_role("contentinfo").get_by_text(words)).to_be_visible()


@pytest.mark.parametrize("address", ["eldritch-world/moves/", "achtung-cthulhu/skill-tests/"])
def test_a_first_visit_is_light(page, site, address):
    paths = set()
    page.on("request", lambda request: paths.add(urlsplit(request.url).path))
    page.goto(address, wait_until="networkidle")
    files = [site.parent / path.lstrip("/") for path in paths]
    files = [file / "index.html" if file.is_dir() else file for file in files]
    assert any(file.suffix == ".woff2" for file in files)
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= BUDGET


@pytest.mark.parametrize("game", ["eldritch-world", "achtung-cthulhu"])
def test_polish_letters_are_in_the_headings_own_font(page, game):
    page.goto(f"{game}/quick-start/")
    page.locator("h1").evaluate("(h1) => { h1.textContent = 'łż'; h1.offsetWidth }")
    page.evaluate("document.fonts.ready")
    tools = page.context.new_cdp_session(page)
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    heading = tools.send("DOM.querySelector", {"nodeId": root, "selector": "h1"})
    fonts = tools.send("CSS.getPlatformFontsForNode", heading)["fonts"]
    assert [font["isCustomFont"] for font in fonts] == [True]


def test_every_kind_of_button_looks_pressed(page):
    page.goto("achtung-cthulhu/dice/")
    for kind in (".throw .button--primary", ".rating .button", ".stepper button + input + button"):
        button = page.locator(kind).locator("visible=true").first
        button.hover()
        before = button.screenshot()
        page.mouse.down()
        assert button.screenshot() != before, kind
        page.mouse.move(0, 0)
        page.mouse.up()
