"""Rolls on a sheet, made as clumsily as they are at a table."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, double_tap, enter, expect_shown, give_faces, unfold
from tests.browser.saving.steps import CHARACTERS, expect_all_saved, tap
from tests.browser.saving.steps import choose as choose_file
from tests.games.eldritch_world.browser import rolling
from tests.games.eldritch_world.browser.rolling import give, roller, verdict
from tests.games.eldritch_world.browser.steps import expect_vitals, open_move, open_sample, throw

LOAD_DICE = (
    "(face) => { const fair = Crypto.prototype.getRandomValues.bind(crypto);"
    " crypto.getRandomValues = (all) => (all.length === 1 ? all.fill(face - 1) : fair(all)) }"
)
IN_REACH = """(control) => {
  const { x, top, bottom } = control.getBoundingClientRect();
  const at = (y) => control.contains(document.elementFromPoint(x + 9, y));
  return scrollY === 0 && at(top + 2) && at(bottom - 2);
}"""


def open_detective(page, **changes):
    skills = {"strength": 1, "agility": 0, "wits": -1, "will": 2}
    file = {"format": 1, "game": "eldritch-world", "profession": "detective", "skills": skills}
    page.goto(CHARACTERS)
    choose_file(page, json.dumps(file | changes).encode())


def test_the_usual_moves_need_no_scrolling_on_a_small_phone(page):
    def reach(role, name):
        control = page.get_by_role(role, name=name, exact=name in ("Roll", "Apply"))
        page.wait_for_function(IN_REACH, arg=control.element_handle(), timeout=5000)
        control.click()

    page.set_viewport_size({"width": 360, "height": 640})
    open_sample(page, "detective.yml")
    for move, face, choices in [
        ("Shoot", 4, [("checkbox", "1 more Ammo")]),
        ("Fight", 1, [("radio", "8")]),
        ("Keep It Together", 1, [("radio", "9")]),
        ("Search the Scene", 6, [("checkbox", "amiss"), ("checkbox", "beware")]),
    ]:
        reach("button", f"{move} ")
        page.evaluate(LOAD_DICE, face)
        reach("button", "Roll")
        for choice in choices:
            reach(*choice)
        expect(verdict(page)).to_be_in_viewport(ratio=1)
        reach("button", "Apply")
        reach("button", "All Moves")
    expect_vitals(page, "11/19", "14/23")


def test_a_laptop_shows_the_moves_the_roll_and_the_gear_side_by_side(page):
    page.set_viewport_size({"width": 1366, "height": 800})
    open_sample(page, "detective.yml")
    throw(page, "Shoot", "6 6")
    parts = [page.locator(".play-tiles"), roller(page), page.get_by_role("group", name="Revolver")]
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)
    left, middle, right = (part.bounding_box() for part in parts)
    assert left["x"] + left["width"] < middle["x"] < right["x"] - middle["width"]


def test_a_shot_outlasts_back_another_move_and_a_restart_and_is_paid_once(page):
    open_sample(page, "detective.yml")
    throw(page, "Shoot", "4 4")
    page.get_by_role("checkbox", name="1 more Ammo").check()
    throw(page, "Keep It Together", "3 3")
    tap(page, "Apply, then Flee")
    rolling.throw(page, "6 5")
    page.reload()
    expect(verdict(page)).to_contain_text("Rolled 6 + 5, Agility −1")
    expect_all_saved(page)
    address, old, page = page.url, page, page.context.new_page()
    old.close()
    page.goto(address)
    expect(page.locator(".magazine")).to_contain_text("Revolver 5/6")
    tap(page, "Shoot Not yet applied")
    expect(page.get_by_role("checkbox", name="1 more Ammo")).to_be_checked()
    double_tap(page.get_by_role("button", name="Apply", exact=True))
    page.reload()
    expect(verdict(page)).to_contain_text("Tell the Keeper: 7 (7–9) on Shoot. The enemy takes 2")
    expect(page.locator(".magazine")).to_contain_text("Revolver 4/6")
    tap(page, "Undo: Apply Shoot (7–9)")
    page.get_by_role("checkbox", name="they close in").check()
    tap(page, "Apply")
    expect(page.locator(".magazine")).to_contain_text("Revolver 5/6")


def test_corrected_dice_keep_their_penalty_and_the_next_roll_has_none(page):
    open_detective(page)
    open_move(page, "Negotiate")
    enter(page, "Dread penalty", 2)
    rolling.throw(page, "1 1")
    tap(page, "Undo: Roll Negotiate")
    rolling.throw(page, "3 4")
    expect(verdict(page)).to_contain_text("Total 7")
    unfold(page, "More")
    give_faces(page, 3, 5)
    expect(verdict(page)).to_contain_text("Total 8")
    tap(page, "Apply")
    expect(roller(page).get_by_role("textbox")).to_have_count(0)
    rolling.throw(page, "5 6")
    expect(verdict(page)).to_contain_text("Total 13")


def test_the_last_round_is_rerolled_once_and_spent_once(page):
    open_detective(page, moves=["crack-shot"], weapons=[{"weapon": "revolver", "ammo": 1}])
    throw(page, "Shoot", "1 1")
    expect(page.get_by_label("the wrong person")).to_be_disabled()
    unfold(page, "Re-roll")
    unfold(page, "Real dice for Crack Shot")
    assert_accessible(page, PHONE_ONLY)
    give_faces(page.locator(".real-dice"), 4, 4)
    expect(page.get_by_label("1 more Ammo")).to_be_disabled()
    expect(page.get_by_role("button", name="Pick first")).to_be_disabled()
    unfold(page, "More")
    tap(page, "Drop the roll (its cost stands)")
    expect(roller(page).get_by_role("alert")).to_contain_text("too little Ammo")
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_disabled()


def test_a_monsters_move_is_made_without_naming_the_monster(page):
    open_detective(page, infected=True, health=19)
    throw(page, "Fight", "1 1")
    expect(verdict(page)).to_contain_text("Strength +1, infection −1")
    unfold(page, "More")
    page.get_by_label("A monster's Move").select_option(label="Tickle")
    tap(page, "Apply, then Tickle")
    rolling.throw(page, "1 2")
    give(page, "Threat", 7)
    tap(page, "Apply")
    expect_vitals(page, "12/21", "21/21")
    assert "Gaunt" not in page.locator("[data-tool]").text_content()
    tap(page, "All Moves")
    expect(page.get_by_role("button", name="Tickle AGI 0")).to_be_visible()


@pytest.mark.sweep
def test_a_stored_enemy_and_a_forgotten_circumstance(page):
    foe = {"monster": "shoggoth", "threat": 8, "terror": 9}
    open_detective(page, moves=["spadework"], foe=foe)
    expect_shown(page, "Facing: Threat 8, Terror 9")
    expect(page.get_by_role("button", name="Ensnare STR +1")).to_be_visible()
    throw(page, "Fight", "3 3")
    unfold(page, "More")
    page.get_by_label("Spadework").check()
    expect(roller(page)).to_contain_text("You: take 8 damage.")
    expect(roller(page)).to_contain_text("The enemy takes 2 damage.")
    throw(page, "Plain 2d6", "4 4")
    unfold(page, "More")
    choose(page, "WILL +2")
    expect(verdict(page)).to_contain_text("Total 10")
