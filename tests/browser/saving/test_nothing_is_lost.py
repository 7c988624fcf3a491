import json
import random

from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.saving.steps import (
    CHARACTERS,
    OPEN,
    PUT,
    add_item,
    choose,
    downloaded,
    expect_all_saved,
    expect_value,
    lose,
    saved_names,
    second_tab,
    surprise,
    tap,
)
from tests.support import SAMPLES

HOLD_UP_WRITES = f"""async () => {{ {OPEN}
  const spin = () => {{ store.count().onsuccess = spin; }};
  spin();
}}"""
FILL_UP = """() => {
  const put = IDBObjectStore.prototype.put;
  window.freeSpace = () => { IDBObjectStore.prototype.put = put; };
  IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
}"""
BLOCK = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied"); } });"""


def test_a_reload_before_the_database_answers_loses_nothing_and_keeps_undo(page):
    surprise(page)
    page.evaluate(HOLD_UP_WRITES)
    lose(page, 9)
    lose(page, 2)
    page.reload()
    expect_value(page, 9)
    tap(page, "Undo: Lose 2 Sanity")
    expect_value(page, 11)
    page.get_by_role("button", name="Redo").click()
    expect_value(page, 9)


def test_a_tab_that_has_not_heard_of_a_change_adds_to_it(page):
    page.context.add_init_script("delete window.BroadcastChannel")
    surprise(page)
    other = second_tab(page)
    expect_value(other, 20)
    lose(page, 3)
    expect_all_saved(page)
    lose(other, 4)
    expect_value(other, 13)
    tap(other, "Undo: Lose 4 Sanity")
    expect_value(other, 17)


def test_undo_spares_another_tabs_later_change(page):
    surprise(page)
    other = second_tab(page)
    lose(page, 3)
    add_item(page, "Rope")
    expect(other.get_by_label("item 1")).to_have_value("Rope")
    add_item(other, "Lamp")
    lose(other, 1)
    expect_value(page, 16)
    tap(page, "Undo: New item")
    expect(other.get_by_label("item 1")).to_have_value("Lamp")
    tap(page, "Undo: Lose 3 Sanity")
    expect_value(other, 19)
    expect(other.locator(".log s")).to_have_text(["Lose 3 Sanity"])


def test_full_storage_is_reported_and_caught_up_with_later(page):
    surprise(page)
    expect_all_saved(page)
    page.evaluate(FILL_UP)
    page.set_viewport_size({"width": 360, "height": 400})
    lose(page, 5)
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.evaluate("scrollTo(0, 320)")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    (record,) = downloaded(page, "Export everything")["records"]
    assert record["value"]["state"]["character"]["sanity"] == 15
    page.evaluate("freeSpace()")
    lose(page, 1)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect_value(second_tab(page), 14)


def test_a_change_that_the_browsers_quota_refused_is_still_there_after_a_reload(page, url):
    page.on("dialog", lambda dialog: dialog.accept())
    quota = {"origin": "/".join(url.split("/")[:3]), "quotaSize": 20_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(CHARACTERS)
    notes = random.Random(1).randbytes(40_000).hex()
    choose(page, {"format": 1, "game": "eldritch-world", "notes": notes})
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.reload()
    assert downloaded(page, "Export")["notes"] == notes


def test_blocked_storage_is_reported_at_once_and_play_goes_on(page):
    page.add_init_script(BLOCK)
    page.goto(CHARACTERS)
    expect(page.get_by_role("alert")).to_contain_text("blocking storage")
    tap(page, "Surprise me")
    lose(page, 5)
    lose(page, 1)
    tap(page, "Undo: Lose 1 Sanity")
    assert downloaded(page, "Export")["sanity"] == 15


def test_unreadable_records_are_set_aside_and_the_rest_open(page):
    surprise(page)
    frozen = json.loads((SAMPLES / "saved/record-1.json").read_bytes())
    records = {
        "a": "{broken",
        "b": frozen | {"format": 9},
        "c": frozen | {"value": frozen["value"] | {"gear": 3}},
        "d": frozen,
    }
    page.evaluate(PUT, {f"eldritch-world/character/{id}": each for id, each in records.items()})
    page.goto(CHARACTERS)
    expect(saved_names(page)).to_have_count(2)
    expect(page.get_by_role("alert")).to_contain_text(["damaged", "newer", "should be a list"])
    assert_accessible(page, PHONE_ONLY)
    for _ in range(2):
        page.get_by_role("button", name="Discard it").last.click()
    assert downloaded(page, "Download it")["records"][0]["value"] == "{broken"
