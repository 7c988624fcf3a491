"""Sitting down at a live table, and staying there."""

import pytest
from playwright.sync_api import expect

from tests.browser.fixtures import WIFI_HOST
from tests.browser.live.steps import (
    expect_glance,
    expect_seated,
    invitation,
    new_campaign,
    table_panel,
)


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
