import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, give_faces, unfold
from tests.browser.saving.steps import tap
from tests.games.eldritch_world.browser.rolling import give, roller, throw, verdict
from tests.support import SAMPLES

REPLACE_ROLLS = """(text) => {
  localStorage[Object.keys(localStorage).find((key) => key.includes("rolls-1"))] = text;
}"""


@pytest.fixture
def dice(page):
    page.goto("eldritch-world/dice/")
    return page


def test_three_taps_roll_a_move_from_its_card_which_keeps_its_dice(page):
    page.goto("eldritch-world/moves/")
    tap(page, "Roll Flee")
    choose(page, "+2")
    expect(page.locator(".move-roller__odds p")).to_have_text(
        ["10+ 42% 15 in 36", "7–9 42% 15 in 36", "6- 17% 6 in 36"]
    )
    tap(page, "Roll")
    expect(verdict(page)).to_be_in_viewport(ratio=1)
    pattern = r"Total (\d+).*Rolled (\d) \+ (\d), Agility \+2"
    total, *faces = map(int, re.search(pattern, verdict(page).text_content()).groups())
    assert total == sum(faces) + 2
    assert_accessible(page, PHONE_ONLY)
    page.reload()
    tap(page, "Roll Flee")
    expect(verdict(page)).to_contain_text(f"Rolled {faces[0]} + {faces[1]}, Agility +2")


def test_a_correction_rereads_the_dice_and_the_penalty_locks(dice):
    expect(dice.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport(ratio=1)
    tap(dice, "Raise Dread penalty")
    throw(dice, "4 3")
    expect(verdict(dice)).to_contain_text("Total 6 A miss (6-)")
    unfold(dice, "More")
    expect(dice.get_by_role("spinbutton", name="Dread penalty")).to_be_disabled()
    choose(dice, "+1")
    expect(verdict(dice)).to_contain_text("Total 7 A mixed result (7–9)")
    dice.get_by_text("Recent rolls (1)").click()
    expect(dice.locator(".log li")).to_contain_text("= 7")
    tap(dice, "Copy all")
    assert dice.evaluate("navigator.clipboard.readText()") == (
        "Plain 2d6: 4 + 3, Skill +1, Dread −1 = 7 (7–9). "
        "Tell the Keeper: 7 (7–9) on Plain 2d6. Dread spent: 1 on the penalty."
    )
    tap(dice, "New roll")
    expect(dice.get_by_role("spinbutton", name="Dread penalty")).to_have_value("0")
    expect(dice.get_by_role("spinbutton", name="Dread penalty")).to_be_enabled()


def test_three_picks_or_one(dice):
    choose(dice, "Search the Scene")
    throw(dice, "5 5")
    picks = roller(dice).get_by_role("checkbox")
    for position in range(3):
        picks.nth(position).check()
    expect(picks.nth(3)).to_be_disabled()
    unfold(dice, "More")
    choose(dice, "−1")
    expect(roller(dice).get_by_role("checkbox", checked=True)).to_have_count(0)
    picks.nth(0).check()
    picks.nth(3).check()
    expect(picks.nth(0)).not_to_be_checked()


def test_a_shot_with_its_prices_and_a_reroll(dice):
    choose(dice, "Shoot")
    choose(dice, "+2")
    throw(dice, "1 2")
    unfold(dice, "More")
    unfold(dice, "Real dice for Crack Shot")
    give_faces(dice.locator(".real-dice"), 3, 3)
    expect(verdict(dice)).to_contain_text("Crack Shot re-rolled 1 + 2")
    dice.get_by_label("1 more Ammo").check()
    expect(roller(dice)).to_contain_text(re.compile("spend 2 Ammo.*The enemy takes 5 damage"))
    dice.get_by_label("the last of your Ammo").check()
    expect(dice.get_by_label("1 more Ammo")).to_be_disabled()
    expect(roller(dice)).to_contain_text("You: spend 1 Ammo.")
    assert_accessible(dice)


def test_a_miss_offers_the_keepers_moves_and_the_monsters(dice):
    choose(dice, "Fight")
    throw(dice, "1 2")
    expect(roller(dice)).to_contain_text("You: take the Threat as damage.")
    give(dice, "Threat", 7)
    tap(dice, "Raise Escalate damage")
    expect(roller(dice)).to_contain_text(re.compile("take 8 damage.*Dread spent: 1 to Escalate"))
    assert_accessible(dice)
    choose(dice, "Build Dread")
    expect(dice.locator(".move-roller__report")).to_have_text(
        "Tell the Keeper: 3 (6-) on Fight. Build Dread instead. Gain 1 Dread."
    )
    unfold(dice, "More")
    dice.get_by_label("A monster's Move").select_option(label="Tickle")
    tap(dice, "Go on to Tickle")
    throw(dice, "2 2")
    expect(roller(dice)).to_contain_text("You: take 7 damage.")


def test_the_dice_page_opens_a_stored_roll_but_not_one_it_cannot_read(dice):
    def store(text):
        dice.evaluate(REPLACE_ROLLS, text)
        dice.reload()

    tap(dice, "Roll")
    store((SAMPLES / "saved" / "move-rolls-1.json").read_text())
    expect(dice.get_by_role("group", name="Flee roller")).to_contain_text("Total 10")
    store("[1]")
    expect(dice.get_by_role("button", name="Roll", exact=True)).to_be_visible()


def test_a_packs_monster_rolls_from_its_card_and_has_its_odds(pack_phone):
    page = pack_phone
    page.goto("eldritch-world/monsters/")
    tap(page, "Roll Undertow")
    throw(page, "4 4")
    expect(verdict(page)).to_contain_text("You <i>bolt</i>.")
    expect(roller(page)).to_contain_text("You: lose 11 Sanity.")
    tap(page, "Go on to Flee")
    throw(page, "6 6")
    expect(verdict(page)).to_contain_text("You get away")
    page.goto("eldritch-world/odds/")
    row = page.get_by_role("row", name="Tide <b>Wife</b>")
    expect(row.get_by_role("cell")).to_have_text(["11", "6.4", "4.6", "3.1", "1.8", "0.9"])


def test_the_odds_need_no_javascript(new_context, url):
    page = new_context(base_url=url, java_script_enabled=False).new_page()
    page.goto("eldritch-world/odds/")
    expect(page.locator(".chart").get_by_role("img")).to_have_count(3)
    expect(page.get_by_role("row", name="−1 8% 3/36 33% 12/36 58% 21/36")).to_be_visible()
    expect(page.get_by_role("row", name="+2 17% 28% 42% 58%")).to_be_visible()
