"""Comolli's Shed, from Share and Share Alike, on a desk and two phones."""

from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, double_tap, enter, expect_shown, give_faces, unfold
from tests.browser.live.steps import expect_glance, expect_headline, invitation, sit, table_panel
from tests.browser.saving.steps import CHARACTERS, DESK, tap
from tests.games.eldritch_world.browser.steps import (
    adjust,
    expect_dread,
    expect_vitals,
    open_move,
    throw,
)

THERAPIST = """
format: 1
game: eldritch-world
name: Dr Weiss
profession: therapist
skills: { strength: -1, agility: 1, wits: 0, will: 2 }
moves: [look-at-me, a-lucid-interval]
"""


def set_the_scene(gm):
    """Gives the invitation."""
    gm.goto(f"{DESK}#adventure=share-and-share-alike")
    gm.get_by_role("checkbox", name="Come to the shed").check()
    return invitation(gm)


def bring_in_the_quarrymen(gm):
    """For two Actors, they have Threat 4 and endure 5 wounds."""
    tap(gm, "Go to Comolli's Shed")
    tap(gm, "Open the pool")
    tap(gm, "Open the pool at 7")
    choose(gm, "Conflict")
    tap(gm, "Introduce for 1 Dread")


def test_a_scene_is_played_with_no_number_read_aloud(gm, new_phone):
    link = set_the_scene(gm)
    bridget, doctor = (sit(new_phone(), link, name) for name in ("Bridget", "Dr Odessa"))

    throw(bridget, "Keep It Together", "1 1")
    gm.get_by_text("Your notes").scroll_into_view_if_needed()
    tap(gm, "Answer a 6-")
    expect(gm.get_by_role("region", name="Bridget Tolan's roll")).to_be_in_viewport()
    unfold(gm, "Give another Terror")
    choose(gm, "3")
    expect_shown(bridget, "You: lose 3 Sanity.")
    tap(bridget, "Apply")

    bring_in_the_quarrymen(gm)
    expect_glance(bridget, "Threat 4")
    expect(table_panel(doctor)).to_contain_text("The enemy: unhurt")
    choose(gm, "Its name")
    expect(table_panel(doctor)).to_contain_text("Quarryman ×2: unhurt")
    tap(doctor, "Hide the table")

    choose(gm, "Dread")
    tap(gm, "−2 for 2")
    expect_shown(bridget, "Your next roll has −2 for Dread.")
    throw(bridget, "Fight", "3 4")
    expect_shown(bridget, "Apply without the Keeper")
    choose(gm, "Deal Damage")
    expect_shown(bridget, "In place of the result: Deal Damage.")
    double_tap(gm.get_by_role("button", name="Escalate", exact=True))
    expect_shown(bridget, "You: take 5 damage.")
    assert_accessible(gm, PHONE_ONLY)
    tap(bridget, "Apply")
    expect_dread(gm, 3)
    expect(gm.get_by_role("region", name="Investigators")).to_contain_text("Health 16/21")

    bridget.wifi.working = False
    throw(bridget, "Shoot", "6 6")
    tap(bridget, "Apply")
    expect_headline(bridget, "pending")
    bridget.wifi.working = True
    choose(gm, "Conflict")
    expect(gm.locator(".track__value")).to_have_text("5 / 5")
    unfold(gm, "Send a loss")
    enter(gm, "Base loss", 3)
    tap(gm, "Send a loss of 3")
    bridget.reload()
    expect_shown(bridget, "From the Keeper: lose 3 Health.")
    assert_accessible(bridget, PHONE_ONLY)
    tap(bridget, "Apply")

    expect(doctor.get_by_role("button", name="New Scene")).to_have_count(0)
    tap(gm, "End the Conflict")
    throw(doctor, "First Aid", "6 6")
    tap(doctor, "Apply")
    tap(doctor, "Bridget Tolan")
    expect_shown(bridget, "First Aid: regain 5 Health")
    tap(bridget, "Apply")
    expect_vitals(bridget, "18/21", "18/21")

    choose(gm, "Dread")
    tap(gm, "End the Act")
    for phone in (bridget, doctor):
        expect_shown(phone, "The Keeper has ended the Act.")
        tap(phone, "Begin Act 2")
        expect(phone.get_by_text("The Keeper has ended")).to_have_count(0)
    tap(gm, "End the Chapter")
    expect_shown(bridget, "Begin Chapter 2")
    expect(bridget.get_by_text("Begin Act 3")).to_have_count(0)


def test_a_re_roll_and_a_save_reach_an_ally(gm, new_phone, tmp_path):
    link, file = set_the_scene(gm), tmp_path / "therapist.yml"
    file.write_text(THERAPIST)
    therapist = new_phone()
    therapist.goto(CHARACTERS)
    therapist.get_by_label("Import").set_input_files(file)
    expect_vitals(therapist, "20/20", "22/22")
    sit(therapist, link, "Dr Weiss")
    bridget = sit(new_phone(), link, "Bridget")

    def use(move):
        open_move(therapist, move)
        tap(therapist, "Use it")
        tap(therapist, "Bridget Tolan")

    throw(bridget, "Keep It Together", "1 1")
    use("Look at Me")
    unfold(bridget, "Re-roll real dice")
    assert_accessible(bridget, PHONE_ONLY)
    give_faces(bridget, 6, 5)
    expect_shown(bridget, "Dr Weiss's Look at Me re-rolled 1 + 1.")
    tap(bridget, "Apply")

    use("A Lucid Interval")
    expect_shown(bridget, "you will stop at 1 Sanity instead of 0.")
    adjust(bridget, "Lose", 30, "Sanity")
    expect_vitals(bridget, "21/21", "1/21")
    expect_vitals(therapist, "20/20", "18/22")
