"""Rolls on an agent's sheet, made as clumsily as they are at a table."""

from playwright.sync_api import expect

from tests.browser.controls import choose, double_tap, expect_shown, unfold
from tests.browser.saving.steps import expect_all_saved, tap
from tests.games.achtung_cthulhu.browser.steps import AGENTS, LOAD_DICE, expect_agent, press, throw

IN_REACH = """(control) => {
  const { x, top, bottom } = control.getBoundingClientRect();
  const at = (y) => control.contains(document.elementFromPoint(x + 9, y));
  return scrollY === 0 && at(top + 2) && at(bottom - 2);
}"""


def test_a_test_a_shot_and_a_hit_need_no_scrolling_on_a_small_phone(page):
    def reach(*names, role="button"):
        for name in names:
            control = page.get_by_role(role, name=name).last
            page.wait_for_function(IN_REACH, arg=control.element_handle())
            control.click()

    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{AGENTS}#ready=maxine-tolliver")
    reach("Coordination", "Vehicles", "Difficulty 2")
    page.evaluate(LOAD_DICE, [2, 2])
    reach("Roll 2d20", "Apply")
    reach("Attack", role="radio")
    reach("Service Revolver 4 CD", "Raise Bought d20s")
    page.evaluate(LOAD_DICE, [2] * 7)
    reach("Roll 3d20", "Roll stress", "Apply")
    expect(page.locator(".roller__tell")).to_have_text(
        "Tell the GM: hit for 8 physical stress; pay 1 Momentum, or 1 Threat;"
        " 2 Momentum to spend or bank."
    )
    reach("Harm", role="radio")
    reach("Stress rolled 4", "Take the hit")
    expect_agent(page, "4/11", injuries=0, fortune=3, ammo=3)
    page.set_viewport_size({"width": 320, "height": 568})
    head, dock = (page.locator(bar).bounding_box() for bar in (".tool-head", ".dock"))
    assert head["y"] + head["height"] + dock["height"] <= 568 / 4


def test_a_laptop_shows_the_roll_the_tests_and_harm_side_by_side(page):
    page.set_viewport_size({"width": 1366, "height": 800})
    page.goto(f"{AGENTS}#ready=maxine-tolliver")
    press(page, "Service Revolver")
    parts = [page.get_by_role("button", name=name) for name in ("Roll 2d20", "Brawn", "Take the")]
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)
    left, middle, right = (part.bounding_box()["x"] for part in parts)
    assert left < 1366 / 3 < middle < 1366 * 2 / 3 < right


def test_a_spell_outlasts_back_and_a_restart_and_is_paid_once(page):
    page.goto(f"{AGENTS}#ready=hester-oakshott")
    choose(page, "Magic")
    press(page, "Salt Circle")
    throw(page, "18 17")
    page.get_by_role("button", name="d20 shows 18").click()
    throw(page, "16")
    throw(page, "2 2")
    tap(page, "Back to the sheet")
    press(page, "Counterspell")
    expect_shown(page, "Apply this roll or drop it, before you make another.")
    expect_all_saved(page)
    address, old, page = page.url, page, page.context.new_page()
    old.close()
    page.goto(address)
    expect_agent(page, "0/13", injuries=0, fortune=2, ammo=3)
    double_tap(page.get_by_role("button", name="Apply", exact=True))
    expect_agent(page, "3/13", injuries=0, fortune=2, ammo=3)
    tap(page, "Undo: Apply Salt Circle")
    unfold(page, "Correct the roll")
    tap(page, "Difficulty 0")
    expect_shown(page, "Tell the GM: the spell is cast")
    tap(page, "Apply")
    expect_agent(page, "3/13", injuries=0, fortune=2, ammo=3)
