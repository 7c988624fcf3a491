from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.controls import double_tap
from tests.browser.saving.steps import (
    CHARACTERS,
    add_item,
    choose,
    downloaded,
    expect_value,
    from_menu,
    lose,
    saved_names,
    show,
    surprise,
    tap,
)
from tests.support import SAMPLES

NAME = "Błażej O'Rourke"


def sample(name):
    return (SAMPLES / f"characters/{name}.yml").read_bytes()


def test_typing_is_one_step_and_back_returns_to_the_list(page):
    page.goto(CHARACTERS)
    tap(page, "New Investigator")
    name = page.get_by_label("Name")
    name.press_sequentially("Ada  Quill ")
    expect(name).to_have_value("Ada  Quill ")
    tap(page, "Undo: Rename")
    expect(name).to_have_value("")
    show(page, "Play")
    expect_value(page, 20)
    page.go_back()
    expect(saved_names(page)).to_have_text(["Unnamed Investigator"])


def test_duplicate_and_delete_can_be_undone(page):
    surprise(page)
    add_item(page, "Rope")
    assert_accessible(page)
    from_menu(page, "Duplicate")
    from_menu(page, "Copy as text")
    assert page.evaluate("navigator.clipboard.readText()") == "Ada Quill (copy) carries Rope"
    from_menu(page, "Delete")
    expect(saved_names(page)).to_have_text(["Ada Quill"])
    page.reload()
    tap(page, "Undo: Delete Ada Quill (copy)")
    expect(saved_names(page)).to_have_count(2)


def test_an_import_replaces_a_character_only_on_request(page):
    page.goto(CHARACTERS)
    choose(page, sample("detective"))
    expect(page.get_by_text(f"Added {NAME}.")).to_be_visible()
    choose(page, sample("detective-typed"))
    expect(page.locator(".notice", has_text="already here")).to_be_visible()
    exported = downloaded(page, "Export")
    lose(page, 9)
    choose(page, exported)
    expect_value(page, 11)
    tap(page, f"Update {NAME}")
    expect_value(page, 20)
    tap(page, f"Undo: Update {NAME}")
    choose(page, exported)
    tap(page, "Keep both")
    expect(page.locator(".notice", has_text="both are kept")).to_be_visible()
    expect_value(page, 20)
    tap(page, "All characters")
    expect(saved_names(page)).to_have_text([NAME, NAME])


def test_a_refused_file_changes_nothing_and_another_games_is_sent_on(page):
    page.goto(CHARACTERS)
    choose(page, sample("detective-wrong"))
    expect(page.get_by_role("alert").get_by_role("listitem")).to_contain_text(["Line 6", "Line 10"])
    choose(page, sample("agent"))
    expect(page.get_by_role("alert")).to_contain_text("another game")
    expect(saved_names(page)).to_have_count(0)
    tap(page, "Open it in Achtung Cthulhu")
    expect(page.get_by_role("heading", name="Renée Vâlcan")).to_be_visible()
    assert "achtung-cthulhu/characters/#sheet=" in page.url


def test_a_share_link_carries_a_ready_character_to_another_device(page, new_context):
    page.goto(f"{CHARACTERS}#ready=blazej")
    lose(page, 4)
    from_menu(page, "Share link")
    expect(page.get_by_role("button", name="Copy link")).to_be_in_viewport(ratio=1)
    link = page.get_by_label("Link to a copy").input_value()
    other = new_context().new_page()
    other.goto(link[:-20])
    expect(other.get_by_role("alert")).to_contain_text("cut short")
    other.goto(link)
    expect_value(other, 16)
    other.reload()
    tap(other, "All characters")
    expect(saved_names(other)).to_have_text([NAME])


def test_a_missing_packs_parts_survive_play(page):
    page.goto(CHARACTERS)
    choose(page, b"format: 1\ngame: eldritch-world\npacks: Salt Marsh\nprofession: Eel Catcher")
    expect(page.get_by_text("this site lacks: Salt Marsh")).to_contain_text("Eel Catcher")
    lose(page, 1)
    exported = downloaded(page, "Export")
    assert (exported["packs"], exported["profession"]) == (["Salt Marsh"], "Eel Catcher")


def test_a_faulty_sheet_cannot_lose_a_character(page):
    surprise(page)
    lose(page, 21)
    expect(page.get_by_role("alert")).to_contain_text("at least 0")
    expect_value(page, 20)
    show(page, "Build")
    page.get_by_label("Name").fill("Jinx")
    show(page, "Play")
    expect(page.get_by_role("alert")).to_contain_text("The sheet tripped")
    tap(page, "Undo: Rename")
    expect_value(page, 20)


def test_a_double_tap_does_one_thing_but_a_stepper_takes_both(page):
    page.goto(CHARACTERS)
    double_tap(page.get_by_role("button", name="Surprise me"))
    expect_value(page, 20)
    for name in ("Rope", "Lamp"):
        add_item(page, name)
    double_tap(page.get_by_role("button", name="Remove Rope"))
    expect(page.get_by_label("item 1")).to_have_value("Lamp")
    double_tap(page.get_by_role("button", name="Lose 1 Sanity"))
    expect_value(page, 18)


def test_text_typed_in_a_list_is_kept_without_add(page):
    surprise(page)
    page.get_by_label("New item").press_sequentially("A long rope")
    page.reload()
    expect(page.get_by_label("item 1")).to_have_value("A long rope")
    tap(page, "Undo: New item")
    expect(page.get_by_label("item 1")).to_have_count(0)
