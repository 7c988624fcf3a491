"""From the home page to the end of our adventure, on the desk."""

from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, double_tap, enter, expect_shown
from tests.browser.saving.steps import expect_all_saved, tap
from tests.games.achtung_cthulhu.browser.steps import expect_pools, figure, open_figure, press


def go_to(page, scene, clue=None):
    way = page.get_by_role("button", name=f"Go to {scene}")
    if clue:
        expect(way).to_have_count(0)
        page.get_by_role("checkbox", name=clue).check()
    double_tap(way)
    expect(page.locator(".story__scene h3").first).to_have_text(scene)


def test_two_taps_reach_the_first_scene_and_the_desk_follows_to_the_last(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("")
    page.get_by_role("link", name="Play tonight: Achtung! Cthulhu").click()
    page.get_by_role("link", name="Put it on the desk").click()
    expect(page.locator(".tool-head h2")).to_have_text("The Spare Hour")
    expect(page.get_by_text("The aircraft's noise fades")).to_be_in_viewport(ratio=1)
    assert_accessible(page, PHONE_ONLY)
    tap(page, "Show Operation order")
    assert page.locator("dialog.exhibit").bounding_box()["height"] == 640
    tap(page, "Close")

    # The players are counted late, when the sentries have been set out for four.
    go_to(page, "The Square", clue="Smoke still rises")
    enter(page, "Players", 5)
    press(page, "Start with 11")
    choose(page, "Fight")
    expect(page.locator(".gm-foes .gm-figure")).to_have_count(4)
    expect_shown(page, "Arcade · Cover 1")
    expect_shown(page, "Truths: The Town Is Stopped; Deep Shadows")
    expect(figure(page, "Agent 5")).to_contain_text("Church steps")
    press(open_figure(page, "Garrison Sentry 4"), "Taken unaware")
    expect(figure(page, "Garrison Sentry 4")).to_contain_text("Defeated")

    choose(page, "Story")
    go_to(page, "The Dairy Loft", clue="An old woman")
    go_to(page, "All Saints", clue="built the clock")
    go_to(page, "The Works", clue="Hold the balance")
    go_to(page, "The Clock Hall")
    expect_all_saved(page)
    page.reload()
    expect_pools(page, momentum=0, threat=15)
    tap(page, "Show The Droz Works")
    expect(page.locator("dialog.exhibit svg").first).to_be_visible()
    tap(page, "Close")
    choose(page, "Fight")
    expect(figure(page, "Deathwatch")).to_contain_text("Stress 0/40 · Injuries 0/6")
    expect(figure(page, "Deathwatch")).to_contain_text("0 of 2")
    choose(page, "Story")
    go_to(page, "Two O'Clock Again")
