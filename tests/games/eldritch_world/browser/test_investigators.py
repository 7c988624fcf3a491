import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, enter, expect_shown, unfold
from tests.browser.saving.steps import CHARACTERS, DESK, from_menu, show, tap
from tests.games.eldritch_world.browser.rolling import give
from tests.games.eldritch_world.browser.steps import (
    adjust,
    expect_vitals,
    open_move,
    open_sample,
    open_step,
    throw,
)
from tests.render.long_pack import LONG


@pytest.mark.parametrize(
    ("sample", "health", "sanity"),
    [("detective", 19, 23), ("detective-typed", 19, 23), ("detective-veteran", 25, 23)],
)
def test_a_sample_opens_on_the_sheet(page, sample, health, sanity):
    open_sample(page, f"{sample}.yml")
    expect_vitals(page, f"{health}/{health}", f"{sanity}/{sanity}")
    expect(page.get_by_role("button", name="Interrogate WILL +1")).to_be_visible()


def test_the_wrong_sample_is_refused_with_its_causes(page):
    open_sample(page, "detective-wrong.yml")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("detectiv.*gaer|gaer.*detectiv"))
    expect_shown(page, "Nobody yet")


def test_a_ready_investigator_opens_from_its_card(page):
    page.goto("eldritch-world/ready-characters/")
    page.get_by_role("link", name="Play Dr Odessa Pruitt").click()
    throw(page, "First Aid", "4 4")
    expect_shown(page, "Tell your patient: regain 5 Health")
    tap(page, "Apply")
    expect(page.get_by_role("spinbutton", name="medical supplies")).to_have_value("3")
    expect_vitals(page, "19/19", "23/23")


def test_a_sheet_in_mid_fight_prints_here_and_from_its_export(
    new_context, records_url, rulebook, tmp_path
):
    page = new_context(base_url=records_url).new_page()
    open_sample(page, "detective.yml")
    throw(page, "Fight", "1 1")
    give(page, "Threat", 6)
    tap(page, "Apply")
    for button, name in (("Download PDF", "here.pdf"), ("Export", "export.json")):
        with page.expect_download() as download:
            from_menu(page, button)
        download.value.save_as(tmp_path / name)
    assert rulebook("sheet", tmp_path / "export.json", "-o", tmp_path / "there.pdf").exit_code == 0
    for name in ("here.pdf", "there.pdf"):
        text = subprocess.check_output(["pdftotext", tmp_path / name, "-"], text=True)
        assert "O'Rourke" in text
        assert "13" in text.split()


def test_steps_go_in_any_order_and_a_broken_rule_never_blocks(page):
    page.goto(CHARACTERS)
    tap(page, "New Investigator")
    open_step(page, "Move")
    choose(page, "First Aid")
    open_step(page, "Drive")
    choose(page, "Avarice")
    open_step(page, "Profession")
    choose(page, "Detective")
    problems = page.locator(".step .problem")
    expect(problems).to_contain_text(
        ["not one of the Detective's Drives", "needs medical supplies"]
    )
    assert_accessible(page)
    open_step(page, "Gear")
    choose(page, "First aid kit (2 uses)")
    expect(problems).to_have_count(1)
    for step in ("Drive", "Skills", "Move", "Gear", "Bonds", "Name"):
        open_step(page, step)
        page.evaluate("document.querySelectorAll('.step details').forEach((d) => d.open = true)")
        assert_accessible(page, PHONE_ONLY)
    show(page, "Play")
    unfold(page, "Check this against the rules")
    expect_shown(page, "Avarice is not one of the Detective's Drives.")


def test_limited_moves_return_with_their_own_span(page):
    open_sample(page, "detective-veteran.yml")
    expect_vitals(page, "25/25", "23/23")
    open_move(page, "Open Book")
    tap(page, "Use it")
    throw(page, "Fight", "1 1")
    give(page, "Threat", 8)
    page.get_by_role("checkbox", name="Just a Scratch").check()
    expect_shown(page, "Gain 1 Dread")
    expect(page.get_by_role("button", name="Apply", exact=True)).to_be_in_viewport()
    assert_accessible(page, PHONE_ONLY)
    tap(page, "Apply")
    tap(page, "All Moves")
    expect_vitals(page, "25/25", "23/23")
    spent = page.get_by_role("button", name="0 left")
    expect(spent).to_contain_text(["Just a Scratch", "Open Book"])
    tap(page, "End the Conflict")
    expect(spent).to_contain_text(["Open Book"])
    tap(page, "New Scene")
    expect(spent).to_have_count(0)


def test_madness_is_final_but_a_slip_can_be_undone(page):
    open_sample(page, "detective.yml")
    adjust(page, "Lose", 90, "Sanity")
    expect(page.get_by_role("alert").filter(has_text="Mad.")).to_be_in_viewport()
    assert_accessible(page, PHONE_ONLY)
    adjust(page, "Regain", 5, "Sanity")
    expect_vitals(page, "19/19", "0/23")
    tap(page, "Undo: Lose 90 Sanity")
    adjust(page, "Lose", 19, "Health")
    expect_shown(page, "Dead.")
    open_move(page, "Flee")
    expect_shown(page, "The dead make no Moves.")
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_disabled()
    tap(page, "The Keeper spares them")
    expect_vitals(page, "1/19", "23/23")


@pytest.mark.sweep
def test_every_part_of_the_sheet_is_accessible(page):
    open_sample(page, "detective-veteran.yml")
    adjust(page, "Lose", 9, "Sanity")
    tap(page, "Health 25/25")
    assert_accessible(page)
    open_move(page, "Crack Shot")
    tap(page, "Use it")
    assert_accessible(page, PHONE_ONLY)
    tap(page, "All Moves")
    choose(page, "Gear")
    page.get_by_label("Pick up a weapon").select_option("shotgun")
    tap(page, "Lose Revolver")
    expect(page.locator("fieldset.panel:visible strong")).to_have_text(["Shotgun"])
    assert_accessible(page, PHONE_ONLY)
    choose(page, "Story")
    assert_accessible(page, PHONE_ONLY)
    choose(page, "Experience")
    unfold(page, "End of Chapter")
    unfold(page, "Correct the figures")
    expect_shown(page, "Only 1 Skill may reach 3.")
    assert_accessible(page, PHONE_ONLY)


def test_a_packs_profession_just_appears_even_without_house_content(pack_phone):
    page = pack_phone
    page.goto(CHARACTERS)
    tap(page, "Surprise me")
    show(page, "Build")
    open_step(page, "Profession")
    offered = ["Detective", "Lamp <b>Keeper</b>", "Eel Catcher", LONG]
    expect(page.locator(".option strong")).to_have_text(offered)
    choose(page, "Lamp <b>Keeper</b>")
    open_step(page, "Move")
    choose(page, "Trim the Wick")
    show(page, "Play")
    open_move(page, "Trim the Wick")
    tap(page, "Use it")
    expect_shown(page, "Tell the Keeper: Trim the Wick. Gain 2 Dread.")
    expect(page.get_by_role("spinbutton", name="medical supplies")).to_have_value("0")
    page.goto(DESK)
    tap(page, "Open the pool at 8")
    unfold(page, "Other gains and spends")
    tap(page, "Trim the Wick +2")
    expect_shown(page, "Dread 8 to 10")


def test_an_improvised_weapon_does_what_the_keeper_judges(page):
    open_sample(page, "detective.yml")
    choose(page, "Gear")
    page.get_by_label("Pick up a weapon").select_option("improvised-weapon")
    page.get_by_role("group", name="Improvised Weapon").get_by_text("Change its damage").click()
    enter(page, "Damage", 2)
    choose(page, "Moves")
    page.reload()
    throw(page, "Fight", "6 6")
    expect_shown(page, "the enemy takes 2 damage")


def test_arrow_keys_browse_the_weapons_without_picking_one_up(page):
    open_sample(page, "detective.yml")
    choose(page, "Gear")
    page.get_by_label("Pick up a weapon").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Undo: Pick up")).to_be_visible()
    expect(page.get_by_role("region", name="Gear").locator("fieldset.panel")).to_have_count(2)
