"""The builder and the sheet, beyond one evening's path."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, enter, expect_shown, unfold
from tests.browser.saving.steps import choose as choose_file
from tests.browser.saving.steps import downloaded, from_menu, show, tap
from tests.games.achtung_cthulhu.browser.steps import (
    AGENTS,
    describe_hit,
    expect_agent,
    open_sample,
    press,
    rate,
    take_hit,
    throw,
    tick,
)

OPEN_FOLDS = "document.querySelectorAll('.play details').forEach((fold) => { fold.open = true })"


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("agent.yml", ("0/12", 0, 3, 3)),
        ("agent-veteran.yml", ("9/14", 2, 1, 2)),
        ("agent-written-out.yml", ("0/10", 2, 3, 3)),
    ],
)
def test_sample_files_open_with_their_figures(page, name, figures):
    open_sample(page, name)
    expect_agent(page, *figures)


def test_a_ready_caster_opens_from_her_card_and_pays_for_a_spell(page):
    page.goto("achtung-cthulhu/ready-characters/")
    page.get_by_role("link", name="Play Hester Oakshott").click()
    choose(page, "Magic")
    press(page, "Salt Circle")
    expect(page.locator(".roller__odds")).to_contain_text("Target15")
    throw(page, "15 16")
    throw(page, "2 2")
    tap(page, "Apply")
    expect_agent(page, "3/13", injuries=0, fortune=3, ammo=3)
    press(page, "Counterspell")
    throw(page, "5 1")
    tap(page, "Apply")
    expect_shown(page, "No casting on your next turn.")
    tick(page, "Bind The Hungry Star")
    expect_shown(page, "That is more than your Power of 2 allows.")
    tap(page, "Sleep")
    press(page, "Salt Circle Not bound")
    expect_shown(page, "It is not bound in your mantle")
    from_menu(page, "Copy as text")
    assert "Stress 3/13 · Armour 0 · Courage 1" in page.evaluate("navigator.clipboard.readText()")


def test_a_defence_earns_no_momentum_until_it_is_compared_and_may_strike_back(page):
    page.goto(f"{AGENTS}#ready=tadeusz-jarzab")
    choose(page, "Attack")
    press(page, "Resist a melee attack")
    throw(page, "2 3")
    expect_shown(page, "Tell the GM: 2 successes in defence.")
    expect(page.locator(".open-roll")).not_to_contain_text("to spend or bank")
    tap(page, "Apply")
    press(page, "Strike back")
    throw(page, "2 1")
    expect_shown(page, "Tell the GM: hit for 3 physical stress.")


def test_a_grenade_uses_ammo_even_when_it_misses(page):
    page.goto(f"{AGENTS}#ready=tadeusz-jarzab")
    choose(page, "Attack")
    enter(page, "Ammo", 1)
    press(page, "Hand Grenades")
    expect(page.get_by_text("too little Ammo")).to_have_count(0)
    throw(page, "18 19")
    tap(page, "Apply")
    expect_agent(page, "0/14", injuries=0, fortune=3, ammo=0)
    press(page, "Hand Grenades")
    expect_shown(page, "too little Ammo")


def test_lasting_effects_wait_on_the_sheet_until_they_are_dealt_with(page):
    open_sample(page, "agent.yml")
    choose(page, "Harm")
    enter(page, "Cover", 3)
    describe_hit(page, 2, effects=2)
    for effect in ("Stun", "Snare", "Drain", "Persistent"):
        tick(page, effect)
    enter(page, "Persistent rating", 2)
    tap(page, "Take the hit")
    expect_agent(page, "0/10", injuries=0, fortune=3, ammo=3)
    throw(page, "2 1", "for Persistent")
    expect_agent(page, "3/10", injuries=0, fortune=3, ammo=3)
    expect_shown(page, "for 1 more round")
    assert_accessible(page, PHONE_ONLY)
    tap(page, "Turn lost")
    choose(page, "Test")
    press(page, "Break free Target 8, difficulty 2")
    throw(page, "3 8")
    tap(page, "Apply")
    expect_shown(page, "Tell the GM: passed.")
    expect(page.locator(".reminder")).to_have_count(1)
    press(page, "Shake off Fatigue Target 12")
    throw(page, "12 13")
    tap(page, "Apply")
    choose(page, "Story")
    expect_agent(page, "3/11", injuries=0, fortune=3, ammo=3)
    unfold(page, "Override a figure")
    enter(page, "Maximum stress", 20)
    expect_agent(page, "3/19", injuries=0, fortune=3, ammo=3)


def test_broken_rules_are_explained_and_never_block(page):
    page.goto(AGENTS)
    agent = {"format": 1, "game": "achtung-cthulhu", "caster": "dabbler", "mantle": ["Moon Ladder"]}
    choose_file(page, agent)
    unfold(page, "Check this against the rules")
    expect_shown(page, "Your mantle names “Moon Ladder”, which is not a spell that you know.")
    tap(page, "Open the builder")
    press(page, "Skills")
    rate(page, Fighting=4, Stealth=4)
    expect_shown(page, "You have an extra 4.")
    choose(page, "Free entry")
    enter(page, "Fighting", 6)
    expect(page.locator(".step .problem")).to_have_count(1)
    press(page, "Truths")
    unfold(page, "Roll or choose a scar")
    tap(page, "Roll Mental scar")
    page.get_by_label("Or choose").select_option("Bad Leg")
    tap(page, "Keep this scar")
    saved = downloaded(page, "Export")
    assert (saved["skills"], saved["scars"]) == ({"fighting": 6, "stealth": 4}, ["Bad Leg"])


def test_a_pack_and_free_entry_serve_without_house_content(pack_phone):
    page = pack_phone
    page.goto(AGENTS)
    tap(page, "Surprise me")
    show(page, "Build")
    press(page, "Kit")
    tick(page, "Harpoon <b>Gun</b>")
    tap(page, "Write out your own weapon")
    page.get_by_label("Name of the weapon").fill("Boat Hook")
    choose(page, "Melee")
    press(page, "Talents")
    tap(page, "Write out your own talent")
    tick(page, "It always adds to a figure")
    tap(page, "Raise Starting Ammo")
    press(page, "Magic")
    choose(page, "Dabbler")
    tap(page, "Write out your own spell")
    tick(page, "Bind My spell")
    page.get_by_label("Name of the spell").fill("Fog")
    show(page, "Play")
    expect(page.locator(".agent-bar")).to_contain_text("Ammo 4")
    choose(page, "Magic")
    expect_shown(page, "Fog Difficulty 2, cost 3 CD")
    choose(page, "Attack")
    expect_shown(page, "Boat Hook 4 CD, Melee attack")
    tap(page, "Harpoon <b>Gun</b> 6 CD, Close, Snare")
    expect(page.locator(".roller__odds")).to_contain_text("Difficulty1")


@pytest.mark.sweep
def test_every_step_of_the_builder_is_accessible(page):
    open_sample(page, "agent-veteran.yml")
    show(page, "Build")
    headings = page.locator(".step > h3 > button")
    expect(headings).to_have_count(9)
    for heading in reversed(headings.all()):
        heading.click()
        page.evaluate(OPEN_FOLDS)
        assert_accessible(page, PHONE_ONLY)


@pytest.mark.sweep
def test_every_part_of_the_sheet_is_accessible(page):
    open_sample(page, "agent-veteran.yml")
    choose(page, "Harm")
    take_hit(page, 9)
    describe_hit(page, 3, effects=1)
    assert_accessible(page)
    for part in ("Harm", "Test", "Attack", "Magic", "Story"):
        choose(page, part)
        page.evaluate(OPEN_FOLDS)
        assert_accessible(page, PHONE_ONLY)
    choose(page, "Attack")
    press(page, "Fowling Piece")
    assert_accessible(page, PHONE_ONLY)


def test_an_agents_opponent_has_no_fortune(page):
    page.goto(f"{AGENTS}#ready=hester-oakshott")
    choose(page, "Attack")
    press(page, "Fists and Boots")
    unfold(page, "More options")
    choose(page, "Roll here")
    throw(page, "19 18 17 16")
    expect(page.get_by_text("any for 1 Fortune")).to_have_count(1)
