import base64
import json

from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.campaigns.steps import LIST, create, expect_listed, expect_open
from tests.browser.controls import choose, enter, expect_shown, open_menu, unfold
from tests.browser.saving.steps import (
    CHARACTERS,
    DESK,
    PLANT,
    PUT,
    downloaded,
    expect_all_saved,
    from_menu,
    saved_names,
    second_tab,
    tap,
)
from tests.browser.saving.steps import choose as give_file
from tests.support import SAMPLES

FIRST_FORMAT = json.loads((SAMPLES / "saved/keepers-desk-1.json").read_bytes())
IDA = {"format": 1, "game": "eldritch-world", "name": "Ida Crane"}


def test_campaigns_are_kept_apart_archived_and_deleted_with_undo(page):
    page.goto(DESK)
    tap(page, "Raise Dread")
    create(page, "<b>Tuesday</b>")
    page.goto(DESK)
    expect_open(page, "<b>Tuesday</b>", dread=0)
    from_menu(page, "Archive")
    expect_listed(page, "My campaign")
    assert_accessible(page, PHONE_ONLY)
    page.goto(DESK)
    expect_open(page, "My campaign", dread=1)
    from_menu(page, "Delete")
    expect_listed(page)
    page.reload()
    tap(page, "Undo: Delete My campaign")
    unfold(page, "Archived")
    expect_listed(page, "My campaign", "<b>Tuesday</b>")
    page.get_by_role("link", name="Tuesday").click()
    tap(page, "Bring it back")
    page.go_back()
    expect_listed(page, "<b>Tuesday</b>", "My campaign")


def test_two_tabs_add_up_and_each_stays_with_its_campaign(page):
    page.goto(DESK)
    tap(page, "Raise Dread")
    other = second_tab(page)
    tap(other, "Raise Dread")
    create(other, "Another")
    tap(page, "Raise Dread")
    expect_open(page, "My campaign", dread=3)


def test_an_exported_campaign_opens_on_another_device(page, other_phone):
    create(page, "Zoë's table")
    choose(page, "Campaign")
    page.get_by_label("This evening").fill("They burned the mill.")
    exported = downloaded(page, "Export")
    other_phone.clock.set_fixed_time("2099-01-01T20:00:00")
    other_phone.goto(LIST)
    give_file(other_phone, IDA)
    expect(other_phone.get_by_role("alert")).to_contain_text("not a campaign's file")
    for news in ("Imported 1 campaign.", "already here"):
        give_file(other_phone, exported)
        expect_shown(other_phone, news)
    other_phone.get_by_role("link", name="Zoë's table").click()
    choose(other_phone, "Campaign")
    expect(other_phone.get_by_label("This evening, 1 January 2099")).to_have_value("")
    unfold(other_phone, "Earlier evenings (1)")
    expect(other_phone.locator("details[open] textarea")).to_have_value("They burned the mill.")


def test_a_spare_desk_of_format_1_is_a_campaign_and_an_unreadable_one_is_left_alone(page):
    (desk,) = FIRST_FORMAT["records"]
    spare = {"format": 1, "value": {"state": desk["value"]["state"] | {"dread": 7}, "log": ["Odd"]}}
    records = {
        desk["key"]: {"format": 1, "value": desk["value"]},
        "eldritch-world/desk/spare-copy": spare | {"saved": 1_000},
        "eldritch-world/desk/later": {"format": 9, "value": "newer"},
    }
    page.goto(DESK)
    expect_open(page, "My campaign", dread=0)
    page.evaluate(PUT, records)
    page.reload()
    expect_open(page, "My campaign", dread=3)
    expect(page.locator(".log li")).to_have_text(desk["value"]["log"])
    tap(page, "Raise Dread")
    tap(page, "All campaigns")
    page.get_by_role("link", name="Second version").click()
    expect_open(page, "My campaign", dread=7)
    assert downloaded(page, "Download it")["records"][0]["value"] == "newer"


def test_a_format_1_desks_unfinished_journal_is_finished(page):
    (desk,) = FIRST_FORMAT["records"]
    before = {"format": 1, "value": desk["value"]}
    after = {"format": 1, "value": {"state": desk["value"]["state"] | {"dread": 5}, "log": ["Odd"]}}
    edit = {"key": desk["key"], "before": before, "after": after}
    change = json.dumps({"edit": edit, "page": "old", "number": 1, "time": 1_000})
    database = {"name": "dread-and-daring", "version": 1, "store": "records"}
    page.goto("safety/")
    page.evaluate(
        PLANT,
        [database | {"records": {desk["key"]: before}}, {"dread-and-daring:journal:old:1": change}],
    )
    page.goto(DESK)
    tap(page, "Raise Dread")
    expect_all_saved(page)
    page.reload()
    expect_open(page, "My campaign", dread=6)


def test_a_format_1_backups_spare_desk_is_a_campaign_too(page):
    (desk,) = FIRST_FORMAT["records"]
    value = {"state": desk["value"]["state"] | {"dread": 7}, "log": []}
    spare = desk | {"key": "eldritch-world/desk/spare-copy", "value": value}
    page.goto(LIST)
    give_file(page, FIRST_FORMAT | {"records": [desk, spare]}, "Restore a backup")
    expect_listed(page, "My campaign", "My campaign")
    page.get_by_role("link", name="Second version").click()
    expect_open(page, "My campaign", dread=7)


def test_a_backup_holds_every_kind_and_restoring_it_replaces_nothing(page, other_phone):
    page.goto(f"{CHARACTERS}#ready=hester-voss")
    page.wait_for_url("**#sheet=*")
    create(page, "Mine")
    backup = downloaded(page, "Back up everything")
    open_menu(page)
    expect_shown(page, "Last backup: today")
    create(other_phone, "Theirs")
    other_phone.goto(CHARACTERS)
    give_file(other_phone, backup)
    expect(saved_names(other_phone)).to_have_count(1)
    other_phone.goto(DESK)
    expect_open(other_phone, "Theirs")
    tap(other_phone, "All campaigns")
    expect_listed(other_phone, "Theirs", "Mine")
    give_file(other_phone, backup, "Restore a backup")
    expect(other_phone.get_by_role("status")).to_contain_text("Already here: 2")


def share_link(character):
    data = base64.urlsafe_b64encode(json.dumps(character).encode()).decode().rstrip("=")
    return f"{CHARACTERS}#share=1p.{data}"


def test_a_character_that_is_sent_again_updates_its_entry(page):
    create(page, "Tuesday")
    expect_all_saved(page)
    entries = page.get_by_role("region", name="Roster").locator(".play-line small")
    page.goto(share_link(IDA))
    tap(page, "Add to the roster of Tuesday")
    expect(entries).to_have_text(["Health 20/20 · Sanity 20/20"])
    page.goto(share_link(IDA | {"health": 12}))
    tap(page, "Update Ida Crane")
    expect(entries).to_have_text(["Health 12/20 · Sanity 20/20"])
    give_file(page, IDA | {"health": 9})
    tap(page, "Update Ida Crane")
    page.get_by_label("Add to the roster").select_option(label="Winifred Voss")
    expect(entries).to_contain_text(["Health 9/20", "Health"])
    assert_accessible(page, PHONE_ONLY)
    choose(page, "Conflict")
    unfold(page, "Escalate")
    expect(page.get_by_role("spinbutton", name="Their Health now")).to_have_value("9")
    page.goto(CHARACTERS)
    expect(saved_names(page)).to_have_text(["Ida Crane"])
    create(page, "Friday")
    choose(page, "Campaign")
    page.get_by_label("Add to the roster").select_option(label="Ida Crane")
    expect(entries).to_have_text(["Health 12/20 · Sanity 20/20"])


def test_a_prepared_scene_starts_with_one_tap(page):
    page.goto(DESK)
    choose(page, "Story")
    unfold(page, "Prepared scenes")
    tap(page, "Prepare a scene")
    page.get_by_label("Scene name").fill("The crypt")
    page.get_by_label("To read aloud").fill("Something <b>chews</b>.")
    page.get_by_label("Another enemy").select_option("ghoul")
    enter(page, "Ghoul", 3)
    page.reload()
    tap(page, "Start The crypt")
    expect(page.get_by_text("Something <b>chews</b>.")).to_be_in_viewport()
    choose(page, "Conflict")
    expect_shown(page, "Threat 8, Terror 9, cost 8")


def test_a_generated_person_is_sent_to_the_desk_once(page):
    page.goto("eldritch-world/generators/keeper-character/")
    address = page.get_by_role("link", name="Send to the desk").get_attribute("href")
    for _ in range(2):
        page.goto(address)
        page.wait_for_url(f"**/{DESK}")
        expect_shown(page, "People (1)")
    expect_shown(page, "Manner")
