"""The fight in our 2d20 adventure's square, with a seat in WebKit or Firefox."""

from playwright.sync_api import expect

from tests.browser.controls import choose
from tests.browser.live.steps import sit_visitor
from tests.browser.saving.steps import tap
from tests.games.achtung_cthulhu.browser.steps import (
    expect_pools,
    figure,
    open_adventure_at_the_square,
    throw,
)


def test_an_agent_trades_shots_with_the_sentries(gm, seat_visitor):
    player = seat_visitor
    sit_visitor(player, open_adventure_at_the_square(gm), "Tadeusz")
    for name in ("Attack", "Submachine Gun", "Sentry 1", "Raise Bought d20s", "Use real dice"):
        player.tap(name)
    # The arcade is at Long range, so the difficulty is 3.
    for face in (1, 5, 6, 2, 2, 2, 1, 1):
        player.tap(str(face), ".faces button")
    player.tap("Apply")
    player.sees("Garrison Sentry 1 is defeated. 1 Momentum banked.")
    expect_pools(gm, momentum=1, threat=10)

    tap(gm, "Garrison Sentry 2: Attack")
    choose(gm, "Tadeusz")
    throw(gm, "4 5")
    throw(gm, "2 2 3 3")
    tap(gm, "Apply to the desk")
    player.tap("Apply the hit")
    # 4, less his Armour and the Cover of the church steps.
    expect(figure(gm, "Tadeusz Jarząb")).to_contain_text("Stress 2/14")
    tap(gm, "New round")
    player.sees("New round: you may spend Fortune again.")
