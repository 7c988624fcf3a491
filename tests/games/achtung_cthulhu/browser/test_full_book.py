"""A pack with a full book's kinds of entry, on a phone."""

from playwright.sync_api import expect

from tests.browser.controls import choose, enter
from tests.browser.saving.steps import downloaded, tap
from tests.games.achtung_cthulhu.browser.steps import AGENTS, press

AGENT = b"""format: 1
game: achtung-cthulhu
name: Liesl
archetype: Mountaineer
attributes: {agility: 9, brawn: 8}
skills: {fighting: 2}
focuses: {fighting: long guns}
weapons: Avalanche Rifle
gear: crampons
"""


def test_a_weapons_focus_applies_and_experience_is_kept(pack_phone):
    page = pack_phone
    page.goto(AGENTS)
    file = {"name": "liesl.yml", "mimeType": "text/yaml", "buffer": AGENT}
    page.get_by_label("Import").set_input_files(file)
    choose(page, "Story")
    page.get_by_text("About: Avalanche Rifle").click()
    expect(page.get_by_alt_text("A peak under a red sun")).to_have_js_property("naturalWidth", 480)
    page.locator("summary", has_text="Experience").click()
    enter(page, "Amount", 5)
    page.get_by_label("What for").fill("The pass")
    tap(page, "Gain 5")
    enter(page, "Amount", 2)
    tap(page, "Spend 2")
    expect(page.get_by_text("Experience: 3 to spend")).to_be_visible()
    ledger = [{"amount": 5, "note": "The pass"}, {"amount": -2, "note": ""}]
    assert downloaded(page, "Export")["experience"] == ledger
    choose(page, "Attack")
    press(page, "Avalanche Rifle")
    expect(page.get_by_role("checkbox", name="Focus applies").first).to_be_checked()
    expect(page.get_by_text("after a night outdoors").first).to_be_visible()
