"""A double tap does one thing, whatever the first puts under the finger."""

from playwright.sync_api import expect

from tests.browser.controls import choose, double_tap, enter, expect_shown, unfold
from tests.browser.saving.steps import CHARACTERS, saved_names, show, tap
from tests.games.eldritch_world.browser.steps import open_sample, open_step


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_on_buying_and_on_ending_an_act_or_a_chapter(page):
    open_sample(page, "detective.yml")
    choose(page, "Experience")
    unfold(page, "Correct the figures")
    enter(page, "Experience", 20)
    double_tap(button(page, "Begin Act 2"))
    expect_shown(page, "End of Act 2")
    unfold(page, "End of Chapter 1")
    double_tap(button(page, "Buy for 3: Agility 0"))
    double_tap(button(page, "Buy for 3: First Aid"))
    expect_shown(page, "14 Experience to spend")
    double_tap(button(page, "Begin Chapter 2"))
    expect(page.get_by_role("heading", name="End of Act 1 Chapter 2")).to_be_in_viewport()


def test_in_the_builder(page):
    page.goto(CHARACTERS)
    double_tap(button(page, "New Investigator"))
    choose(page, "Detective")
    open_step(page, "Bonds")
    page.get_by_label("Name another Investigator").fill("Zoë")
    double_tap(page.get_by_role("button", name="suspicions about Zoë"))
    expect(button(page, "Bonds 1 Bond")).to_be_visible()
    tap(page, "All characters")
    expect(saved_names(page)).to_have_count(1)

    open_sample(page, "detective.yml")
    show(page, "Build")
    page.keyboard.press("Escape")
    open_step(page, "Name")
    page.get_by_role("textbox", name="Name", exact=True).fill("")
    open_step(page, "Gear")
    choose(page, "6 spare rounds")
    double_tap(button(page, "Next"))
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_be_visible()
