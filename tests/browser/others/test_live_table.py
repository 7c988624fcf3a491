"""A seat in WebKit and in Firefox, at a desk in Chromium."""

from playwright.sync_api import expect

from tests.browser.controls import choose
from tests.browser.live.steps import GAME, invitation, new_campaign, sit_visitor
from tests.browser.others.test_journeys import lose_health, open_detective
from tests.browser.saving.steps import tap


def test_a_seat_follows_the_desk_and_catches_up(gm, seat_visitor):
    new_campaign(gm, GAME)
    open_detective(seat_visitor)
    name = seat_visitor.find(".tool-head h2").get_attribute("textContent")
    sit_visitor(seat_visitor, invitation(gm), name)
    seat_visitor.wifi.working = False
    seat_visitor.sees("Cut off", ".tool-head")
    lose_health(seat_visitor)
    tap(gm, "Raise Dread")
    seat_visitor.open(f"{GAME}/dread/")
    seat_visitor.wifi.working = True
    seat_visitor.tap("Your sheet")
    seat_visitor.sees("Dread 1", ".live__glance")
    choose(gm, "Campaign")
    expect(gm.get_by_role("region", name="Roster")).to_contain_text("Health 16/19")
