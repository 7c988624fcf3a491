"""Each tool is a script of its own, and must still get on with the others on its page."""

import pytest
from playwright.sync_api import expect

from tests.browser.controls import choose
from tests.browser.saving.steps import CHARACTERS, tap
from tests.browser.saving.steps import choose as choose_file
from tests.games.eldritch_world.browser.rolling import roller


@pytest.mark.parametrize("tool", ["characters", "gm", "dice"])
@pytest.mark.parametrize("game", ["eldritch-world", "achtung-cthulhu"])
def test_a_tool_needs_no_script_that_its_page_does_not_name(page, game, tool):
    asked = set()
    page.on("request", lambda request: asked.add(request.url.rpartition("/")[2]))
    page.goto(f"{game}/{tool}/", wait_until="networkidle")
    expect(page.locator(".tool button").first).to_be_visible()
    scripts = {name for name in asked if name.endswith(".js")}
    assert scripts == {"main.js", f"{game}.{tool}.island.js"}


def test_the_file_readers_refusals_keep_their_detail(page):
    page.goto(CHARACTERS)
    choose_file(page, b"name: Ada\nname: Eve\n")
    expect(page.get_by_role("alert")).to_contain_text("Line 2: duplicate key")
    choose_file(page, {"format": 1, "game": "achtung-cthulhu", "name": "Ada"})
    tap(page, "Open it in Achtung Cthulhu")
    expect(page.get_by_role("heading", name="Ada")).to_be_visible()


def test_two_rollers_on_a_page_keep_their_own_controls(page):
    page.goto("eldritch-world/moves/")
    for at, value in enumerate(("+2", "+1")):
        page.locator(".tool__open").first.click()
        choose(roller(page).nth(at), value)
    first, second = roller(page).all()
    expect(first.get_by_role("radio", name="+2", exact=True)).to_be_checked()
    second.get_by_text("Circumstance").click()
    expect(second.get_by_role("spinbutton", name="Circumstance")).to_be_focused()


def test_search_leaves_a_rollers_choice_alone(page):
    page.goto("achtung-cthulhu/dice/")
    choose(page, "Attack")
    page.get_by_role("button", name="Search").last.click()
    expect(page.get_by_role("radio", name="All", exact=True)).to_be_checked()
    page.keyboard.press("Escape")
    expect(page.get_by_role("radio", name="Attack")).to_be_checked()
