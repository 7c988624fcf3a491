"""One whole evening on two phones: a player's sheet and the GM's desk."""

from playwright.sync_api import expect

from tests.browser.controls import choose, enter, expect_shown, expect_uncovered, unfold
from tests.browser.saving.steps import expect_all_saved, tap
from tests.games.achtung_cthulhu.browser.steps import (
    AGENTS,
    DESK,
    add,
    close_figure,
    describe_hit,
    expect_agent,
    expect_pools,
    figure,
    open_figure,
    press,
    rate,
    take_hit,
    throw,
    tick,
)


def test_from_creation_through_a_fight_to_the_end_of_the_mission(page, other_phone):
    gm = other_phone
    build_an_agent(page)
    set_the_scene(gm)
    sneak_in(page, gm)
    open_fire(page, gm)
    take_fire(page, gm)
    for phone in (page, gm):
        expect_all_saved(phone)
        phone.reload()
    go_down_and_get_up(page, gm)
    go_home(page, gm)


def build_an_agent(page):
    page.goto(AGENTS)
    tap(page, "New agent")
    choose(page, "Soldier")
    choose(page, "Police")
    tap(page, "On to Attributes")
    rate(page, Coordination=10, Brawn=11, Agility=9, Insight=8, Will=7, Reason=6)
    rate(page, Coordination=11)  # Brawn takes the 10 in exchange.
    tap(page, "On to Skills")
    rate(page, Fighting=4, Resilience=3, Athletics=3, Observation=2, Stealth=2, Medicine=1)
    expect_shown(page, "To place: 1 1")
    rate(page, Survival=1, Tactics=1)
    tap(page, "On to Focuses")
    for focus in ("Long Guns", "Blades", "Sprinting", "Forced Marches"):
        tick(page, focus)
    tap(page, "On to Talents")
    tick(page, "Deep Pockets")
    tap(page, "On to Magic")
    tap(page, "On to Kit")
    for item in ("Service Rifle", "Cosh", "Helmet and Battledress"):
        tick(page, item)
    expect(page.locator(".builder-bar p")).to_have_text("Stress 13 Armour 1 Courage 0")
    tap(page, "On to Identity")
    page.get_by_label("Nationality").fill("Polish")
    tap(page, "Roll a name")
    page.get_by_role("textbox", name="Name", exact=True).fill("Wanda Sroka")
    tap(page, "On to Truths")
    tap(page, "Use Soldier, Police, Speaks Polish, Polish")
    expect(page.locator(".step .problem, .step:not([data-done])")).to_have_count(0)
    tap(page, "Open the sheet")
    expect_agent(page, "0/13", injuries=0, fortune=3, ammo=5)


def set_the_scene(gm):
    gm.goto(DESK)
    enter(gm, "Players", 2)
    gm.get_by_label("Agent 1").fill("Wanda")
    press(gm, "Start with 4")
    choose(gm, "Spend")
    unfold(gm, "Gain Threat")
    tap(gm, "Perilous scene +2")
    choose(gm, "Scene")
    add(gm, "truth", "Sea fog")
    add(gm, "zone", "The quay")
    choose(gm, "Fight")
    gm.get_by_label("Foe", exact=True).select_option("garrison-sentry")
    enter(gm, "How many", 2)
    gm.get_by_label("In zone").select_option(label="The quay")
    tap(gm, "Reinforce for 2 Threat")
    expect_pools(gm, momentum=0, threat=4)
    expect(figure(gm, "Garrison Sentry 2")).to_contain_text("Stress 0/5 · Injuries 0/1")


def sneak_in(page, gm):
    press(page, "Agility 9")
    press(page, "Stealth 2")
    expect(page.locator(".roller__odds:visible")).to_contain_text("Target11")
    throw(page, "1 11")
    expect_shown(page, "Tell the GM: passed; 2 Momentum to spend or bank.")
    press(page, "Apply")
    tap(gm, "Raise Momentum")
    tap(gm, "Raise Momentum")
    choose(gm, "Spend")
    unfold(gm, "Spend Momentum")
    tap(gm, "Buy d20s Costs 3, for 2 dice")
    expect_pools(gm, momentum=0, threat=5)


def open_fire(page, gm):
    tap(page, "New round")
    choose(page, "Attack")
    press(page, "Service Rifle")
    expect_uncovered(page.get_by_role("button", name="Roll 2d20"))
    page.get_by_role("checkbox", name="Vicious").check()
    unfold(page, "More options")
    page.get_by_role("checkbox", name="Fortune").check()
    throw(page, "16")
    expect_uncovered(page.get_by_role("button", name="Roll stress"))
    throw(page, "2 1 3 5")
    expect_shown(page, "Tell the GM: hit for 5 physical stress, 1 effect with Piercing 1;")
    press(page, "Apply")
    expect_agent(page, "0/13", injuries=0, fortune=2, ammo=4)

    choose(gm, "Fight")
    sentry = open_figure(gm, "Garrison Sentry 1", "Hit")
    describe_hit(sentry, 5, effects=1)
    tick(sentry, "Piercing")
    expect_shown(sentry, "5 physical stress, 1 effect, 2 injuries")
    tap(sentry, "Take the hit")
    expect(figure(gm, "Garrison Sentry 1")).to_contain_text("Defeated")
    tick(gm, "Wanda Acted")
    expect_shown(gm, "A foe goes next.")


def take_fire(page, gm):
    sentry = open_figure(gm, "Garrison Sentry 2", "Roll")
    expect(sentry.locator(".roller__odds")).to_contain_text("Target10")
    throw(sentry, "4 10")
    throw(sentry, "2 2 2 6")
    expect_shown(sentry, "Tell the player: hit for 7 physical stress, 1 effect with Piercing 1.")
    tap(sentry, "Apply to the desk")
    expect_pools(gm, momentum=0, threat=6)

    choose(page, "Harm")
    enter(page, "Cover", 2)
    describe_hit(page, 7, effects=1)
    tick(page, "Piercing")
    unfold(page, "The working")
    expect_shown(page, "Resistance is 3: Armour 1 + Cover 2.")
    expect_shown(page, "7 less 2 leaves 5 stress.")
    tap(page, "Take the hit")


def go_down_and_get_up(page, gm):
    expect_agent(page, "5/13", injuries=1, fortune=2, ammo=4)
    expect_shown(page, "Complications on 19–20")
    expect_pools(gm, momentum=0, threat=6)
    expect_shown(gm, "An agent goes next.")

    take_hit(page, 11)
    expect_agent(page, "13/13", injuries=3, fortune=2, ammo=4)
    expect(page.get_by_role("button", name="Dying roll: 1 CD")).to_be_in_viewport()
    throw(page, "6")
    throw(page, "5 1")
    expect(page.get_by_role("button", name="Dying roll: 3 CD")).to_be_visible()
    expect(page.get_by_role("button", name="Avoid Defeat")).to_be_disabled()

    choose(open_figure(gm, "Wanda"), "Dying")
    enter(gm, "Dying turn", 2)
    close_figure(gm)
    tap(gm, "New round")
    tick(gm, "Wanda Acted")
    expect_shown(gm, "Rolls 3 CD as the next turn ends")
    tap(gm, "Stabilised")

    tap(page, "New round")
    tap(page, "Avoid Defeat")
    expect_shown(page, "your next injury defeats you")
    choose(page, "Test")
    press(page, "Catch Breath")
    throw(page, "1 18")
    expect_shown(page, "1 complication.")
    enter(page, "Momentum spent, each to remove 1 more stress", 1)
    press(page, "Apply")
    expect_agent(page, "9/13", injuries=3, fortune=1, ammo=4)


def go_home(page, gm):
    choose(page, "Harm")
    tick(page, "Injury 1 Treated")
    expect_shown(page, "Complications on 18–20")
    tap(page, "New scene")
    expect_agent(page, "0/13", injuries=3, fortune=1, ammo=4)
    expect(page.get_by_role("spinbutton", name="Cover")).to_have_value("0")
    tap(page, "New mission")
    expect_agent(page, "0/13", injuries=2, fortune=3, ammo=5)
    tap(page, "Undo: New mission")
    expect_agent(page, "0/13", injuries=3, fortune=1, ammo=4)

    choose(gm, "Scene")
    tap(gm, "New scene")
    expect(gm.locator(".gm-figure")).to_have_count(2)
    expect_pools(gm, momentum=0, threat=6)
    tap(gm, "End the mission")
    expect_pools(gm, momentum=0, threat=0)
    choose(gm, "Fight")
    expect(gm.get_by_label("Agent 1")).to_have_value("Wanda")
