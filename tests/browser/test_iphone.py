"""What an iPhone does differently, as far as Chromium can be made to act it."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import expect_uncovered, open_menu
from tests.print import reading
from tests.support import SAMPLES

CHARACTERS = "eldritch-world/characters/"
SAFARI = "navigator.standalone = false"
# `refusals` holds the names of the errors that the next calls get.
HOME_SCREEN_APP = """
navigator.standalone = true;
navigator.canShare = () => true;
Object.assign(window, { shared: [], refusals: [] });
navigator.share = async ({ files: [file] }) => {
  if (refusals.length) throw new DOMException("", refusals.shift());
  shared.push([file.name, file.type, [...new Uint8Array(await file.arrayBuffer())]]);
};"""
TAP = "(button) => { button.focus(); button.click(); return document.activeElement.tagName }"
FILL_UP = """IDBObjectStore.prototype.put = () => {
  throw new DOMException("Full", "QuotaExceededError");
};
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());"""


@pytest.fixture
def app(new_context, records_url):
    page = new_context(base_url=records_url, locale="en-GB").new_page()
    page.add_init_script(HOME_SCREEN_APP)
    return page


def button(page, name):
    return page.get_by_role("button", name=name)


def shared(page):
    name, kind, content = page.wait_for_function("shared.shift()").json_value()
    return name, kind, bytes(content)


def test_the_app_says_where_the_characters_are(app):
    app.goto("")
    notice = app.get_by_role("region", name="About this app")
    expect(notice).to_contain_text("Characters made in Safari are not in this app")
    assert_accessible(app, PHONE_ONLY)
    button(app, "Got it").click()
    app.goto(CHARACTERS)
    expect(app.get_by_text("Nobody yet")).to_contain_text("made in Safari stay there")
    expect(notice).to_have_count(0)


def test_safari_says_so_beforehand(new_context, url):
    page = new_context(has_touch=True).new_page()
    page.add_init_script(SAFARI)
    page.goto(url + CHARACTERS)
    expect(page.get_by_text("to your Home Screen, it starts empty")).to_be_visible()


def test_the_app_shares_a_pdf_and_stays_on_its_page(app, records_site):
    app.goto("print/")
    name = "eldritch-world-detective-a4.pdf"
    link = app.locator(f"a[href$='{name}']")
    app.route("**/*.pdf", lambda route: route.abort(), times=1)
    link.click()
    expect(app.get_by_role("alert")).to_contain_text(f"{name} could not be fetched")
    link.click()
    assert shared(app) == (name, "application/pdf", (records_site / "print" / name).read_bytes())
    expect(app.get_by_role("alert")).to_have_count(0)
    assert app.url.endswith("/print/")


def test_a_file_that_outlasts_its_tap_waits_for_another(app):
    app.goto(CHARACTERS)
    app.locator("[type=file]").first.set_input_files(SAMPLES / "characters/detective.yml")
    expect(button(app, "All characters")).to_be_visible()
    open_menu(app)
    app.evaluate("refusals.push('NotAllowedError')")
    button(app, "Download PDF").click()
    expect(app.get_by_role("dialog")).to_contain_text("-a4.pdf is ready")
    assert_accessible(app, PHONE_ONLY)
    button(app, "Save, print or send").click()
    assert reading.values(shared(app)[2])["name"] == "Błażej O'Rourke"
    expect(app.get_by_role("dialog")).to_have_count(0)

    app.evaluate("refusals.push('AbortError')")
    button(app, "Back up everything").click()
    app.wait_for_function("refusals.length === 0")
    expect(app.get_by_text("No backup yet")).to_be_visible()
    button(app, "Back up everything").click()
    expect(app.get_by_text("Last backup")).to_be_visible()


def test_search_takes_the_focus_within_the_tap_and_keeps_early_typing(page):
    held = []
    page.route("**/tools.search.dialog.js", lambda route: held.append(route))
    page.goto("eldritch-world/")
    opener = page.locator(".dock [data-search-open]")
    assert opener.evaluate(TAP) == "INPUT"
    button(page, "Close").click()
    expect(opener).to_be_focused()
    assert opener.evaluate(TAP) == "INPUT"
    page.keyboard.type("run aw")
    assert_accessible(page, PHONE_ONLY)
    held[0].continue_()
    expect(page.get_by_role("combobox")).to_be_focused()
    page.keyboard.type("ay")
    expect(page.get_by_role("combobox")).to_have_value("run away")
    expect(page.get_by_role("option").first).to_contain_text("Flee")
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    assert opener.evaluate(TAP) == "INPUT"
    expect(page.locator("dialog.search")).to_have_count(1)


def test_a_link_asks_before_it_loses_unsaved_changes(page):
    page.add_init_script(FILL_UP)
    page.goto(CHARACTERS)
    button(page, "Surprise me").click()
    expect(page.get_by_text("storage is full")).to_be_visible()
    asked, dice = [], page.locator(".dock").get_by_role("link", name="Dice")
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    dice.click()
    assert asked == ["Your latest changes are not saved. Leave this page, and lose them?"]
    assert "#sheet=" in page.url
    page.once("dialog", lambda dialog: dialog.accept())
    dice.click()
    page.wait_for_url("**/dice/")


@pytest.mark.parametrize(("width", "height", "side"), [(390, 844, 0), (844, 390, 47)])
def test_the_bars_keep_clear_of_the_notch_and_the_home_indicator(page, width, height, side):
    page.set_viewport_size({"width": width, "height": height})
    insets = {"bottom": 34, "left": side, "right": side}
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    page.goto(CHARACTERS)
    assert "viewport-fit=cover" in page.locator("meta[name=viewport]").get_attribute("content")
    button(page, "Surprise me").click()
    expect_uncovered(button(page, "Undo"))
    page.locator(".dock [data-search-open]").click()
    expect(page.get_by_role("combobox", name="Search")).to_be_visible()
    held = (
        ".dock > *, .tool-head button, .masthead > :is(a, button), .page, dialog :is(input, button)"
    )
    for each in page.locator(held).locator("visible=true").all():
        box = each.bounding_box()
        assert side <= box["x"] <= box["x"] + box["width"] <= width - side + 0.5
    for each in page.locator(".dock > *").all():
        box = each.bounding_box()
        assert box["y"] + box["height"] == height - 34
