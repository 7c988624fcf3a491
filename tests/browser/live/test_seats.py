"""Sitting down at a live table, and staying there."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.controls import choose, expect_shown, expect_uncovered
from tests.browser.fixtures import WIFI_HOST
from tests.browser.live.steps import (
    expect_glance,
    expect_seated,
    hide_panel,
    invitation,
    new_campaign,
    offer,
    sit,
    table_panel,
)
from tests.browser.saving.steps import CHARACTERS, downloaded, from_menu, tap
from tests.browser.saving.steps import choose as choose_file
from tests.games.eldritch_world.browser.steps import adjust, open_move
from tests.support import SAMPLES

DETECTIVE = SAMPLES / "characters/detective.yml"


@pytest.mark.parametrize(
    ("game", "pool"), [("eldritch-world", "Dread"), ("achtung-cthulhu", "Momentum")]
)
def test_a_player_is_seated_in_one_tap_and_sees_the_pool_move(gm, new_phone, laptop, game, pool):
    new_campaign(gm, game)
    gm.get_by_role("button", name="Open the table").click()
    link = gm.get_by_label("Invitation link").input_value()
    assert link.startswith(f"http://{WIFI_HOST}:{laptop.port}/{game}/table/#join=1.")
    gm.get_by_role("button", name=f"Raise {pool}", exact=True).click()

    phone = new_phone()
    phone.goto(invitation(gm))
    assert not phone.evaluate("isSecureContext")
    expect(phone.get_by_role("heading", name="Tuesdays")).to_be_visible()
    expect(phone.get_by_text(f"{pool} 1", exact=True)).to_be_visible()
    ready = phone.get_by_role("region", name="Ready to play").get_by_role("button").first
    name = ready.locator("strong").inner_text()
    ready.click()
    expect_seated(phone)
    expect(table_panel(gm).get_by_role("region", name="Seats")).to_contain_text(f"{name}Connected")

    phone.reload()
    gm.get_by_role("button", name=f"Raise {pool}", exact=True).click()
    expect_glance(phone, f"{pool} 2")
    expect(table_panel(phone)).to_contain_text(f"{name} joins")


def test_an_own_character_keeps_its_notes_and_its_room_to_roll(gm, new_phone, link):
    phone = new_phone(viewport={"width": 360, "height": 640})
    phone.goto(CHARACTERS)
    choose_file(phone, DETECTIVE.read_bytes() + b"\nnotes: I took the key.\n")
    open_move(phone, "Flee")
    roll = phone.get_by_role("button", name="Roll", exact=True)
    alone, name = roll.bounding_box(), phone.locator(".tool-head h2").text_content()
    phone.goto(link)
    offer(phone, name).wait_for()
    assert_accessible(phone)
    sit(phone, link, name)
    assert roll.bounding_box()["y"] <= alone["y"]
    expect_uncovered(roll)
    table_panel(phone)
    assert_accessible(phone)

    table_panel(gm).get_by_role("img", name="QR code").wait_for()
    assert_accessible(gm)
    hide_panel(gm)
    choose(gm, "Campaign")
    tap(gm, f"Share {name}")
    copy = downloaded(gm, "Save as a file")
    assert (copy["name"], copy["notes"]) == (name, "")
    assert downloaded(phone, "Export")["notes"] == "I took the key."


def test_a_new_phone_takes_over_a_character_as_it_stands(gm, phone, new_phone, link):
    adjust(phone, "Lose", 3, "Health")
    health = phone.locator(".vitals__track").first.text_content()
    choose(gm, "Campaign")
    expect(gm.get_by_role("region", name="Roster")).to_contain_text(health)

    new = new_phone()
    new.goto(link)
    expect(offer(new, phone.plays)).to_contain_text("Taken")
    expect(new.get_by_label("Ready to play")).not_to_contain_text(phone.plays)
    offer(new, phone.plays).click()
    tap(new, "Play on this device")
    expect_seated(new)
    expect(new.locator(".vitals__track").first).to_have_text(health)
    expect(phone.get_by_role("alert")).to_contain_text("taken over on another device")

    from_menu(new, "Leave the table")
    expect(gm.get_by_role("button", name="Live table: 0 seated")).to_be_visible()
    sit(new, link, phone.plays)
    tap(gm, f"Remove {phone.plays}")
    expect(new.get_by_role("alert")).to_contain_text("This seat was removed")


def test_a_new_invitation_locks_out_the_old_and_closing_tells_the_seats(gm, phone, new_phone, link):
    table_panel(gm)
    tap(gm, "New invitation")
    tap(gm, "Make a new one")
    expect(phone.get_by_role("alert")).to_contain_text("new invitation")
    tap(gm, "Raise Dread")
    stranger = new_phone()
    stranger.goto(link)
    expect(stranger.get_by_role("alert")).to_contain_text("replaced this invitation")
    expect_glance(phone, "Dread 0")

    phone.goto(invitation(gm))
    expect(offer(phone, phone.plays)).to_contain_text("Your seat")
    offer(phone, phone.plays).click()
    expect_glance(phone, "Dread 1")
    table_panel(gm)
    tap(gm, f"Unseat {phone.plays}")
    tap(gm, "Remove the seat")
    expect_shown(phone, "This seat was removed")

    sit(phone, invitation(gm), phone.plays)
    table_panel(gm)
    tap(gm, "Close the table")
    tap(gm, "Close it")
    expect_shown(phone, "The GM has closed the table")
    tap(phone, "OK")
    expect(phone.locator(".live__glance")).to_have_count(0)
    expect(gm.get_by_role("button", name="Open the table")).to_be_visible()
