"""Each Achtung! Cthulhu roller, on a phone, with real dice."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, expect_shown
from tests.browser.saving.steps import expect_all_saved, tap
from tests.games.achtung_cthulhu.browser.steps import throw


def open_roller(page, name=""):
    page.goto(f"achtung-cthulhu/dice/#{name}")
    return page.locator(".roller:visible")


def open_card(page, path, name):
    page.goto(f"achtung-cthulhu/{path}/")
    card = page.locator(".card", has=page.get_by_role("heading", name=name, exact=True))
    card.locator(".tool__open").click()
    return card


def unfold(scope, words):
    scope.locator("summary:visible", has_text=words).first.click()


def number(scope, label):
    return scope.get_by_role("spinbutton", name=re.compile(f"^{label}")).first


def test_three_taps_on_the_first_screen_roll_a_test(page):
    page.set_viewport_size({"width": 360, "height": 640})
    roller = open_roller(page)
    roll = roller.get_by_role("button", name="Roll 2d20")
    box = roll.bounding_box()
    assert box["y"] + box["height"] <= page.locator(".dock").bounding_box()["y"]
    tap(roller, "Attribute 7")
    tap(roller, "Skill 4")
    expect(roller.locator(".roller__odds")).to_contain_text("Target11Difficulty1Pass80%")
    roll.click()
    expect(roller.get_by_role("status")).to_contain_text(re.compile("Passed|Failed"))
    expect(roller.get_by_role("status")).to_be_in_viewport(ratio=1)


def test_a_correction_reads_the_same_dice_and_is_logged(page):
    roller = open_roller(page)
    status = roller.get_by_role("status")
    tap(roller, "Skill 3")
    tap(roller, "Difficulty 2")
    throw(roller, "3 10")
    expect(status).to_contain_text("Passed, 0 Momentum")
    unfold(roller, "Correct the roll")
    roller.get_by_label("Focus applies").check()
    expect(status).to_contain_text("Passed, 1 Momentum")
    expect(status).to_contain_text("2 successes focus")
    expect(number(roller, "Bought d20s")).to_be_disabled()
    line = "Test, target 11, focus 3, rolled 3, 10: 3 successes against difficulty 2."
    tap(roller, "New roll")
    expect(page.locator(".log li").first).to_have_text(f"{line} Passed, 1 Momentum.")
    expect(number(roller, "Bought d20s")).to_be_enabled()


def test_bought_dice_helpers_a_reroll_and_success_at_cost(page):
    roller = open_roller(page)
    status, asks = roller.get_by_role("status"), roller.locator(".roller__tell")
    number(roller, "Bought d20s").fill("2")
    unfold(roller, "More options")
    number(roller, "Helpers").fill("1")
    throw(roller, "11 12 13 20 1")
    expect(status).to_contain_text("Failed, 1 complication")
    expect(status).to_contain_text("helpers' successes do not count")
    roller.get_by_label("Succeed at a cost").check()
    expect(status).to_contain_text("Passed at a cost, 2 complications")
    number(roller, "Complications bought off").fill("1")
    expect(asks).to_contain_text("or 3 Threat, or a mix; add 2 Threat; 1 complication")
    status.get_by_role("button", name="d20 shows 20").click()
    assert_accessible(page, PHONE_ONLY)
    throw(roller, "5")
    expect(status).to_contain_text("Passed, 2 Momentum")
    expect(status).to_contain_text("1 Fortune spent")
    expect(status.get_by_role("button")).to_have_count(0)
    tap(roller, "Roll again")
    expect(status.get_by_role("img")).to_have_count(2)
    expect(asks).not_to_contain_text("Threat")


def test_fortune_sets_a_die_and_leaves_none_for_a_reroll(page):
    roller = open_roller(page)
    unfold(roller, "More options")
    roller.get_by_label("Fortune to set a die").check()
    throw(roller, "15")
    expect(roller.get_by_role("status")).to_contain_text("Passed, 1 Momentum")
    expect(roller.get_by_role("status").get_by_role("button")).to_have_count(0)
    tap(roller, "New roll")
    tap(roller, "Difficulty 0")
    tap(roller, "Pass without rolling")
    expect(roller.get_by_role("status")).to_contain_text("earns no Momentum")


def test_an_opposed_test(page):
    roller = open_roller(page, "opposed")
    status = roller.get_by_role("status")
    expect(roller.get_by_role("button", name="Roll 2d20 against 2d20")).to_be_visible()
    throw(roller, "15 15 1 20")
    expect(roller.locator(".roller__tell")).to_have_text(
        "Tell the GM: lost; the opponent has 1 Momentum; the opponent has 1 complication."
    )
    tap(roller, "New roll")
    throw(roller, "5 15 9 11")
    expect(status).to_contain_text("the tie goes to the active side")
    unfold(roller, "Correct the roll")
    tap(roller.get_by_role("group", name="Opponent", exact=True), "Skill 3")
    expect(status).to_contain_text("The opponent wins by 1 Momentum")
    assert_accessible(page, PHONE_ONLY)
    tap(roller, "New roll")
    roller.get_by_label("Enter successes").check()
    throw(roller, "1 1")
    tap(roller, "Their successes 2")
    expect(status).to_contain_text("Won, 2 Momentum")


def test_a_weapon_card_goes_from_the_shot_to_injuries_and_keeps_its_dice(page):
    card = open_card(page, "weapons", "Service Revolver")
    card.get_by_role("radio", name="Medium").check()
    card.get_by_role("checkbox", name="Vicious").check()
    throw(card, "1 5")
    expect(card.get_by_role("status").first).to_contain_text("Hit, 1 Momentum")
    number(card, "Bought CD").fill("2")
    throw(card, "1 2 3 4 5 6")
    number(card, "Armour").fill("1")
    number(card, "Track size").fill("12")
    number(card, "Stress so far").fill("8")
    expect_all_saved(page)
    page.reload()
    card.locator(".tool__open").click()
    stress = card.locator(".roller")
    expect(stress).to_contain_text("6 physical stress, 2 effects, 2 injuries")
    expect(stress).to_contain_text("Vicious adds 2, making 7.")
    expect(stress).to_contain_text("from 8 to 12 of 12")
    expect(stress).to_contain_text("1 Ammo spent")
    expect(card.locator(".roller__tell")).to_contain_text("pay 1 Momentum")
    assert_accessible(page, PHONE_ONLY)
    tap(card, "New roll")
    throw(card, "1 5")
    expect(number(card, "Armour")).to_have_value("0")


def test_your_own_melee_weapon_is_opposed_and_aim_rerolls_free(page):
    roller = open_roller(page, "attack")
    status = roller.get_by_role("status").first
    roller.get_by_role("combobox", name="Weapon", exact=True).select_option(label="Your own")
    choose(roller, "Melee")
    roller.get_by_label("Aimed").check()
    throw(roller, "15 16 5 17")
    expect(status).to_contain_text("The defender may inflict")
    status.get_by_role("button", name="d20 shows 15").click()
    throw(roller, "1")
    expect(status).to_contain_text("Hit, 1 Momentum")
    expect(status).not_to_contain_text("Fortune spent")


def test_challenge_dice_with_all_nine_effects(page):
    roller = open_roller(page, "challenge-dice")
    unfold(roller, "Effects")
    for effect in ("Area", "Drain", "Intense", "Snare", "Stun", "Vicious"):
        roller.get_by_role("checkbox", name=effect).check()
    for effect, rating in (("Backlash", "2"), ("Persistent", "3"), ("Piercing", "1")):
        roller.get_by_role("checkbox", name=effect).check()
        number(roller, effect).fill(rating)
    throw(roller, "2 2 5 6")
    number(roller, "Armour").fill("3")
    status = roller.get_by_role("status")
    expect(status).to_contain_text("7 physical stress, 2 effects, 2 injuries")
    expect(roller).to_contain_text("Piercing ignores 2, leaving 1")
    for words in (
        "2 more targets",
        "attacker takes 4 stress",
        "2 Fatigue",
        "3 CD of physical stress at the start of the target's turn, for 2 rounds",
        "Brawn + Athletics at difficulty 2",
        "loses its next turn",
    ):
        expect(status).to_contain_text(words)
    number(roller, "Resilience").fill("3")
    expect(status).to_contain_text("too few effects for Resilience 3")
    assert_accessible(page, PHONE_ONLY)


def test_a_countered_spell_keeps_its_range_and_still_costs(page):
    card = open_card(page, "spells", "The Hungry Star")
    unfold(card, "More options")
    number(card, "Effects on a Counterspell").fill("1")
    throw(card, "1 19")
    expect(card.get_by_role("status").first).to_contain_text("Failed, 1 complication")
    expect(card.get_by_role("status").first).to_contain_text("against difficulty 3")
    number(card, "Your Courage").fill("1")
    number(card, "Morale CD").fill("1")
    throw(card, "2 5 6 2")
    expect(card.get_by_role("status")).to_contain_text("Take 1 mental stress; take 2 Fatigue")
    assert_accessible(page, PHONE_ONLY)


def test_a_dabbler_pushes_a_counterspell_from_the_magic_chapter(page):
    page.goto("achtung-cthulhu/magic/")
    tap(page, "Roll a Counterspell")
    roller = page.locator(".roller")
    roller.get_by_label("Caster").select_option("dabbler")
    number(roller, "Pushed by").fill("2")
    throw(roller, "5 6 1")
    expect(roller.get_by_role("status")).to_contain_text("Their spell is 2 harder")
    expect(roller.locator(".roller__tell")).to_contain_text("add 2 Threat")


def test_a_foe_rolls_its_own_ratings_with_threat_and_no_fortune(page, book):
    foe = next(iter(book.games["achtung-cthulhu"].foes.values()))
    card = open_card(page, "foes", foe.name)
    card.get_by_role("radio", name="Test", exact=True).check()
    roller = card.locator(".roller:visible")
    roller.get_by_role("combobox", name="Skill").select_option("fighting")
    target = foe.attributes["agility"] + foe.skills["fighting"]
    number(roller, "Bought d20s").fill("1")
    throw(roller, f"1 {target} {target + 1}")
    expect(roller.get_by_role("status")).to_contain_text("1 Threat spent; 2 Threat gained")
    expect(roller.get_by_role("status").get_by_role("button")).to_have_count(0)


def test_the_dice_page_keeps_each_roller_through_a_reload(page):
    roller = open_roller(page)
    tap(page, "Skill 3")
    throw(roller, "1 11")
    choose(page, "Challenge Dice")
    throw(roller, "2 2 5 3")
    expect_all_saved(page)
    page.reload()
    expect_shown(page, "Tell the GM: hit for 5 physical stress.")
    choose(page, "Test")
    expect_shown(page, "Tell the GM: passed; 2 Momentum")
    expect_shown(page, "Recent rolls (2)")


def test_the_odds_need_no_javascript(new_context, url):
    page = new_context(base_url=url, java_script_enabled=False).new_page()
    page.goto("achtung-cthulhu/odds/")
    two_dice = page.get_by_role("table", name="2d20: chance to pass", exact=True)
    expect(two_dice.get_by_role("row", name="11 79.8% 34.8%")).to_be_visible()
    expect(page.get_by_role("row", name="Service Revolver 19.7%")).to_be_visible()
    expect(page.get_by_role("img", name="each dying turn")).to_be_visible()
