import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import (
    choose,
    double_tap,
    enter,
    expect_shown,
    expect_uncovered,
    unfold,
)
from tests.browser.saving.steps import DESK, tap
from tests.games.eldritch_world.browser.steps import (
    add_enemy,
    expect_dread,
    expect_offer,
    expect_told,
    wound,
)
from tests.support import SAMPLES


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def generate(page):
    page.goto("eldritch-world/generators/mystery/")
    link = page.get_by_role("link", name="Open on the desk")
    address = link.get_attribute("href")
    link.click()
    return address


def restore_sample(page):
    page.goto(DESK)
    page.get_by_label("Restore a backup").set_input_files(SAMPLES / "saved/keepers-desk-1.json")
    expect_dread(page, 3)


def test_a_generated_mystery_loads_hidden_and_only_once(page):
    address = generate(page)
    expect_shown(page, "Clues (0 of")
    expect(page.get_by_role("checkbox")).to_have_count(0)
    tap(page, "Open the pool")
    tap(page, "Open the pool at 8")
    tap(page, "Tick a listed Clue")
    unfold(page, "Clues (")
    page.get_by_role("checkbox").first.check()
    page.goto(address)
    page.wait_for_url(f"**/{DESK}")
    expect_shown(page, "Clues (1 of")
    expect_dread(page, 9)
    choose(page, "Conflict")
    expect(page.locator("optgroup[label='In this mystery'] option")).not_to_have_count(0)


def test_a_mystery_in_play_is_replaced_only_on_request(page):
    restore_sample(page)
    address = generate(page)
    expect_shown(page, "you have one on the desk")
    assert_accessible(page, PHONE_ONLY)
    tap(page, "Keep mine")
    choose(page, "Story")
    expect_shown(page, "Clues (1 of 2 found)")
    page.goto(address)
    tap(page, "Add only its Clues")
    clues = page.locator("summary", has_text="Clues (")
    expect(clues).not_to_contain_text("of 2 found")
    merged = clues.text_content()
    page.goto(address)
    tap(page, "Replace mine")
    expect_shown(page, "Clues (0 of")
    tap(page, "Undo: Replace the mystery")
    page.goto(address[: address.index("&v=")])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    expect(clues).to_have_text(merged)


def test_an_enemy_of_ones_own_is_priced_forced_and_kept(page):
    page.goto(DESK)
    tap(page, "Open the pool at 8")
    choose(page, "Conflict")
    add_enemy(page, "One of your own")
    page.get_by_label("Name of the monster").fill("The <i>Tenant</i>")
    enter(page, "Its Threat", 9)
    enter(page, "Its Terror", 10)
    tap(page, "Keep this enemy")
    expect_shown(page, "The pool is 1 short")
    tap(page, "They force the fight: pay 8")
    expect_dread(page, 0)
    add_enemy(page, "Common Thugs: you set its figures")
    enter(page, "Its Threat", 7)
    expect_shown(page, "Threat 5, Terror 0")
    tap(page, "Free, by a monster's Move")
    expect_told(page, 10, 11)
    wound(page, 10)
    tap(page, "End the Conflict")
    add_enemy(page, "The <i>Tenant</i>: cost 8")
    expect_offer(page, 8, 10, 8)
    choose(page, "Dread")
    tap(page, "End the Chapter")
    choose(page, "Conflict")
    add_enemy(page, "The <i>Tenant</i>: cost 9")


@pytest.mark.sweep
def test_every_part_of_a_format_1_desk_is_accessible(page):
    restore_sample(page)
    for part in ("Dread", "Story", "Campaign", "Conflict"):
        choose(page, part)
        page.evaluate("document.querySelectorAll('.panels details').forEach((d) => d.open = true)")
        assert_accessible(page, PHONE_ONLY)
    assert_accessible(page)


def test_double_taps_and_the_end_of_the_chapter(page):
    restore_sample(page)
    expect_told(page, 6, 9)
    wound(page, 2)
    double_tap(button(page, "End the Conflict"))
    expect_shown(page, "Returns at Threat 5")
    choose(page, "Dread")
    double_tap(button(page, "End the Act"))
    expect_shown(page, "Act 3 · Scene 1")
    double_tap(button(page, "Raise Dread"))
    expect_dread(page, 5)
    double_tap(button(page, "End the Chapter"))
    expect_shown(page, "Chapter 2 opens")
    expect_uncovered(button(page, "Open the pool at 10"))
    choose(page, "Story")
    expect_shown(page, "Clues (0 of 0 found)")
    choose(page, "Campaign")
    unfold(page, "The past (1)")
    unfold(page, "Shoggoth")
    expect_shown(page, "The verger buys meat for twelve.")


def test_a_loss_is_escalated_once_and_each_track_has_its_own_figure(page):
    restore_sample(page)
    unfold(page, "Escalate")
    enter(page, "Their Health now", 8)
    expect_shown(page, "at most 1 Dread")
    choose(page, "Sanity")
    expect(page.get_by_role("spinbutton", name="Their Sanity now")).to_have_value("20")
    double_tap(button(page, "Escalate to 10"))
    page.reload()
    expect_shown(page, "Escalate by 1, so they lose 10 Sanity")
    expect(button(page, "Escalate to 10")).to_have_count(0)
    expect_dread(page, 2)


def test_a_latecomers_price_leads_to_its_ruling(page):
    page.goto(DESK)
    tap(page, "Open the pool at 8")
    choose(page, "Conflict")
    add_enemy(page, "Ghoul: cost 6")
    tap(page, "Introduce for 6 Dread")
    add_enemy(page, "Shoggoth: cost 8")
    expect_offer(page, 9, 10, 3)
    page.get_by_role("link", name="Joining a fight late").click()
    expect(page.locator(":target")).to_contain_text("what it adds to the group's cost")


def test_dread_stays_in_view_and_a_laptop_gets_columns(page):
    page.set_viewport_size({"width": 320, "height": 568})
    restore_sample(page)
    unfold(page, "Escalate")
    page.get_by_label("Add an enemy").scroll_into_view_if_needed()
    expect_uncovered(button(page, "Raise Dread"))
    pinned = [page.locator(bar).bounding_box()["height"] for bar in (".tool-head", ".dock")]
    assert sum(pinned) <= 568 / 4
    page.set_viewport_size({"width": 1366, "height": 800})
    page.evaluate("scrollTo(0, 0)")
    for name in ("Raise Dread", "Build Dread +1", "End the Conflict"):
        expect_uncovered(button(page, name))
    expect_uncovered(page.locator("summary", has_text="Clues ("))
