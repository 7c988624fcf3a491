from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible

ADVENTURE = "eldritch-world/adventures/odd/"


def test_the_notice_hides_the_adventure_until_the_gm_passes_it(pack_phone):
    page = pack_phone
    page.goto(f"{ADVENTURE}#adventure-odd")
    truth = page.get_by_role("heading", name="The truth")
    expect(page.get_by_text("Content warnings")).to_be_visible()
    expect(truth).to_be_hidden()
    page.get_by_role("link", name="Read it as the GM").click()
    expect(truth).to_be_in_viewport()
    assert_accessible(page)
    page.go_back()
    expect(truth).to_be_hidden()


def test_the_gm_keeps_their_place_through_a_rule_a_secret_and_a_reload(pack_phone):
    page = pack_phone
    page.goto(f"{ADVENTURE}#scene-end")
    scene = page.locator("#scene-end")
    scene.get_by_role("link", name="Flee").click()
    expect(page.get_by_role("button", name="Roll Flee")).to_be_visible()
    page.keyboard.press("Escape")
    scene.get_by_role("link", name="Omens").click()
    page.locator("#table-omens").get_by_role("button", name="Roll").click()
    expect(page.get_by_role("status").filter(has_text="A hidden omen")).to_be_visible()
    page.go_back()
    page.reload()
    expect(scene).to_be_in_viewport()
