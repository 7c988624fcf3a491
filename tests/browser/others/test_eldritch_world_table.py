"""A scene of Share and Share Alike, with a seat in WebKit or Firefox."""

from playwright.sync_api import expect

from tests.browser.controls import choose
from tests.browser.live.steps import sit, sit_visitor
from tests.games.eldritch_world.browser.steps import expect_dread
from tests.games.eldritch_world.browser.test_live_table import bring_in_the_quarrymen, set_the_scene


def test_a_miss_is_answered_and_a_hit_lands(gm, new_phone, seat_visitor):
    link, bridget = set_the_scene(gm), seat_visitor
    sit_visitor(bridget, link, "Bridget")
    sit(new_phone(), link, "Dr Odessa")
    bring_in_the_quarrymen(gm)
    bridget.sees("Threat 4", ".live__glance")
    bridget.tap("Shoot", ".play-tiles button")
    bridget.tap("Use real dice")
    for face in "12":
        bridget.tap(face, ".faces button")
    choose(gm, "Build Dread")
    bridget.sees("In place of the result: Build Dread")
    bridget.tap("Apply", ".move-roller button")
    expect_dread(gm, 7)
    for face in "56":
        bridget.tap(face, ".faces button")
    bridget.tap("Apply", ".move-roller button")
    expect(gm.locator(".track__value")).to_have_text("5 / 5")
    bridget.sees("is beaten", ".tool-head")
