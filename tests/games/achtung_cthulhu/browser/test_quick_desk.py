"""What is done every minute takes few taps and no scrolling."""

from playwright.sync_api import expect

from tests.browser.accessibility import NARROWEST, OVERFLOW
from tests.browser.controls import choose, expect_shown, expect_uncovered
from tests.browser.saving.steps import tap
from tests.games.achtung_cthulhu.browser.steps import (
    AGENTS,
    COUNT_INPUTS,
    LOAD_DICE,
    PISTOL,
    RIFLE,
    expect_pools,
    figure,
    press,
    start_fight,
    tick,
)


def test_a_pistol_hit_and_a_return_shot_take_sixteen_inputs(page, other_phone):
    gm = other_phone
    page.goto(f"{AGENTS}#ready=maxine-tolliver")
    page.wait_for_url("**#sheet=*")
    start_fight(gm, sentries=2)
    for phone, faces in [(page, PISTOL), (gm, RIFLE)]:
        phone.set_viewport_size({"width": 360, "height": 640})
        phone.evaluate(LOAD_DICE, faces)
        phone.evaluate(COUNT_INPUTS)

    choose(page, "Attack")
    press(page, "Service Revolver")
    tap(page, "Roll 2d20")
    tap(page, "Roll stress")
    expect_shown(page, "Tell the GM: hit for 5 physical stress")
    press(page, "Apply")

    press(figure(gm, "Garrison Sentry 1"), "Garrison Sentry 1 Stress")
    tap(gm, "Stress rolled 5")
    expect_uncovered(gm.get_by_role("button", name="Take the hit"))
    tap(gm, "Take the hit")
    expect(figure(gm, "Garrison Sentry 1")).to_contain_text("Defeated")
    tap(gm, "Garrison Sentry 2: Attack")
    roll = gm.get_by_role("button", name="Roll with stress").bounding_box()
    assert roll["y"] + roll["height"] <= gm.locator(".dock").bounding_box()["y"]
    tap(gm, "Roll with stress")
    expect_shown(gm, "Tell the player: hit for 4 physical stress, 1 effect with Piercing 1.")
    expect_uncovered(gm.get_by_role("button", name="Apply to the desk"))
    tap(gm, "Apply to the desk")
    expect(gm.get_by_role("checkbox", name="Garrison Sentry 2 Acted")).to_be_checked()

    choose(page, "Harm")
    tap(page, "Stress rolled 4")
    tap(page, "Effects rolled 1")
    tick(page, "Piercing")
    tap(page, "Take the hit")
    expect(page.locator(".agent-bar")).to_contain_text("Stress 4/")
    assert page.evaluate("inputs") + gm.evaluate("inputs") <= 16


def test_momentum_is_banked_in_one_tap_from_anywhere(page):
    start_fight(page, sentries=12)
    bank = page.get_by_role("button", name="Raise Momentum")
    for banked, panel in enumerate(["Fight", "Scene", "Spend", "Story", "Campaign"], 1):
        choose(page, panel)
        page.locator(".log summary").scroll_into_view_if_needed()
        expect_uncovered(bank)
        bank.click()
        expect_pools(page, banked, 8)


def test_the_desk_fits_a_narrow_phone_when_our_fonts_do_not_come(page):
    page.route("**/*.woff2", lambda route: route.abort())
    page.set_viewport_size(NARROWEST)
    start_fight(page, sentries=1)
    assert page.evaluate(OVERFLOW) == 0


def test_a_laptop_shows_the_pools_four_agents_six_foes_and_the_roll(page):
    page.set_viewport_size({"width": 1366, "height": 800})
    start_fight(page, sentries=6)
    page.evaluate(LOAD_DICE, RIFLE)
    tap(page, "Garrison Sentry 6: Attack")
    expect(page.locator(".gm-figure")).to_have_count(10)
    for step in ("Roll 2d20", "Roll stress", "Apply to the desk"):
        for part in page.locator(".gm-bar, .gm-figure, .gm-open").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("scrollY") == 0
        tap(page, step)


def test_a_laptops_columns_keep_their_width_after_a_reload_at_the_spends(page):
    page.set_viewport_size({"width": 1366, "height": 800})
    start_fight(page, sentries=1)
    column = page.locator(".desk__column").first
    width = column.bounding_box()["width"]
    choose(page, "Spend")
    page.reload()
    expect_shown(page, "Spend Momentum")
    assert column.bounding_box()["width"] == width
