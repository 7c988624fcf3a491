"""Desks of format 1 open as campaigns, wherever they were kept."""

import json

from playwright.sync_api import expect

from tests.browser.controls import expect_shown
from tests.browser.saving.steps import choose as give_file
from tests.browser.saving.steps import expect_all_saved, tap
from tests.games.achtung_cthulhu.browser.steps import DESK, expect_pools, figure
from tests.release.test_stored import DATABASE, PLANT
from tests.support import SAMPLES

STATE = json.loads((SAMPLES / "saved/gm-desk-1.json").read_bytes())
CURRENT, SPARE = "achtung-cthulhu/desk/current", "achtung-cthulhu/desk/spare-copy"


def record(threat):
    return {"format": 1, "value": {"state": STATE | {"threat": threat}, "log": ["Round 3 begins"]}}


def expect_both(page):
    tap(page, "All campaigns")
    campaigns = page.locator("a[href^='#campaign=']")
    expect(campaigns).to_have_count(2)
    pools = set()
    for at in range(2):
        campaigns.nth(at).click()
        expect(figure(page, "Wanda")).to_contain_text("Dying · The quay")
        expect(figure(page, "Garrison Sentry 1")).to_contain_text("Stress 3/5")
        expect_shown(page, "Bog Wight")
        expect(page.locator(".log li")).to_have_text(["Round 3 begins"])
        pools.add(tuple(page.locator(".gm-bar strong").all_text_contents()))
        tap(page, "All campaigns")
    assert pools == {("2", "6"), ("2", "9")}


def test_from_the_database_with_a_spare_and_an_unfinished_journal(page):
    records = {
        CURRENT: record(5) | {"saved": 2_000, "seen": {}},
        SPARE: record(9) | {"saved": 1_000, "seen": {}},
    }
    edit = {"key": CURRENT, "before": record(5), "after": record(6)}
    change = {"edit": edit, "page": "closed", "number": 1, "time": 3_000}
    journal = {"dread-and-daring:journal:closed:1": json.dumps(change)}
    page.goto("safety/")
    page.evaluate(PLANT, [DATABASE | {"records": records}, journal])
    page.goto(DESK)
    expect_pools(page, momentum=2, threat=6)
    expect_all_saved(page)
    expect_both(page)


def test_from_a_backup(page):
    records = [{"key": CURRENT} | record(6), {"key": SPARE} | record(9)]
    backup = {"backup": "dread-and-daring", "format": 1, "made": "2026-01-02", "records": records}
    page.goto(DESK)
    give_file(page, backup, "Restore a backup")
    expect_shown(page, "Scene 2 · Round 3")
    expect_both(page)
