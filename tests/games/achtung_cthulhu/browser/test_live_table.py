"""The game at a live table, against the real relay."""

from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, double_tap, enter, expect_shown, unfold
from tests.browser.live.steps import (
    expect_glance,
    expect_headline,
    hide_panel,
    invitation,
    sit,
    table_panel,
)
from tests.browser.saving.steps import tap
from tests.games.achtung_cthulhu.browser.steps import (
    COUNT_INPUTS,
    LOAD_DICE,
    RIFLE,
    expect_agent,
    expect_pools,
    figure,
    open_adventure_at_the_square,
    open_figure,
    press,
    start_fight,
    throw,
    tick,
)

SMALL = {"viewport": {"width": 360, "height": 640}}


def test_a_pistol_hit_and_a_return_shot_take_ten_inputs(gm, new_phone):
    gm.set_viewport_size(SMALL["viewport"])
    start_fight(gm, sentries=4)
    player = sit(new_phone(**SMALL), invitation(gm), "Maxine")
    for phone in (player, gm):
        phone.evaluate(COUNT_INPUTS)

    choose(player, "Attack")
    press(player, "Service Revolver")
    choose(player, "Sentry 1")
    player.evaluate(LOAD_DICE, [3, 5, 2, 2, 1, 3])
    tap(player, "Roll with stress")
    tap(player, "Apply")
    expect(figure(gm, "Garrison Sentry 1")).to_contain_text("Defeated")
    expect_shown(player, "Garrison Sentry 1 is defeated. 1 Momentum banked.")
    expect_pools(gm, momentum=1, threat=8)

    tap(gm, "Garrison Sentry 2: Attack")
    choose(gm, "Maxine")
    gm.evaluate(LOAD_DICE, RIFLE)
    tap(gm, "Roll with stress")
    tap(gm, "Apply to the desk")
    expect_shown(player, "You take 4 physical stress")
    assert player.evaluate("scrollY") == 0
    tap(player, "Apply the hit")
    expect_agent(player, "4/11", injuries=0, fortune=3, ammo=3)
    expect(figure(gm, "Maxine Tolliver")).to_contain_text("Stress 4/11")
    assert player.evaluate("inputs") + gm.evaluate("inputs") <= 10


def test_the_fight_in_the_square_with_real_dice_and_bad_wifi(gm, new_phone):
    link = open_adventure_at_the_square(gm)
    odile, tadeusz = (sit(new_phone(), link, name) for name in ("Odile", "Tadeusz"))
    board = table_panel(odile)
    expect(board).to_contain_text("Truths: The Town Is Stopped; Deep Shadows")
    expect(board.get_by_role("region", name="Church steps")).to_contain_text("Odile Peyrac You")
    open_figure(gm, "Garrison Sentry 2", "Adjust")
    tick(gm, "Hidden from the players")
    expect(board).not_to_contain_text("Sentry 2")
    assert_accessible(odile, PHONE_ONLY)
    hide_panel(odile)
    tap(gm, "Everyone in the scene")

    # She creeps up, with his help.
    for phone in (odile, tadeusz):
        press(phone, "Agility")
        press(phone, "Stealth")
    unfold(tadeusz, "Help another agent")
    throw(tadeusz.locator("details[open]", has_text="Who leads"), "4")
    expect_shown(odile, "Tadeusz Jarząb helps your next test")
    throw(odile, "9 19")
    tap(odile, "Apply")
    expect_glance(tadeusz, "Momentum 1")

    # Both buy a die with that Momentum, he while he is cut off.
    tadeusz.wifi.working = False
    expect_headline(tadeusz, "Cut off")
    for phone, weapon in [(tadeusz, "Submachine Gun"), (odile, "Fighting Knife")]:
        choose(phone, "Attack")
        press(phone, weapon)
        choose(phone, "Sentry 1")
        enter(phone, "Bought d20s", 1)
        throw(phone, "6 18 19")
    expect_shown(odile, "Paid with 1 Momentum from the pool.")
    expect_headline(tadeusz, "1 pending")
    tadeusz.wifi.working = True
    expect(tadeusz.get_by_role("alert")).to_contain_text("spent that Momentum first")
    expect_pools(gm, momentum=0, threat=10)
    tap(tadeusz, "OK")
    tap(tadeusz, "Drop the roll")

    tap(gm, "Garrison Sentry 1: Resist")
    throw(gm, "18 19")
    tap(gm, "Apply to the desk")
    expect_shown(odile, "Hit, 0 Momentum")
    throw(odile, "2 2 2")
    double_tap(odile.get_by_role("button", name="Apply", exact=True))
    expect(figure(gm, "Garrison Sentry 1")).to_contain_text("Defeated")
    expect(gm.get_by_role("checkbox", name="Odile Peyrac Acted")).to_be_checked()

    # The other shows itself by striking at him, and he holds it off.
    tap(gm, "Garrison Sentry 2: Attack")
    choose(gm, "Fists and Boots")
    choose(gm, "Tadeusz")
    throw(gm, "5 19")
    expect_shown(tadeusz, "An unseen attack")
    tap(tadeusz, "Resist")
    throw(tadeusz, "1 8")
    tap(tadeusz, "Apply")
    expect_shown(gm, "The opponent wins by 2 Momentum")
    tap(gm, "Apply to the desk")
    expect_glance(odile, "Momentum 2")
    choose(odile, "Test")
    unfold(odile, "Spend Momentum")
    tap(odile, "Spend 2 on Create Truth")
    expect_pools(gm, momentum=0, threat=10)
    tap(gm, "New round")
    expect_shown(tadeusz, "New round: you may spend Fortune again.")

    # He beats her to the door, and she patches him up.
    press(odile, "Rush")
    unfold(odile, "More options")
    tick(odile, "Opposed")
    choose(odile, "Tadeusz Jarząb")
    throw(odile, "5 6")
    tap(tadeusz, "Resist")
    throw(tadeusz, "1 2")
    tap(tadeusz, "Apply")
    expect_shown(odile, "The opponent wins by 2 Momentum")
    tap(odile, "Apply")
    expect_pools(gm, momentum=2, threat=10)
    press(odile, "Heal stress")
    choose(odile, "Tadeusz Jarząb")
    throw(odile, "2 19")
    tap(odile, "Apply")
    throw(tadeusz.get_by_role("region", name="Healing"), "2")
    expect_headline(tadeusz, "Heal 2 stress")
