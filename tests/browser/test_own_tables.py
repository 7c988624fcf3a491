import json

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.controls import give_faces
from tests.browser.saving.steps import tap
from tests.support import SAMPLES

PAGE = "tables/custom/"


def cells(page):
    return page.get_by_role("table").get_by_role("cell")


@pytest.fixture
def box(page):
    page.goto(PAGE)
    return page.get_by_label("Paste a table")


def test_a_gap_is_named_then_mended_and_rolled(page, box):
    box.fill("d8 Door\n1-3 Locked\n6-8 Ajar")
    expect(page.get_by_role("alert")).to_contain_text("Line 3: There is a gap: no row covers 4–5")
    expect(box).to_have_value("d8 Door\n1-3 Locked\n6-8 Ajar")
    box.fill("d8 Door\n1-5 Locked\n6-8 Ajar")
    expect(cells(page)).to_have_text(["1–5", "Locked", "6–8", "Ajar"])
    tap(page, "Roll")
    result = page.locator(".roller").get_by_role("status")
    expect(result).to_contain_text(page.locator("tr[aria-current] td").last.inner_text())
    page.wait_for_function(
        """(result) => result.getBoundingClientRect().bottom <=
        document.querySelector(".dock").getBoundingClientRect().top""",
        arg=result.element_handle(),
    )
    tap(page, "Keep")
    tap(page, "Share by link")
    assert_accessible(page)


def test_a_file_opens_without_losing_typed_text_and_downloads(page, box):
    box.fill("Salt\nIron")
    page.get_by_label("Open a file").set_input_files(SAMPLES / "tables/windows-1252.csv")
    expect(cells(page)).to_have_text(["1–2", "A café piano", "3–4", "“Help”"])
    with page.expect_download() as download:
        tap(page, "Pack YAML")
    assert download.value.suggested_filename == "sound.yml"
    assert '{ roll: 3 to 4, name: "“Help”" }' in download.value.path().read_text("utf-8")
    tap(page, "Bring back my text")
    expect(box).to_have_value("Salt\nIron")


def test_a_kept_table_outlives_the_tab_and_a_deletion(page, box):
    box.fill("d2 Door\n1 Locked\n2 Ajar")
    tap(page, "Keep")
    box.fill("d2 Door\n1 Locked\n2 Gone")
    tap(page, "Keep changes")
    other = page.context.new_page()
    other.goto(PAGE)
    tap(other, "Delete Door")
    expect(other.locator(".kept-table")).to_have_count(0)
    tap(other, "Undo: Delete Door")
    tap(other, "Door")
    expect(cells(other).last).to_have_text("Gone")


def test_a_table_kept_in_format_1_is_restored(page, box):
    page.get_by_label("Restore a backup").set_input_files(SAMPLES / "own-tables/backup-1.json")
    tap(page, "Cellar")
    expect(cells(page)).to_have_text(["1–3", "Jars", "4", "Zoë"])


def test_a_link_carries_a_table_as_text(page, new_context):
    page.goto(PAGE + (SAMPLES / "own-tables/share-link-1.txt").read_text().strip())
    expect(cells(page)).to_have_text(["1–3", "<img src=x> Jars", "4", "Zoë"])
    page.get_by_label("Paste a table").fill("<b>Eels</b>")
    page.reload()
    tap(page, "Share by link")
    link = page.get_by_label("Link to this table").input_value()
    friend = new_context().new_page()
    friend.goto(link)
    expect(cells(friend)).to_have_text(["1", "<b>Eels</b>"])
    friend.goto(link[:-9])
    expect(friend.get_by_role("alert")).to_contain_text("damaged or cut short")


def test_the_largest_table_rolls_and_a_larger_one_is_refused(page, box):
    def open_rows(count):
        text = "\n".join(f"{row} Omen {row}" for row in range(1, count + 1))
        file = {"name": "omens.txt", "mimeType": "text/plain", "buffer": text.encode()}
        page.get_by_label("Open a file").set_input_files(file)

    open_rows(10_000)
    page.get_by_text("Use real dice").click()
    page.get_by_label("Face of the d10000").fill("9876")
    tap(page, "Use it")
    expect(page.locator("tr[aria-current]")).to_contain_text("Omen 9876")
    open_rows(10_001)
    expect(page.get_by_role("alert")).to_contain_text("limit of 10,000 rows")


def paste(page, html, plain="Its plain text"):
    page.evaluate(
        """([html, plain]) => navigator.clipboard.write([new ClipboardItem({
          "text/html": new Blob([html], { type: "text/html" }),
          "text/plain": new Blob([plain], { type: "text/plain" }),
        })])""",
        [html, plain],
    )
    page.get_by_label("Paste a table").press("Control+a")
    page.keyboard.press("Control+v")


def test_the_clipboard_s_html_keeps_cells_and_numbers(page, box):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    for sample in json.loads((SAMPLES / "clipboard.json").read_bytes()):
        paste(page, sample["html"])
        expect(cells(page)).to_have_text(sample["cells"])
        expect(page.locator("caption")).to_contain_text(sample["name"])
    assert not [url for url in asked if "never" in url]
    paste(page, "<div><span>1-3 Dust</span></div>", "1-3 Dust\n4 Wet")
    expect(box).to_have_value("1-3 Dust\n4 Wet")


def test_a_switch_is_kept_and_shared(page, box, new_context):
    box.fill("Finds\nSalt\nIron")
    expect(cells(page)).to_have_count(6)
    page.get_by_label("The title").check()
    tap(page, "Keep")
    tap(page, "Share by link")
    link = page.get_by_label("Link to this table").input_value()
    for other in (new_context().new_page(), page.context.new_page()):
        other.goto(link)
        expect(cells(other)).to_have_text(["1", "Salt", "2", "Iron"])
    expect(other.get_by_role("button", name="Kept", exact=True)).to_be_visible()


def test_format_2_opens(page):
    page.goto(PAGE + (SAMPLES / "own-tables/share-link-2.txt").read_text().strip())
    expect(cells(page)).to_have_text(["1–3", "Weed", "4–5", "Eel", "6", "Zoë"])
    page.get_by_label("Restore a backup").set_input_files(SAMPLES / "own-tables/backup-2.json")
    tap(page, "Finds")
    expect(cells(page)).to_have_text(["1", "Salt", "2", "Iron"])


def kept_names(page):
    return page.locator(".kept-table > :first-child")


def test_a_new_paste_is_kept_beside_the_old_and_several_are_kept_apart(page, box):
    box.fill("d2 Cellar\n1 Coal\n2 Jars")
    page.get_by_label("Name", exact=True).fill("Below")
    tap(page, "Keep")
    box.fill("d2 Attic\n1 Bats\n2 Trunks")
    page.locator(".own-table__keep button").first.click()
    expect(kept_names(page)).to_have_text(["Below", "Attic"])
    page.get_by_label("Open a file").set_input_files(SAMPLES / "wild-tables/several-tables.txt")
    expect(page.get_by_role("alert")).to_contain_text("2 tables, and the second starts at line 5")
    tap(page, "Keep Lock")
    tap(page, "Keep all")
    assert_accessible(page)
    expect(kept_names(page)).to_have_text(["Below", "Attic", "Lock", "Door"])
    tap(page, "Lock")
    expect(cells(page)).to_have_text(["1–3", "Rusted", "4–6", "Oiled"])


def test_two_tabs_are_warned_of_each_other(page, box):
    box.fill("d2 Door\n1 Locked\n2 Ajar")
    tap(page, "Keep")
    other = page.context.new_page()
    other.goto(PAGE)
    tap(other, "Door")
    box.fill("d2 Door\n1 Locked\n2 Gone")
    tap(page, "Keep changes")
    expect(cells(other).last).to_have_text("Gone")
    other.get_by_label("Paste a table").fill("d2 Door\n1 Locked\n2 Warm")
    box.fill("d2 Door\n1 Locked\n2 Wet")
    tap(page, "Keep changes")
    other.reload()
    expect(other.get_by_role("alert")).to_contain_text("Another tab has changed “Door”")
    tap(other, "Keep as new")
    expect(kept_names(page)).to_have_text(["Door", "Door 2"])
    expect(cells(page).last).to_have_text("Wet")


def test_text_outlives_a_link_a_reload_and_a_pdf(page, box):
    box.fill("Salt\nIron")
    pdf = {"name": "a.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7\n" + bytes(3 << 20)}
    page.get_by_label("Open a file").set_input_files(pdf)
    expect(page.get_by_role("alert")).to_contain_text("This is a PDF")
    page.goto(PAGE + (SAMPLES / "own-tables/share-link-1.txt").read_text().strip())
    expect(cells(page).last).to_have_text("Zoë")
    page.reload()
    tap(page, "Bring back my text")
    page.reload()
    expect(box).to_have_value("Salt\nIron")


def test_real_dice_take_a_modifier_and_a_repeat_is_seen(page, box):
    result = page.locator(".roller").get_by_role("status")
    box.fill("d10 Crew\n0 or less Mutinies\n1-10 Obeys\n11+ Cheers")
    expect(cells(page)).to_have_text(["0 or less", "Mutinies", "1–10", "Obeys", "11+", "Cheers"])
    page.get_by_text("Use real dice").click()
    page.get_by_role("spinbutton", name="Modifier").fill("3")
    give_faces(page, "10")
    expect(result).to_contain_text("13 CheersRolled 10, with +3.")
    give_faces(page, "10")
    expect(result).to_contain_text("Roll 2")
    box.fill("d100 Crew\n1-99 Works\n100 Cheers")
    page.get_by_text("Use real dice").click()
    for typed, shown in [("120", "Enter a number from 1 to 100."), ("00", "100 Cheers")]:
        page.get_by_label("Face of the d100").fill(typed)
        tap(page, "Use it")
        expect(page.locator(".roller")).to_contain_text(shown)
