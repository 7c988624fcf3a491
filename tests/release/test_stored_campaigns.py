"""Sheets and campaigns of format 2, just as the product wrote them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns.steps import LIST, expect_open
from tests.browser.controls import choose, expect_shown
from tests.browser.saving.steps import CHARACTERS, DESK, PLANT, expect_all_saved, saved_names, tap
from tests.support import SAMPLES

FROZEN = SAMPLES / "format-2"


def expect_campaign(page, dread):
    page.goto(DESK)
    expect_open(page, "Zoë's table", dread)
    expect(page.locator(".track__value")).to_have_text("2 / 5")
    choose(page, "Story")
    expect_shown(page, "Forty granite angels")
    choose(page, "Campaign")
    for words in ("Bridget Tolan", "Odessa Pruitt", "Earlier evenings (1)", "The past (1)"):
        expect_shown(page, words)


def expect_waiting_shot(page):
    page.goto(CHARACTERS)
    saved_names(page).click()
    page.get_by_role("button", name="Shoot Not yet applied").click()
    expect(page.locator(".magazine")).to_contain_text("5/6")
    tap(page, "Apply")
    expect_shown(page, "The enemy takes")
    expect(page.locator(".magazine")).to_contain_text("5/6")


def test_the_database_opens_and_its_journal_is_finished(page):
    """It was closed on Raise Dread, which had reached only the journal."""
    stored = [
        json.loads((FROZEN / f"{name}.json").read_bytes()) for name in ("database", "journal")
    ]
    page.goto("safety/")
    page.evaluate(PLANT, stored)
    expect_campaign(page, dread=7)
    expect_all_saved(page)
    expect_waiting_shot(page)


@pytest.mark.parametrize(
    ("file", "field"), [("backup.json", "Restore a backup"), ("campaign.json", "Import")]
)
def test_a_file_opens(page, file, field):
    page.goto(LIST)
    page.get_by_label(field).set_input_files(FROZEN / file)
    expect_shown(page, "Zoë's table")
    expect_campaign(page, dread=6)
    if file == "backup.json":
        expect_waiting_shot(page)
