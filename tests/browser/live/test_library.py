"""A GM's library at a live table."""

import re

from playwright.sync_api import expect

from tests.browser.controls import enter, expect_shown
from tests.browser.live.steps import hide_panel, invitation, sit_ready, table_panel
from tests.browser.packs import GAME, MARKER, bundled, install
from tests.browser.saving.steps import CHARACTERS, expect_all_saved, tap

HOUSE_HEALTH = re.compile(r"/\s*3\d")
OWN_SANITY = re.compile(r"/\s*4\d")
# Whatever a device decrypts becomes text in this way.
LISTEN = """{
  const decode = TextDecoder.prototype.decode;
  TextDecoder.prototype.decode = function (...given) {
    const text = decode.apply(this, given);
    void window.heard(text);
    return text;
  };
}"""


def test_a_seat_is_sent_what_is_public_and_keeps_it(gm, new_phone, rulebook, tmp_path):
    install(gm, bundled(rulebook, tmp_path))
    gm.goto(f"{GAME}/gm/#adventure=frozen-the-second-lamp")
    expect_shown(gm, "The boatman will not tie up")
    phone, heard = new_phone(), []
    phone.expose_function("heard", lambda text: heard.append(text))
    phone.add_init_script(LISTEN)
    phone.goto(f"{GAME}/library/#rules")
    enter(phone, "Base Sanity", 40)
    expect_all_saved(phone)
    sit_ready(phone, invitation(gm))
    expect(phone.locator(".tool-head")).to_contain_text(HOUSE_HEALTH)
    expect(phone.locator(".tool-head")).not_to_contain_text(OWN_SANITY)

    tap(gm, "Show Telegram from the depot")
    tap(phone, "Look at the handout")
    expect(table_panel(phone).locator(".prop--telegram")).to_contain_text("double oil")
    gm.get_by_role("checkbox", name="Bare, long-toed feet").check()
    tap(gm, "Go to The Oil Store")
    tap(gm, "Show Gannet Rock")
    expect(table_panel(phone).locator(".map__sheet svg")).to_contain_text("Jetty")
    hide_panel(phone)

    table_panel(gm)
    tap(gm, "Close the table")
    tap(gm, "Close it")
    tap(phone, "OK")
    phone.reload()
    expect(phone.locator(".tool-head")).to_contain_text(HOUSE_HEALTH)
    expect(phone.locator(".tool-head")).to_contain_text(OWN_SANITY)
    expect_shown(phone, "keeps the house rules of The Second Lamp")
    sheet = phone.url
    phone.goto(CHARACTERS)
    tap(phone, "Surprise me")
    expect(phone.locator(".tool-head")).to_contain_text(OWN_SANITY)
    expect(phone.locator(".tool-head")).not_to_contain_text(HOUSE_HEALTH)
    phone.goto(sheet)
    tap(phone, "Drop them")
    expect(phone.locator(".tool-head")).not_to_contain_text(HOUSE_HEALTH)
    phone.goto(f"{GAME}/library/#item={GAME}/weapon/eel-spear")
    expect_shown(phone, "The Second Lamp (live table)")
    everything = "".join(heard).lower()
    assert "barbed" in everything and "jetty" in everything
    assert MARKER.lower() not in everything and "drowned son" not in everything
