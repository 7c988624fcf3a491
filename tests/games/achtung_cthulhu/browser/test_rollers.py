"""Each Achtung! Cthulhu roller, on a phone, with real dice."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible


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


def enter(scope, faces, heading="Use real dice"):
    fold = scope.locator(".real-dice:visible", has_text=heading).first
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
    fold.get_by_role("textbox").fill(faces)
    fold.get_by_role("textbox").press("Enter")


def tap(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_three_taps_on_the_first_screen_roll_a_test(page):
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


def test_a_correction_reads_the_same_dice_and_mends_the_log(page):
    roller = open_roller(page)
    status = roller.get_by_role("status")
    tap(roller, "Skill 3")
    tap(roller, "Difficulty 2")
    enter(roller, "3 10")
    expect(status).to_contain_text("Passed, 0 Momentum")
    roller.get_by_label("Focus applies").check()
    expect(status).to_contain_text("Passed, 1 Momentum")
    expect(status).to_contain_text("2 successes focus")
    expect(number(roller, "Bought d20s")).to_be_disabled()
    line = "Test, target 11, focus 3, rolled 3, 10: 3 successes against difficulty 2."
    expect(page.locator(".log li")).to_have_text([f"{line} Passed, 1 Momentum."])
    tap(roller, "Clear")
    expect(number(roller, "Bought d20s")).to_be_enabled()


def test_bought_dice_helpers_a_reroll_and_success_at_cost(page):
    roller = open_roller(page)
    status, asks = roller.get_by_role("status"), roller.locator(".roller__asks")
    number(roller, "Bought d20s").fill("2")
    unfold(roller, "More options")
    number(roller, "Helpers").fill("1")
    enter(roller, "11 12 13 20 1")
    expect(status).to_contain_text("Failed, 1 complication")
    expect(status).to_contain_text("helpers' successes do not count")
    expect(number(roller, "Helpers")).to_be_disabled()
    roller.get_by_label("Succeed at a cost").check()
    expect(status).to_contain_text("Passed at a cost, 2 complications")
    number(roller, "Complications bought off").fill("1")
    expect(asks).to_contain_text("pay 3 Momentum, or add 3 Threat; add 2 Threat; 1 complication")
    status.get_by_role("button", name="d20 shows 20").click()
    assert_accessible(page, PHONE_ONLY)
    enter(roller, "5", "Re-roll real dice")
    expect(status).to_contain_text("Passed, 2 Momentum")
    expect(asks).to_contain_text("spend 1 Fortune")
    expect(status.get_by_role("button")).to_have_count(0)


def test_fortune_sets_a_die_and_leaves_none_for_a_reroll(page):
    roller = open_roller(page)
    unfold(roller, "More options")
    roller.get_by_label("Fortune to set a die").check()
    enter(roller, "4 5")
    expect(roller.get_by_role("alert")).to_have_text("Enter 1 number from 1 to 20.")
    enter(roller, "15")
    expect(roller.get_by_role("status")).to_contain_text("Passed, 1 Momentum")
    expect(roller.get_by_role("status").get_by_role("button")).to_have_count(0)
    expect(roller.get_by_label("Fortune to set a die")).to_be_disabled()
    tap(roller, "Clear")
    tap(roller, "Difficulty 0")
    tap(roller, "Pass without rolling")
    expect(roller.get_by_role("status")).to_contain_text("earns no Momentum")


def test_an_opposed_test(page):
    roller = open_roller(page, "opposed")
    status = roller.get_by_role("status")
    expect(roller.get_by_role("button", name="Roll 2d20 against 2d20")).to_be_visible()
    enter(roller, "15 15 1 20")
    expect(roller.locator(".roller__asks")).to_have_text(
        "Tell the GM: the opponent has 1 Momentum; the opponent has 1 complication."
    )
    enter(roller, "5 15 9 11")
    expect(status).to_contain_text("the tie goes to the active side")
    tap(roller.get_by_role("group", name="Opponent", exact=True), "Skill 3")
    expect(status).to_contain_text("The opponent wins by 1 Momentum")
    assert_accessible(page, PHONE_ONLY)
    tap(roller, "Clear")
    roller.get_by_label("Enter successes").check()
    enter(roller, "1 1")
    tap(roller, "Their successes 2")
    expect(status).to_contain_text("Won, 2 Momentum")


def test_a_weapon_card_goes_from_the_shot_to_injuries(page):
    card = open_card(page, "weapons", "Service Revolver")
    card.get_by_role("radio", name="Medium").check()
    card.get_by_role("radio", name="Vicious").check()
    enter(card, "1 5")
    expect(card.get_by_role("status").first).to_contain_text("Hit, 1 Momentum")
    expect(card.get_by_role("radio", name="None")).to_be_disabled()
    number(card, "Bought Challenge Dice").fill("2")
    enter(card, "123456", "for the stress")
    number(card, "Armour").fill("1")
    unfold(card, "stress track")
    number(card, "Track size").fill("12")
    number(card, "Stress so far").fill("8")
    stress = card.get_by_role("status").last
    expect(stress).to_contain_text("6 physical stress, 2 effects, 2 injuries")
    expect(stress).to_contain_text("Vicious adds 2, making 7.")
    expect(stress).to_contain_text("from 8 to 12 of 12")
    expect(card.locator(".roller__asks")).to_contain_text("spend 1 Ammo")
    expect(card.locator(".roller__asks")).to_contain_text("pay 1 Momentum")
    assert_accessible(page, PHONE_ONLY)


def test_your_own_melee_weapon_is_opposed_and_aim_rerolls_free(page):
    roller = open_roller(page, "attack")
    status = roller.get_by_role("status").first
    roller.get_by_role("combobox", name="Weapon", exact=True).select_option(label="Your own")
    roller.get_by_label("Kind").select_option("melee")
    unfold(roller, "Aim")
    roller.get_by_label("Aimed").check()
    enter(roller, "15 16 5 17")
    expect(status).to_contain_text("The defender may inflict")
    status.get_by_role("button", name="d20 shows 15").click()
    enter(roller, "1", "Re-roll real dice")
    expect(status).to_contain_text("Hit, 1 Momentum")
    expect(roller.locator(".roller__asks")).not_to_contain_text("Fortune")


def test_challenge_dice_with_all_nine_effects(page):
    roller = open_roller(page, "challenge-dice")
    unfold(roller, "Effects")
    for effect in ("Area", "Drain", "Intense", "Snare", "Stun", "Vicious"):
        roller.get_by_role("checkbox", name=effect).check()
    for effect, rating in (("Backlash", "2"), ("Persistent", "3"), ("Piercing", "1")):
        number(roller, effect).fill(rating)
    unfold(roller, "Resistance")
    number(roller, "Armour").fill("3")
    enter(roller, "2256")
    status = roller.get_by_role("status")
    expect(status).to_contain_text("7 physical stress, 2 effects, 2 injuries")
    for words in (
        "Piercing ignores 2, leaving 1",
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
    unfold(card, "Counterspell")
    number(card, "Effects on a Counterspell").fill("1")
    enter(card, "1 19")
    expect(card.get_by_role("status").first).to_contain_text("Failed, 1 complication")
    expect(card.get_by_role("status").first).to_contain_text("against difficulty 3")
    expect(number(card, "Complication range")).to_have_value("2")
    number(card, "Your Courage").fill("1")
    number(card, "Bought Morale dice").fill("1")
    enter(card, "256 2", "for the cost")
    expect(card.locator(".roller__asks")).to_contain_text("take 1 mental stress; take 2 Fatigue")
    assert_accessible(page, PHONE_ONLY)


def test_a_dabbler_pushes_a_counterspell_from_the_magic_chapter(page):
    page.goto("achtung-cthulhu/magic/")
    tap(page, "Roll a Counterspell")
    roller = page.locator(".roller")
    roller.get_by_label("Caster").select_option("dabbler")
    number(roller, "Pushed by").fill("2")
    enter(roller, "561")
    expect(roller.get_by_role("status")).to_contain_text("Their spell is 2 harder")
    expect(roller.locator(".roller__asks")).to_contain_text("add 2 Threat")


def test_a_foe_rolls_its_own_ratings_with_threat_and_no_fortune(page, book):
    foe = next(iter(book.games["achtung-cthulhu"].foes.values()))
    card = open_card(page, "foes", foe.name)
    card.get_by_role("radio", name="Test", exact=True).check()
    roller = card.locator(".roller:visible")
    roller.get_by_role("combobox", name="Skill").select_option("fighting")
    target = foe.attributes["agility"] + foe.skills["fighting"]
    number(roller, "Bought d20s").fill("1")
    enter(roller, f"1 {target} {target + 1}")
    expect(roller.locator(".roller__asks")).to_contain_text("spend 1 Threat; gain 2 Threat")
    expect(roller.get_by_role("status").get_by_role("button")).to_have_count(0)


def test_the_odds_need_no_javascript(new_context, url):
    page = new_context(base_url=url, java_script_enabled=False).new_page()
    page.goto("achtung-cthulhu/odds/")
    two_dice = page.get_by_role("table", name="2d20: chance to pass", exact=True)
    expect(two_dice.get_by_role("row", name="11 79.8% 34.8%")).to_be_visible()
    expect(page.get_by_role("row", name="Service Revolver 19.7%")).to_be_visible()
    expect(page.get_by_role("img", name="each dying turn")).to_be_visible()
