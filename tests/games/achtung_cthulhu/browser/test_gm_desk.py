"""The GM's desk, beyond one evening's path."""

from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, double_tap, enter, expect_shown, unfold
from tests.browser.saving.steps import expect_all_saved, tap
from tests.games.achtung_cthulhu.browser.steps import (
    DESK,
    add,
    close_figure,
    describe_hit,
    expect_pools,
    figure,
    open_figure,
    press,
    start_fight,
    throw,
    tick,
)


def start(page):
    page.goto(DESK)
    press(page, "Start with 8")


def send_mission(page):
    page.goto("achtung-cthulhu/generators/mission/")
    press(page.locator("[data-tool]"), "Roll")
    page.get_by_role("link", name="Open on the desk").click()


def test_a_generated_mission_loads_but_never_replaces_one_unasked(page):
    send_mission(page)
    briefing = page.locator("details", has_text="The mission: ")
    expect(briefing.locator("dt").first).to_have_text("Operation")
    first = briefing.text_content()
    expect_all_saved(page)
    send_mission(page)
    expect_shown(page, "you have one on the desk")
    choose(page, "Story")
    expect(briefing).to_have_text(first)
    tap(page, "Replace mine")
    expect(briefing).not_to_have_text(first)
    tap(page, "Undo: Replace the mission")
    expect(briefing).to_have_text(first)
    page.goto(f"{DESK}#generator=mission&operation=99&v=1")
    expect_shown(page, "Your desk is unchanged.")


def test_each_payer_draws_on_the_right_pool(page):
    start(page)
    page.get_by_role("button", name="Raise Momentum").click(click_count=7)
    choose(page, "Spend")
    expect_pools(page, momentum=6, threat=8)
    unfold(page, "Spend Momentum")
    for payer, pools in [("The pool", (3, 8)), ("Add Threat", (3, 11)), ("An NPC", (3, 8))]:
        choose(page, payer)
        tap(page, "Disarm Costs 3, two-handed")
        expect_pools(page, *pools)
    unfold(page, "Spend Threat")
    enter(page, "Cost that you name", 7)
    press(page, "Hazard or Narrative Turn")
    expect_shown(page, "Hazard or Narrative Turn: Threat 8 to 1")
    expect(page.get_by_role("button", name="Create or Change a Truth")).to_be_disabled()
    unfold(page, "Gain Threat")
    assert_accessible(page)


def write_foe(page, name):
    page.get_by_label("Foe", exact=True).select_option("")
    page.get_by_label("Name of the foe").fill(name)


def test_a_home_made_foe_rolls_suffers_and_outlasts_the_scene(page):
    name = "Sumpfgeist" * 6
    start(page)
    choose(page, "Scene")
    add(page, "zone", name)
    assert_accessible(page, PHONE_ONLY)
    choose(page, "Fight")
    enter(page, "How many", 4)
    write_foe(page, name)
    expect(page.get_by_role("spinbutton", name="Injuries to defeat")).to_have_value("1")
    choose(page, "Lieutenant")
    enter(page, "Armour", 1)
    page.get_by_label("Add a weapon").select_option(label="Cosh")
    assert_accessible(page, PHONE_ONLY)
    tap(page, "Keep this foe")
    expect(page.get_by_role("spinbutton", name="How many")).to_have_value("1")
    tap(page, "Place in the scene")

    wight = open_figure(page, name, "Roll")
    choose(wight, "Agent 2")
    throw(wight, "8 9")
    enter(wight, "Their successes", 2)
    expect_shown(wight, "a miss")
    enter(wight, "Their successes", 1)
    throw(wight, "5 3 3")
    assert_accessible(page, PHONE_ONLY)
    tap(wight, "Apply to the desk")

    # The next victim inherits nothing from the last.
    throw(open_figure(page, name, "Roll"), "8 9")
    expect(wight.get_by_role("spinbutton", name="Their successes")).to_have_value("")
    expect(wight.get_by_role("radio", name="Agent 2")).not_to_be_checked()
    tap(wight, "Drop the roll")

    choose(wight, "Hit")
    describe_hit(wight, 3, effects=1)
    tick(wight, "Persistent")
    enter(wight, "Persistent rating", 3)
    tap(wight, "Take the hit")
    throw(figure(page, name), "2 2 2", "for Persistent")
    expect(figure(page, name)).to_contain_text("Stress 7/8 · Injuries 1/2")
    assert_accessible(page, PHONE_ONLY)
    assert_accessible(open_figure(page, name, "Adjust").page, PHONE_ONLY)
    close_figure(page)
    choose(page, "Scene")
    tap(page, "New scene")
    choose(page, "Fight")
    expect(page.get_by_label("Foe", exact=True)).to_contain_text(name)


def test_a_casters_roll_waits_through_another_figure_a_reload_and_undo(page):
    start(page)
    write_foe(page, "Hedge Witch")
    page.locator(".form > details > summary", has_text="More").click()
    choose(page, "Traditional")
    page.get_by_label("Add a spell").select_option(label="Borrowed Fog")
    tap(page, "New spell")
    page.get_by_label("Name of the spell").fill("My spell")
    tap(page, "Keep this foe")
    tap(page, "Place in the scene")

    witch = open_figure(page, "Hedge Witch", "Roll")
    expect(witch.get_by_role("group", name="What to roll").locator("label")).to_have_text(
        ["Borrowed Fog", "My spell", "Test", "Counterspell"]
    )
    throw(witch, "8 15")
    throw(witch, "2 1")
    close_figure(page)
    open_figure(page, "Agent 1")
    close_figure(page)
    expect_all_saved(page)
    page.reload()
    tap(page, "Hedge Witch: Roll waiting")
    tap(witch, "Apply to the desk")
    expect(figure(page, "Hedge Witch")).to_contain_text("Stress 3/8")
    press(page, "Undo: Apply")
    expect(figure(page, "Hedge Witch")).to_contain_text("Stress 0/8")
    tap(page, "Hedge Witch: Roll waiting")
    tap(witch, "Apply to the desk")

    choose(open_figure(page, "Hedge Witch", "Roll"), "Counterspell")
    press(witch, "Roll ")
    tap(witch, "Apply to the desk")
    expect(figure(page, "Hedge Witch")).to_contain_text("No casting on its next turn")


def test_a_double_tap_skips_no_round_and_no_dying_turn(page):
    start_fight(page, sentries=1)
    choose(open_figure(page, "Agent 1"), "Dying")
    close_figure(page)
    double_tap(page.get_by_role("checkbox", name="Agent 1 Acted"))
    expect_shown(page, "Rolls 2 CD as the next turn ends")
    double_tap(page.get_by_role("button", name="New round"))
    expect_shown(page, "Scene 1 · Round 2")
    choose(open_figure(page, "Agent 1"), "Dead")
    close_figure(page)
    expect(figure(page, "Agent 1")).to_have_text("Agent 1 Dead")


def test_a_packs_foe_is_placed_and_no_house_rule_is_offered_without_house_content(pack_phone):
    pack_phone.goto(DESK)
    tap(pack_phone, "Place in the scene")
    rat = open_figure(pack_phone, "Dock Rat")
    expect(rat).to_contain_text("Stress 0/3 · Injuries 0/3")
    expect(rat).not_to_contain_text("Taken unaware")
