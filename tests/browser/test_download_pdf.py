"""A live sheet's Download PDF button."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import open_menu
from tests.print import reading
from tests.support import SAMPLES

SHEETS = "eldritch-world/characters/"
VETERAN = SAMPLES / "characters/detective-veteran.yml"


def open_sheet(page, file):
    page.get_by_label("Import").set_input_files(file)
    expect(page.get_by_role("button", name="All characters")).to_be_visible()
    open_menu(page)
    return page.get_by_role("button", name="Download PDF")


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_offline_it_gives_what_the_command_does(new_context, records_url, rulebook, tmp_path):
    context = new_context(service_workers="allow", locale="en-US")
    page = context.new_page()
    page.goto(records_url + SHEETS)
    button = open_sheet(page, VETERAN)
    expect(page.get_by_text("The blank Letter records are saved")).to_be_visible(timeout=180_000)
    context.set_offline(True)
    page.reload()
    open_menu(page)
    _, pdf = downloaded(page, button)
    rulebook("sheet", VETERAN, "-o", tmp_path / "command.pdf", "--paper", "letter")
    command = (tmp_path / "command.pdf").read_bytes()
    assert reading.values(pdf) == reading.values(command)
    assert reading.chromium_pictures(pdf) == reading.chromium_pictures(command)


def test_it_recovers_from_a_lost_connection_and_warns_of_a_glyph(
    new_context, records_url, tmp_path
):
    file = tmp_path / "li.yml"
    file.write_text("format: 1\ngame: eldritch-world\nname: Błażej 李\nprofession: writer", "utf-8")
    page = new_context(locale="en-US").new_page()
    page.goto(records_url + SHEETS)
    button, alert = open_sheet(page, file), page.locator(".download-pdf [role=alert]")
    page.route("**/*.pdf", lambda route: route.abort())
    button.click()
    expect(alert).to_contain_text("Check your connection")
    page.unroute("**/*.pdf")
    page.get_by_label("A4").check()
    name, pdf = downloaded(page, button)
    assert (name, reading.values(pdf)["name"]) == ("błażej-李-a4.pdf", "Błażej 李")
    expect(alert).to_contain_text("lacks 李")
    assert_accessible(page, PHONE_ONLY)


def test_the_fallback_font_is_fetched_only_when_it_is_needed(new_context, records_url, sheet):
    page, asked = new_context(locale="en-GB").new_page(), []
    page.route("**/print/fonts/*", lambda route: (asked.append(route), route.abort()))
    page.goto(records_url + "achtung-cthulhu/characters/")
    downloaded(page, open_sheet(page, SAMPLES / "characters/agent.yml"))
    assert not asked

    page.goto(records_url + "achtung-cthulhu/characters/")
    button = open_sheet(page, file := SAMPLES / "characters/agent-cyrillic.yml")
    alert = page.locator(".download-pdf [role=alert]")
    assert reading.values(downloaded(page, button)[1])["name"] == "Зоя Ветрова"
    expect(alert).to_contain_text(re.compile("The font for З о я .* could not be fetched"))
    page.unroute("**/print/fonts/*")
    _, pdf = downloaded(page, button)
    expect(alert).to_be_empty()
    assert reading.chromium_pictures(pdf) == reading.chromium_pictures(sheet(file)[0])


def test_it_says_when_the_site_has_no_pdfs(page):
    page.goto(SHEETS)
    open_sheet(page, VETERAN).click()
    expect(page.locator(".download-pdf [role=alert]")).to_contain_text("built without its PDFs")
