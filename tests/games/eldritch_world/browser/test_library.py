from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose
from tests.browser.saving.steps import tap


def test_a_profession_with_a_move_of_its_own_reaches_the_builder(page):
    page.goto("eldritch-world/library/#new=professions")
    page.get_by_label("Name of the Profession").fill("Sexton")
    tap(page, "New Move")
    page.get_by_label("Name of the Move").fill("Dig <i>deep</i>")
    choose(page, "Strength")
    page.get_by_label("On a 10+").fill("You find it.")
    tap(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Say what a 10+ and a 7–9 mean.")
    page.get_by_label("On a 7–9").fill("It finds you.")
    assert_accessible(page, PHONE_ONLY)
    tap(page, "Save")
    expect(page.locator(".card .card")).to_contain_text("The Keeper acts.")

    page.goto("eldritch-world/library/#edit=eldritch-world/move/dig-i-deep-i")
    expect(page.locator(".move-odds tbody tr").first).to_have_text("10+8%17%28%42%58%")
    page.goto("eldritch-world/characters/")
    tap(page, "New Investigator")
    choose(page, "Sexton")
    tap(page, "Move To do")
    expect(page.get_by_role("radio", name="Dig <i>deep</i>")).to_be_visible()
