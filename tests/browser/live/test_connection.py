"""Bad wifi, other pages, other tabs and other relays."""

import json
import re

from playwright.sync_api import expect

from tests.browser.controls import choose, expect_shown, unfold
from tests.browser.live.steps import (
    GAME,
    expect_glance,
    expect_headline,
    expect_seated,
    invitation,
    new_campaign,
    table_panel,
)
from tests.browser.saving.steps import downloaded, expect_all_saved, from_menu, second_tab, tap
from tests.games.eldritch_world.browser.steps import adjust

MARKUP = "<img src=x onerror=alert(1)>"
# Leaves a letter in the saved sheet, as one that no button of this build would write.
POST = """(letter) => new Promise((done) => {
  indexedDB.open("dread-and-daring").onsuccess = ({ target }) => {
    const saving = target.result.transaction("records", "readwrite");
    saving.objectStore("records").openCursor().onsuccess = ({ target: { result: cursor } }) => {
      cursor.value.value.post.peers.desk.out.push(letter);
      cursor.update(cursor.value);
    };
    saving.oncomplete = () => done();
  };
})"""


def test_a_seat_outlasts_being_cut_off_a_reload_and_an_empty_relay(gm, phone, laptop):
    tap(gm, "Raise Dread")
    expect_glance(phone, "Dread 1")
    phone.wifi.working = False
    expect_headline(phone, "Cut off")
    tap(gm, "Raise Dread")
    adjust(phone, "Lose", 3, "Health")
    phone.reload()
    expect_glance(phone, "Dread 1")
    # The pools come from memory, before the table's code has been fetched from the laptop.
    expect_headline(phone, "Cut off")

    laptop.stop()
    expect(gm.get_by_role("button", name="Live table: Cut off")).to_be_visible()
    laptop.start()
    phone.wifi.working = True
    expect_seated(phone)
    expect_glance(phone, "Dread 2")
    choose(gm, "Campaign")
    health = phone.locator(".vitals__track").first.text_content()
    expect(gm.get_by_role("region", name="Roster")).to_contain_text(health)


def test_rules_pages_lead_back_and_cost_a_stranger_nothing(gm, phone, new_phone):
    gm.goto(f"{GAME}/dread/")
    expect_headline(phone, "GM away")
    phone.goto(f"{GAME}/dread/")
    gm.get_by_role("link", name="Your desk").click()
    phone.get_by_role("link", name="Your sheet").click()
    expect_seated(phone)

    stranger, asked = new_phone(), []
    stranger.on("request", lambda request: asked.append(request.url))
    stranger.goto(f"{GAME}/dread/", wait_until="networkidle")
    assert [url.rpartition("/")[2] for url in asked if url.endswith(".js")] == ["main.js"]


def test_a_page_that_is_put_away_leaves_the_table_until_it_is_shown_again(gm, phone):
    turn = "(name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true }))"
    seats = table_panel(gm).get_by_role("region", name="Seats")
    phone.evaluate(turn, "pagehide")
    expect(seats).to_contain_text("Away")
    tap(gm, "Raise Dread")
    phone.evaluate(turn, "pageshow")
    expect(seats).to_contain_text("Connected")
    expect_glance(phone, "Dread 1")


def test_two_tabs_are_one_desk_whose_export_holds_no_key(gm, link, new_phone):
    other = second_tab(gm)
    assert invitation(other) == link
    phone = new_phone()
    phone.goto(link)
    phone.get_by_label("Ready to play").get_by_role("button").first.click()
    for tab in (gm, other, gm):
        tap(tab, "Raise Dread")
    expect_glance(phone, "Dread 3")
    exported = downloaded(other, "Export")
    assert len(exported["records"][0]["value"]["state"]["roster"]) == 1
    assert link[-64:] not in json.dumps(exported)


def test_a_television_needs_no_relay_and_shows_only_what_the_gm_does(page):
    new_campaign(page, GAME, MARKUP)
    choose(page, "Story")
    page.get_by_role("button", name=re.compile("^Play ")).first.click()
    tap(page, "Open the table")
    expect_shown(page, "This site has no relay")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="television").click()
    screen = opened.value
    expect(screen.get_by_role("heading", name=MARKUP)).to_be_visible()

    unfold(page, "Clues (")
    page.get_by_label("New Clues").fill(f"{MARKUP}\nUnfound")
    tap(page, "Add to the list")
    page.get_by_role("checkbox", name=MARKUP).click()
    expect(screen.get_by_label("Clues found").get_by_role("listitem")).to_have_text([MARKUP])
    unfold(page, "The mystery")
    page.get_by_role("button", name=re.compile("^Show ")).last.click()
    expect(screen.locator(".map__sheet > svg")).to_be_visible()
    page.get_by_role("button", name=re.compile("^Take back ")).last.click()
    expect(screen.get_by_label("Shown by the GM")).to_have_count(0)


def test_a_relay_on_another_host_is_asked_about_first(page, wifi_phone, laptop):
    new_campaign(page, GAME)
    tap(page, "Open the table")
    page.get_by_label("Relay address").fill("not one")
    tap(page, "Use this relay")
    expect(page.get_by_role("alert")).to_contain_text("is not a relay’s address")
    page.get_by_label("Relay address").fill(f"127.0.0.1:{laptop.port}/relay")
    tap(page, "Use this relay")
    expect(page.get_by_label("Invitation link")).to_have_value(re.compile("relay=ws"))

    sockets = []
    wifi_phone.on("websocket", lambda socket: sockets.append(socket.url))
    wifi_phone.goto(invitation(page), wait_until="networkidle")
    expect(wifi_phone.get_by_role("alert")).to_contain_text(f"127.0.0.1:{laptop.port}")
    assert sockets == []
    tap(wifi_phone, "Connect")
    expect(wifi_phone.get_by_role("heading", name="Tuesdays")).to_be_visible()
    wifi_phone.goto(f"{GAME}/table/")
    expect(wifi_phone.get_by_role("heading", name="Tuesdays")).to_be_visible()


def test_another_build_a_missing_pack_and_a_damaged_link_are_explained(gm, new_phone, site):
    data = json.loads((site / f"api/v1/{GAME}.json").read_text(encoding="utf-8"))
    data["packs"].append({"name": "Boats"})
    data["rules"]["health"]["base"] += 1
    gm.route(f"**/{GAME}.json", lambda route: route.fulfill(json=data))
    new_campaign(gm, GAME)
    link, phone = invitation(gm), new_phone()
    phone.goto(link[:-9])
    expect(phone.get_by_role("alert")).to_contain_text("damaged or cut short")
    phone.get_by_label("Paste an invitation").fill(f"Here: https://elsewhere.example/{link}.")
    tap(phone, "Join")
    expect(phone.get_by_role("alert")).to_contain_text(["different versions", "lacks: Boats"])


def test_a_letter_waits_for_the_desk_and_its_refusal_comes_back(gm, phone):
    gm.goto(f"{GAME}/dread/")
    expect_all_saved(phone)
    phone.evaluate(POST, {"id": "a/0", "stamp": "a", "command": {"type": "rename", "name": "Mine"}})
    phone.reload()
    expect_headline(phone, "GM away · 1 pending")
    expect(table_panel(phone)).to_contain_text("Pending: A change.")
    from_menu(phone, "Leave the table")
    expect_shown(phone, "The desk has not answered 1 change.")
    tap(phone, "Cancel")
    phone.keyboard.press("Escape")
    gm.get_by_role("link", name="Your desk · 1 waiting").click()
    expect(phone.get_by_role("alert")).to_contain_text("was refused there")
    expect(gm.get_by_role("heading", name="Tuesdays")).to_be_visible()
    tap(phone, "OK")
    expect(phone.get_by_role("alert")).to_have_count(0)
