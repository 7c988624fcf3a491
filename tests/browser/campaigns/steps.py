from playwright.sync_api import expect

from tests.browser.saving.steps import DESK, tap

LIST = f"{DESK}#campaigns"


def create(page, name):
    page.goto(LIST)
    tap(page, "New campaign")
    expect(page.get_by_label("Campaign name")).to_be_focused()
    page.keyboard.type(name)
    page.keyboard.press("Enter")
    expect_open(page, name)


def expect_open(page, name, dread=None):
    expect(page.locator(".tool-head h2")).to_have_text(name)
    if dread is not None:
        expect(page.locator(".pool > p")).to_have_text(f"Dread {dread}")


def expect_listed(page, *names):
    expect(page.locator("a[href^='#campaign='] strong:visible")).to_have_text(list(names))
