"""A seat learns that its table has ended, however that came about."""

from playwright.sync_api import expect

from tests.browser.controls import expect_shown
from tests.browser.live.steps import expect_headline, expect_seated, table_panel
from tests.browser.saving.steps import expect_all_saved, from_menu, tap

CLOSED = "The GM has closed the table"


def test_deleting_or_archiving_a_campaign_closes_its_table_until_that_is_undone(gm, phone):
    for action in ("Delete", "Archive"):
        from_menu(gm, action)
        expect_shown(phone, CLOSED)
        gm.get_by_role("button", name="Undo").click()
        gm.get_by_role("link", name="Tuesdays").click()
        expect_seated(phone)


def test_a_table_that_is_closed_while_cut_off_says_so_later_through_an_empty_relay(
    gm, phone, laptop
):
    gm.wifi.working = phone.wifi.working = False
    expect_headline(phone, "Cut off")
    table_panel(gm)
    tap(gm, "Close the table")
    tap(gm, "Close it")
    expect_all_saved(gm)
    laptop.stop()
    laptop.start()
    gm.reload()
    gm.wifi.working = phone.wifi.working = True
    expect_shown(phone, CLOSED)
    expect(phone.locator(".live__glance")).to_have_count(0)

    phone.wifi.working = False
    phone.reload()
    expect(phone.get_by_role("alert")).to_contain_text(CLOSED)
