"""What comes in through Import and Restore, other than a plain character file."""

import json

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.controls import open_menu
from tests.browser.saving.steps import (
    CHARACTERS,
    choose,
    downloaded,
    from_menu,
    saved_names,
    surprise,
    tap,
)
from tests.release.offered import FROZEN
from tests.support import SAMPLES

LINKS = json.loads((FROZEN / "links.json").read_bytes())
HEAD = "format: 1\ngame: eldritch-world\n"


def paste(page, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+V")


def test_a_pasted_link_opens_here_whatever_its_address_or_game(page, url):
    page.goto(CHARACTERS)
    tap(page, "Paste a link")
    paste(page, "See you at eight")
    expect(page.get_by_role("alert")).to_contain_text("no share link")
    assert_accessible(page)
    paste(page, "https://old.example/eldritch-world/characters/#sheet=abc")
    expect(page.get_by_role("alert")).to_contain_text("only in the browser that it came from")
    paste(page, f"Here she is (https://old.example/book/{LINKS['investigator']}).")
    expect(page.get_by_role("button", name="All characters")).to_be_visible()
    from_menu(page, "Paste a link")
    page.keyboard.insert_text(f"https://old.example/{LINKS['agent']}")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Oona Tregarthen")).to_be_visible()
    assert page.url.startswith(f"{url}achtung-cthulhu/characters/#sheet=")


def test_a_typed_file_names_a_line_that_is_cut_or_in_doubt(page):
    page.goto(CHARACTERS)
    choose(page, f"{HEAD}gear: Key to locker #B".encode())
    expect(page.get_by_role("alert")).to_contain_text("Line 3: YAML ends the text at '#B'")
    choose(page, f"{HEAD}gear: Rope #frayed".encode())
    expect(page.get_by_text("Line 3: '#frayed' is read as a comment")).to_be_visible()


def test_a_restore_keeps_the_dates_and_names_what_it_leaves_out(page):
    backup = json.loads((SAMPLES / "saved/backup-1.json").read_bytes())
    first = backup["records"][0] | {"saved": "2025-10-31T21:40:00.000Z"}
    slip = first | {"key": "eldritch-world/charcter/a"}
    page.goto(CHARACTERS)
    choose(page, backup | {"records": [slip]}, "Restore a backup")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 'eldritch-world/character/'?")
    expect(page.get_by_text("No backup yet")).to_be_visible()
    choose(page, backup | {"records": [first, slip]}, "Restore a backup")
    expect(page.get_by_role("alert")).to_contain_text("1 Eldritch World character. Left out: 1.")
    tap(page, "Undo: Restore a backup")
    page.get_by_role("button", name="Redo").click()
    page.reload()
    expect(page.locator(".backup")).to_contain_text("days ago. Characters")
    assert downloaded(page, "Back up everything")["records"] == [first]


def test_a_restore_does_not_vouch_for_what_was_here_already(page):
    surprise(page)
    made = page.evaluate("new Date().toISOString()")
    backup = json.loads((SAMPLES / "saved/backup-1.json").read_bytes()) | {"made": made}
    choose(page, backup, "Restore a backup")
    open_menu(page)
    expect(page.get_by_text("There are changes since")).to_be_visible()


def test_an_export_too_big_for_a_character_file_says_so_and_can_be_imported(page):
    backup = json.loads((SAMPLES / "saved/backup-1.json").read_bytes())
    backup["records"][0]["value"]["notes"] = notes = "é" * 500_000
    page.goto(CHARACTERS)
    choose(page, backup)
    saved_names(page).click()
    exported = downloaded(page, "Export")
    open_menu(page)
    expect(page.get_by_role("alert")).to_contain_text("over the limit of 1,000,000 bytes")
    tap(page, "Delete")
    choose(page, exported)
    saved_names(page).click()
    assert downloaded(page, "Export")["records"][0]["value"]["state"]["character"]["notes"] == notes
