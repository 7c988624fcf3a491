"""A roll that falls as the last did is still seen, and still reaches its live region."""

import pytest
from playwright.sync_api import expect

from tests.browser.controls import choose
from tests.games.achtung_cthulhu.browser.steps import press

LOADED_DICE = "() => { crypto.getRandomValues = (numbers) => numbers.fill(2) }"
"""Every die shows 3, which on a Challenge Die scores nothing."""


def expect_news(page, count):
    live = page.locator(":is([role=status], [aria-live]):visible")
    expect(live.get_by_text(count, exact=True)).to_be_visible()


@pytest.mark.parametrize(
    ("address", "roller"),
    [
        ("eldritch-world/dice/", None),
        ("achtung-cthulhu/dice/", "Test"),
        ("achtung-cthulhu/dice/", "Challenge Dice"),
        ("achtung-cthulhu/dice/", "Counterspell"),
        ("eldritch-world/generators/names/", None),
    ],
)
def test_the_same_dice_are_a_new_roll(page, address, roller):
    page.goto(address)
    expect(page.locator(".tool button").first).to_be_visible()
    page.evaluate(LOADED_DICE)
    if roller:
        choose(page, roller)
    if "generators" not in address:
        press(page, "Roll")
    for count in ("Roll 2", "Roll 3"):
        press(page, "Roll")
        expect_news(page, count)


def test_a_re_roll_to_the_same_face_is_news(page):
    page.goto("achtung-cthulhu/dice/")
    page.evaluate(LOADED_DICE)
    press(page, "Roll")
    page.locator(".tray button").first.click()
    press(page, "Re-roll 1 die")
    expect_news(page, "Roll 1, 1 re-roll")
