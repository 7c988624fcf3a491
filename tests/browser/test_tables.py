import re

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.controls import give_faces
from tests.browser.saving.steps import tap

SCARS = "achtung-cthulhu/tables/cost-of-war/"
MYSTERY = "eldritch-world/generators/mystery/"


def real_dice(page, faces):
    give_faces(page, *faces.split())


def test_one_tap_rolls_a_scar_in_view(page):
    page.goto(SCARS)
    page.get_by_label("Mental").check()
    tap(page, "Roll")
    row, result = page.locator("tr[aria-current]"), page.locator(".roller").get_by_role("status")
    roll, name = row.locator("th").inner_text(), row.locator("strong").inner_text()
    assert int(roll) >= 11
    expect(result).to_contain_text(f"{roll} {name}")
    expect(result).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport()

    page.get_by_text("Use real dice").click()
    real_dice(page, "3")
    expect(page.get_by_role("alert")).to_have_text("3 is outside Mental (11–20). Roll again.")
    real_dice(page, "20")
    expect(row).to_contain_text("Phobia")
    tap(page, "Copy")
    assert page.evaluate("navigator.clipboard.readText()").startswith(
        "The Cost of War, d20: 20. Phobia"
    )
    page.get_by_text("Recent rolls (2)").click()
    assert_accessible(page)


def test_a_row_leads_on_to_other_tables(page):
    page.goto("achtung-cthulhu/tables/wartime-nationalities/")
    tap(page, "Roll")
    expect(page.locator(".roller__then")).to_have_count(2)


def test_tables_and_generators_can_be_read_without_javascript(new_context, url):
    page = new_context(base_url=url, java_script_enabled=False).new_page()
    page.goto(SCARS)
    expect(page.get_by_role("row")).to_have_count(21)
    page.goto(MYSTERY)
    page.get_by_role("row", name="Clues").get_by_role("link").click()
    expect(page).to_have_url(re.compile("tables/clues/"))


def test_a_generator_locks_rolls_again_and_links(page):
    page.goto(MYSTERY)
    lines = page.locator(".generator__line > ul")
    expect(lines.last).to_contain_text(re.compile(r"Threat \d+, Terror \d+, costs \d+ Dread"))
    first = lines.all_inner_texts()
    tap(page, "Lock Horror")
    tap(page, "Roll the rest")
    second = lines.all_inner_texts()
    assert [old == new for old, new in zip(first, second, strict=True)][:3] == [True, False, False]
    tap(page, "New Clues")
    assert sum(old != new for old, new in zip(second, lines.all_inner_texts(), strict=True)) == 1
    tap(page, "Undo")
    assert lines.all_inner_texts() == second
    assert_accessible(page)

    tap(page, "Copy link")
    other = page.context.new_page()
    other.goto(page.evaluate("navigator.clipboard.readText()"))
    other.emulate_media(media="print")
    expect(other.locator(".generator__line > ul")).to_have_text(second, use_inner_text=True)
    expect(other.get_by_role("button")).to_have_count(0)


def test_a_link_shows_its_finale_s_cost_or_says_that_it_is_damaged(page):
    page.goto(f"{MYSTERY}#generator=mystery&horror=999&v=1")
    expect(page.get_by_role("alert")).to_contain_text("“Horror” cannot be read")
    page.goto(f"{MYSTERY}#generator=mystery&finale=ghoul&v=1")
    finale = page.locator(".generator__line").last
    expect(finale).to_contain_text("Threat 6, Terror 7, costs 6 Dread")
    finale.get_by_role("link", name="Ghoul").click()
    expect(page).to_have_url(re.compile("#monster-ghoul"))
