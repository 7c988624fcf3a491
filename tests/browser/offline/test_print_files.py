"""What is saved for printing, and when."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.controls import open_menu
from tests.browser.offline.steps import CHECK, READ, UNREACHABLE, button, counting
from tests.support import SAMPLES, serving


def pdfs(sent):
    return sorted(path.rpartition("/")[2] for path, _ in sent if path.endswith(".pdf"))


def test_the_print_page_saves_one_paper_and_says_so(visit, records_site):
    sent = []
    a4, letter = (
        sorted(file.name for file in records_site.glob(f"print/*-{paper}.pdf"))
        for paper in ("a4", "letter")
    )
    with serving(records_site, counting(sent)) as url:
        page = visit(f"{url}print/")
        status = page.get_by_role("status")
        expect(status).to_contain_text(f"Saved on this device: {len(a4)} A4 PDFs")
        expect(page.get_by_title("Saved offline")).to_have_count(len(a4))
        assert pdfs(sent) == a4
        assert_accessible(page)
    assert page.evaluate(UNREACHABLE, a4 + letter) == letter
    page.get_by_role("radio", name="Letter").check()
    expect(status).to_contain_text(f"0 of {len(letter)} Letter PDFs are saved")
    expect(status).to_contain_text("The connection failed")


def test_a_sheet_saves_its_games_records_and_a_font_only_if_it_needs_one(visit, records_site):
    sent = []
    with serving(records_site, counting(sent)) as url:
        page = visit(f"{url}achtung-cthulhu/characters/")
        button(page, "Surprise me").click()
        open_menu(page)
        expect(page.get_by_text("The blank A4 records are saved")).to_be_visible()
        wanted = [f"achtung-cthulhu-{name}-a4.pdf" for name in ("agent", "continuation")]
        assert sorted(path.rpartition("/")[2] for path, _ in sent if "/print/" in path) == wanted
        button(page, "All characters").click()
        page.locator("[type=file]").first.set_input_files(SAMPLES / "characters/agent-cyrillic.yml")
        open_menu(page)
        expect(page.get_by_text("The blank A4 records are saved")).to_be_visible()
    assert page.evaluate(UNREACHABLE, [f"{url}print/fonts/fallback.bin"]) == []


def test_a_book_is_saved_on_request_and_outlasts_an_update(publish, visit):
    with serving(publish("first")) as url:
        tab = visit(f"{url}safety/")
        button(tab, "Save offline: The book").click()
        expect(button(tab, "Saved offline: The book")).to_be_visible()
        expect(button(tab, "A record")).to_have_count(0)
        assert tab.evaluate(READ, "../print/font.ttf") == "first"
        publish("second")
        tab.evaluate(CHECK)
        expect(button(tab, "Update now")).to_be_visible()
    assert tab.evaluate(READ, "../book.pdf") == "first"
    button(tab, "Update now").click()
    expect(tab.locator("h1")).to_have_text("Table safety second")
    files = ("../book.pdf", "../print/font.ttf", "../record.pdf")
    assert [tab.evaluate(READ, each) for each in files] == ["second", "second", None]


def test_a_book_that_was_not_saved_says_so(publish, visit):
    with serving(publish("first")) as url:
        tab = visit(f"{url}safety/")
        expect(button(tab, "Save offline")).to_be_visible()
    button(tab, "Save offline").click()
    expect(button(tab, "Not saved. Try again")).to_be_visible()
    expect(tab.get_by_role("alert")).to_contain_text("book.pdf")
    tab.get_by_role("link", name="Book", exact=True).click()
    expect(tab.locator("h1")).to_have_text("Not saved")
