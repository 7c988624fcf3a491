"""A browser's storage and links, just as the release wrote them. Never edit these samples."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.controls import choose, expect_shown
from tests.browser.saving.steps import PLANT, downloaded, expect_all_saved, tap
from tests.release.offered import FROZEN

DATABASE, JOURNAL, LINKS = (
    json.loads((FROZEN / f"{name}.json").read_bytes()) for name in ("database", "journal", "links")
)


@pytest.fixture
def old_phone(page):
    """It was closed on a loss of 4 Sanity, which had reached only the journal."""
    page.goto("safety/")
    page.evaluate(PLANT, [DATABASE, JOURNAL])
    return page


def stored(kind):
    (value,) = (each["value"] for key, each in DATABASE["records"].items() if key.startswith(kind))
    return value


def within(found, wanted):
    """What was found, less the keys that have been added since."""
    if isinstance(wanted, dict):
        return {key: within(found[key], each) for key, each in wanted.items()}
    if isinstance(wanted, list):
        return [within(*pair) for pair in zip(found, wanted, strict=True)]
    return found


def test_characters_open_whole_and_the_journal_is_finished(old_phone):
    old_phone.goto(LINKS["sheet"])
    expect(old_phone.locator(".vitals__track")).to_have_text(["Health 16/19", "Sanity 19/23"])
    expect_all_saved(old_phone)
    wanted = stored("eldritch-world/character") | {"sanity": 19}
    assert downloaded(old_phone, "Export").items() >= wanted.items()
    old_phone.goto("achtung-cthulhu/characters/")
    old_phone.get_by_role("link", name="Oona Tregarthen").click()
    wanted = stored("achtung-cthulhu/character")
    assert within(downloaded(old_phone, "Export"), wanted) == wanted


def test_both_desks_and_a_table_open(old_phone):
    old_phone.goto("eldritch-world/gm/")
    expect(old_phone.locator(".pool > p")).to_have_text("Dread 2")
    choose(old_phone, "Conflict")
    expect(old_phone.get_by_role("region", name="The fight")).to_contain_text("Ghoul")
    choose(old_phone, "Story")
    expect_shown(old_phone, "Clues (0 of 5 found)")
    expect(old_phone.locator(".log li")).to_have_text(stored("eldritch-world/desk")["log"])
    old_phone.goto("achtung-cthulhu/gm/")
    expect(old_phone.locator(".gm-bar strong")).to_have_text(["0", "2"])
    choose(old_phone, "Fight")
    expect_shown(old_phone, "Garrison Sentry 2")
    choose(old_phone, "Story")
    expect_shown(old_phone, "Paper Moth")
    old_phone.goto("tables/custom/")
    tap(old_phone, "Cellar")
    expect(old_phone.get_by_label("Paste a table")).to_have_value(stored("table")["text"])


@pytest.mark.parametrize(
    ("link", "kind"), [("agent", "achtung-cthulhu"), ("investigator", "eldritch-world")]
)
def test_a_share_link_gives_the_whole_character(page, link, kind):
    page.goto(LINKS[link])
    wanted = stored(f"{kind}/character")
    assert within(downloaded(page, "Export"), wanted) == wanted


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("mission", ["Paper Moth", "In a stolen ambulance", "An old friend is alive after all"]),
        ("mystery", ["The animals have left the valley", "A newspaper's clippings", "Deep One"]),
        ("table", ["Zoë’s coat"]),
    ],
)
def test_a_link_shows_what_it_did(page, link, words):
    page.goto(LINKS[link])
    for each in words:
        expect(page.locator(".tool")).to_contain_text(each)
