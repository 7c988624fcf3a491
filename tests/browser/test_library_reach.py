"""A library's items on rules pages, on paper and at the desk."""

import pytest
from playwright.sync_api import expect

from rulebook.load.character import load_character
from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, expect_shown, open_menu, unfold
from tests.browser.live.steps import new_campaign
from tests.browser.packs import GAME, MARKER, bundled, install
from tests.browser.saving.steps import expect_all_saved, tap
from tests.print import reading


@pytest.fixture
def pack(rulebook, tmp_path):
    return bundled(rulebook, tmp_path)


def fetched(page, path):
    asked = set()
    page.on("request", lambda request: asked.add(request.url))
    page.goto(path, wait_until="networkidle")
    return {url for url in asked if not url.endswith(".woff2")}


def test_a_rules_page_marks_a_house_figure_for_nothing_and_search_finds_items(page, pack):
    reader, path = page.context.new_page(), f"{GAME}/investigators/"
    without = fetched(reader, path)
    figure = reader.locator("[data-figure='health.base']").first
    printed = figure.inner_text()
    install(page, pack)
    expect(figure).to_have_text(f"{printed} (house 33)")
    assert fetched(reader, path) == without
    assert_accessible(reader, PHONE_ONLY)

    reader.goto(f"{path}?q={MARKER}")
    expect_shown(reader, "Nothing found")
    reader.get_by_role("combobox").fill("barbed tines")
    expect(reader.get_by_role("option").first).to_contain_text("Frozen Three <b>barbed</b> tines.")
    reader.keyboard.press("Enter")
    expect(reader.get_by_role("article", name="Eel Spear")).to_be_visible()

    reader.goto(f"{path}?q=alder")
    reader.get_by_role("option", name="Smoking them").click()
    expect(reader.locator(".pack-page em")).to_have_text("alder")
    expect_shown(reader, "the almanac (https://example.org/eels)")
    expect_shown(reader, "<b>chips</b>")
    expect(reader.get_by_alt_text("A kippered eel")).to_have_js_property("naturalWidth", 30)
    assert_accessible(reader, PHONE_ONLY)

    reader.goto(path)
    page.get_by_role("checkbox", name="Frozen").uncheck()
    expect(figure).to_have_text(printed)


def test_a_profession_prints_with_its_moves_written_out(new_context, records_url, pack):
    def record():
        with page.expect_download() as download:
            tap(page, "Download PDF")
        values = reading.values(download.value.path().read_bytes())
        return {name: " ".join(str(text).split()) for name, text in values.items()}

    page = new_context(base_url=records_url).new_page()
    install(page, pack)
    page.goto(f"{GAME}/library/#item={GAME}/profession/eel-catcher")
    blank = record()
    assert blank["profession"] == "Eel Catcher"
    move = "READ THE WATER. When you study a current, Roll Wits. 10+: You know"
    assert blank["moves"].startswith(f"[ ] {move}")
    assert blank["notes"] == "Eel Catcher (Frozen) House rules: Base Health is 33."
    assert (blank["weapon-1-damage"], blank.get("max-health", "")) == ("4", "")

    page.goto(f"{GAME}/characters/")
    tap(page, "New Investigator")
    choose(page, "Eel Catcher")
    tap(page, "Move To do")
    page.get_by_role("radio", name="Read the Water").click()
    open_menu(page)
    filled = record()
    assert filled["moves"].startswith(f"[x] {move}")
    assert (filled["weapon-1"], filled["max-health"]) == ("Eel Spear (Frozen)", "33")


def test_a_character_takes_its_items_to_another_device(page, new_context, pack, book, tmp_path):
    install(page, pack)
    page.goto(f"{GAME}/characters/")
    tap(page, "New Investigator")
    choose(page, "Eel Catcher")
    tap(page, "Move To do")
    page.get_by_role("radio", name="Read the Water").click()
    open_menu(page)
    with page.expect_download() as download:
        tap(page, "Export")
    download.value.save_as(file := tmp_path / "eel.json")
    open_menu(page)
    tap(page, "Share link")
    link = page.get_by_label("Link to a copy").input_value()

    by_link, by_file = (new_context().new_page() for _ in range(2))
    by_link.goto(link)
    by_file.goto(link.partition("#")[0])
    by_file.get_by_label("Import").set_input_files(file)
    for other in (by_link, by_file):
        tap(other, "Read the Water WITS 0")
        other.get_by_role("button", name="Roll", exact=True).click()
        expect_all_saved(other)
        tap(other, "All Moves")
        expect_shown(other, "Not yet applied")
        expect(other.get_by_text("without their rules")).to_have_count(0)
    assert MARKER not in file.read_text()
    assert load_character(file, book).profession == "eel-catcher"


def test_an_installed_adventure_runs_from_the_desk(page, pack):
    install(page, pack)
    page.goto(f"{GAME}/library/#item={GAME}/adventure/frozen-the-second-lamp")
    page.get_by_role("link", name="Run it at the desk").click()
    page.get_by_role("link", name="Eel Spear").click()
    expect(page.get_by_label("The linked rule")).to_contain_text("Three <b>barbed</b> tines.")
    tap(page, "Close")
    tap(page, "Show Telegram from the depot")
    expect(page.locator(".exhibit .prop--telegram")).to_contain_text("double oil")
    tap(page, "Close")
    page.get_by_role("checkbox", name="Bare, long-toed feet").check()
    tap(page, "Go to The Oil Store")
    expect_shown(page, "Ready on the desk: Ghoul")
    assert_accessible(page, PHONE_ONLY)
    tap(page, "Look at Gannet Rock")
    expect(page.locator(".exhibit .map__sheet svg")).to_contain_text(MARKER)


def test_each_campaign_chooses_its_packs(page, pack):
    starter = page.get_by_role("button", name="Play The Second Lamp")
    install(page, pack)
    new_campaign(page, GAME, "Plain")
    choose(page, "Campaign")
    unfold(page, "Packs (1 of 1)")
    page.get_by_role("checkbox", name="Frozen").uncheck()
    choose(page, "Story")
    expect(starter).to_have_count(0)
    expect_all_saved(page)
    plain = page.url
    new_campaign(page, GAME, "Salty")
    choose(page, "Story")
    expect(starter).to_be_visible()
    page.goto(plain)
    page.reload()
    choose(page, "Story")
    expect(page.get_by_role("button", name="Play Share")).to_be_visible()
    expect(starter).to_have_count(0)
