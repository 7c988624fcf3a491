"""One whole evening, on an Actor's phone and the Keeper's."""

from playwright.sync_api import expect

from tests.browser.controls import choose, enter, expect_shown, unfold
from tests.browser.saving.steps import CHARACTERS, DESK, from_menu, tap
from tests.games.eldritch_world.browser.rolling import give
from tests.games.eldritch_world.browser.steps import (
    add_enemy,
    adjust,
    expect_dread,
    expect_offer,
    expect_vitals,
    throw,
    wound,
)


def test_from_creation_to_the_end_of_the_chapter(page, other_phone):
    keeper = other_phone
    build_a_detective(page)
    open_the_chapter(keeper)
    meet_three_ghouls(page, keeper)
    page.reload()
    keeper.reload()
    finish_the_fight(page, keeper)
    bind_the_wounds(page, keeper)
    end_the_act(page, keeper)
    end_the_chapter(page, keeper)


def build_a_detective(page):
    page.goto(CHARACTERS)
    tap(page, "New Investigator")
    choose(page, "Detective")
    tap(page, "Next")
    choose(page, "Bad Luck")
    tap(page, "Next")
    for skill, value in (("Strength", "0"), ("Agility", "+2"), ("Wits", "−1")):
        choose(page.get_by_role("group", name=f"{skill}:"), value)
    expect(page.locator(".builder-bar p")).to_have_text("Health 22 Sanity 20")
    tap(page, "Next")
    choose(page, "Interrogate")
    tap(page, "Next")
    choose(page, "6 spare rounds")
    tap(page, "Next")
    page.get_by_label("Name another Investigator").fill("Zoë")
    tap(page, "I have my suspicions about Zoë, and I am watching.")
    page.get_by_label("Name a Keeper character").fill("Old Tench")
    tap(page, "When I need to get hold of something, I rely on Old Tench.")
    tap(page, "Next")
    page.get_by_role("textbox", name="Name", exact=True).fill("Ida Crane")
    tap(page, "Start playing")
    expect_vitals(page, "22/22", "20/20")
    expect(page.locator(".play__checks")).to_have_count(0)


def open_the_chapter(keeper):
    keeper.goto(DESK)
    enter(keeper, "Players, with the Keeper", 5)
    tap(keeper, "Open the pool at 10")
    choose(keeper, "Story")
    unfold(keeper, "Clues (0 of 0 found)")
    keeper.get_by_label("New Clues").fill("A gnawed coffin lid\nFresh mortar in the crypt")
    tap(keeper, "Add to the list")
    keeper.get_by_role("checkbox", name="gnawed").check()
    expect_dread(keeper, 11)
    choose(keeper, "Dread")
    tap(keeper, "Build Dread +1")
    tap(keeper, "−2 for 2")
    expect_dread(keeper, 10)
    tap(keeper, "New Scene")


def meet_three_ghouls(page, keeper):
    choose(keeper, "Conflict")
    add_enemy(keeper, "Ghoul: cost 6")
    enter(keeper, "How many", 3)
    expect_offer(keeper, 8, 9, 8)
    tap(keeper, "Introduce for 8 Dread")
    expect_dread(keeper, 2)

    throw(page, "Keep It Together", "1 2")
    give(page, "Terror", 9)
    tap(page, "Apply")
    expect_vitals(page, "22/22", "11/20")

    throw(page, "Shoot", "3 3")
    page.get_by_role("checkbox", name="1 more Ammo").check()
    expect_shown(page, "Tell the Keeper: 8 (7–9) on Shoot. The enemy takes 5 damage.")
    tap(page, "Apply")
    expect(page.locator(".magazine")).to_contain_text("Revolver 4/6 6 spare")
    wound(keeper, 5)


def finish_the_fight(page, keeper):
    expect_vitals(page, "22/22", "11/20")
    expect_dread(keeper, 2)
    expect(keeper.locator(".track__value")).to_have_text("5 / 8")
    expect(keeper.get_by_text("gnawed")).to_be_hidden()
    tap(page, "Reload Revolver")
    expect(page.locator(".magazine")).to_contain_text("Revolver 6/6 4 spare")

    throw(page, "Fight", "1 1")
    give(page, "Threat", 8)
    unfold(keeper, "Escalate")
    enter(keeper, "Their Health now", 10)
    expect_shown(keeper, "at most 1 Dread")
    enter(keeper, "Their Health now", 22)
    enter(keeper, "Dread to add", 2)
    tap(keeper, "Escalate to 10")
    expect_dread(keeper, 0)
    enter(page, "Escalate damage", 2)
    tap(page, "Apply")
    expect_vitals(page, "12/22", "11/20")

    throw(page, "Shoot", "4 4")
    tap(page, "Apply")
    wound(keeper, 5)
    expect_shown(keeper, "Beaten.")
    tap(keeper, "End the Conflict")
    expect_shown(keeper, "Returns at Threat 5")


def bind_the_wounds(page, keeper):
    tap(page, "Health 12/22")
    enter(page, "Heals next Scene", 2)
    page.get_by_role("checkbox", name="Infected").check()
    tap(page, "Health 12/22")
    tap(page, "All Moves")
    expect(page.get_by_role("button", name="Fight STR −1")).to_be_visible()
    tap(page, "New Scene")
    choose(keeper, "Dread")
    tap(keeper, "New Scene")
    expect_vitals(page, "14/22", "11/20")
    expect(page.get_by_text("Facing:")).to_have_count(0)
    adjust(page, "Regain", 9, "Health")
    expect_vitals(page, "22/22", "11/20")
    expect(page.get_by_role("button", name="Fight STR 0")).to_be_visible()


def end_the_act(page, keeper):
    choose(page, "Experience")
    for award in page.get_by_role("checkbox").all():
        award.check()
    expect_shown(page, "6 Experience to spend")
    page.reload()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(6)
    tap(page, "Restore 1 Sanity")
    expect_vitals(page, "22/22", "12/20")
    tap(page, "Begin Act 2")
    for award in ("Drive", "Sanity", "thwarted"):
        page.get_by_role("checkbox", name=award).check()
    expect_shown(page, "8 Experience to spend")
    choose(keeper, "Dread")
    tap(keeper, "Other Clue +1")
    tap(keeper, "End the Act")
    expect_shown(keeper, "Act 2 · Scene 1")
    expect_dread(keeper, 1)


def end_the_chapter(page, keeper):
    unfold(page, "End of Chapter 1")
    expect(page.get_by_role("button", name="Buy for 10: Agility +3")).to_be_disabled()
    expect_shown(page, "Improved First Aid needs First Aid.")
    tap(page, "Buy for 3: Wits 0")
    tap(page, "Buy for 5: Crack Shot")
    tap(page, "Begin Chapter 2")
    from_menu(page, "Copy as text")
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[:11] == [
        "Ida Crane",
        "Detective · Bad Luck",
        "STR 0 · AGI +2 · WITS 0 · WILL +1",
        "Health 22/22 · Sanity 13/21",
        "Experience 0 · Chapter 2, Act 1",
        "Moves:",
        "- Interrogate",
        "- Crack Shot (1 left this Conflict)",
        "Gear:",
        "- Revolver: damage 3, Ammo 5/6, 4 spare",
        "- $50",
    ]
    tap(keeper, "End the Chapter")
    tap(keeper, "Open the pool at 10")
    choose(keeper, "Conflict")
    add_enemy(keeper, "Ghoul: cost 6")
    unfold(keeper, "Log")
    expect_shown(keeper, "Chapter 1 ends: Dread 1 to 0")
    expect(keeper.locator(".log")).not_to_contain_text("gnawed")
