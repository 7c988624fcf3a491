from playwright.sync_api import expect

from tests.browser.controls import choose, double_tap, expect_shown, unfold
from tests.browser.saving.steps import tap
from tests.games.eldritch_world.browser.steps import expect_dread, expect_told


def test_from_the_home_page_to_the_first_fight(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("")
    page.get_by_role("link", name="Play tonight: Eldritch World").click()
    page.get_by_role("link", name="Put it on the desk").first.click()
    expect(page.get_by_text("Mrs Tarr pours the tea")).to_be_in_viewport()
    expect(page.locator(".tool-head h2")).to_have_text("Share and Share Alike")

    tap(page, "Show Rennie's letter")
    expect(page.get_by_role("dialog")).to_contain_text("Rennie")
    tap(page, "Close")
    expect(page.get_by_role("button", name="Go to")).to_have_count(0)
    page.get_by_role("checkbox", name="Come to the shed").check()
    double_tap(page.get_by_role("button", name="Go to Comolli's Shed"))
    expect(page.get_by_text("Forty granite angels")).to_be_in_viewport()
    page.get_by_text("Your notes").scroll_into_view_if_needed()
    tap(page, "Open the pool")
    expect(page.get_by_text("Chapter 1 opens")).to_be_in_viewport()
    tap(page, "Open the pool at 9")
    choose(page, "Conflict")
    tap(page, "Introduce for 1 Dread")
    page.reload()
    expect_told(page, 4, 1)
    expect_dread(page, 8)
    expect(page.locator(".track__value")).to_have_text("0 / 7")

    choose(page, "Story")
    unfold(page, "Prepared scenes")
    tap(page, "Start Number Four")
    choose(page, "Conflict")
    tap(page, "Introduce for 8 Dread")
    expect_shown(page, "It ignores 2 from each hit.")
    for step in ("Introduce Foundling", "Start Number Four"):
        tap(page, f"Undo: {step}")
    expect_told(page, 4, 1)
