import json

from playwright.sync_api import expect

from tests.browser.accessibility import PHONE_ONLY, assert_accessible
from tests.browser.controls import choose, enter, expect_shown, unfold
from tests.browser.saving.steps import downloaded, tap
from tests.games.achtung_cthulhu.browser.steps import AGENTS, DESK, press, throw, tick
from tests.support import SAMPLES

LIBRARY = "achtung-cthulhu/library/"
PACK = SAMPLES / "bundles/achtung-cthulhu-1.json"


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def open_kit(page):
    page.goto(AGENTS)
    tap(page, "Surprise me")
    choose(page, "Attack")
    tap(page, "Change your kit")


def test_a_weapon_written_on_a_sheet_is_rolled_kept_and_exported(page, rulebook, tmp_path):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    open_kit(page)
    assert not [url for url in asked if "library" in url or "bundle" in url]
    tap(page, "Write out your own weapon")
    page.get_by_label("Name of the weapon").press_sequentially("Flare <b>gun")
    tap(page, "Raise Stress dice")
    tap(page, "Keep in my library")
    expect(page.get_by_role("checkbox", name="Flare <b>gun")).to_be_visible()
    tap(page, "Start playing")
    press(page, "Flare <b>gun 5 CD")
    throw(page, "1 2")
    expect_shown(page, "Hit")

    page.goto(LIBRARY)
    file = tmp_path / "homebrew.json"
    file.write_text(json.dumps(downloaded(page, "Export")))
    assert '"Flare <b>gun"' in file.read_text()
    assert rulebook("check", "--pack", file).exit_code == 0


def test_a_pack_comes_and_goes_and_an_agent_keeps_its_weapon(page):
    library = page.context.new_page()
    library.goto(LIBRARY)
    open_kit(page)
    field = library.get_by_label("Install a pack")
    field.set_input_files(SAMPLES / "bundles/eldritch-world-1.json")
    expect(library.get_by_role("alert")).to_contain_text("This pack is for Eldritch World")
    field.set_input_files(PACK)
    expect_shown(library, "Weapon: Harpoon Gun")
    assert_accessible(library, PHONE_ONLY)
    tap(library, "Install")
    tick(page, "Harpoon Gun")

    follow(library, "Open Achtung Cthulhu 1")
    tap(library, "Remove this pack")
    expect_shown(library, "A pack is one file")
    tap(page, "Start playing")
    page.reload()
    choose(page, "Attack")
    expect_shown(page, "Harpoon Gun 4 CD")
    press(library, "Undo")
    expect(library.get_by_role("checkbox", name="Achtung Cthulhu 1")).to_be_checked()


def test_a_house_rule_reaches_the_desk_and_a_secret_only_the_desk(page):
    page.goto(LIBRARY)
    follow(page, "House rules")
    enter(page, "Most Momentum in the pool", 8)
    page.go_back()
    follow(page, "Foe")
    tap(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Fill in “Name of the foe”")
    page.get_by_label("Name of the foe").fill("The Verger")
    page.reload()
    unfold(page, "More")
    tick(page, "Secret: only the GM's tools show it")
    assert_accessible(page, PHONE_ONLY)
    tap(page, "Save")
    tap(page, "Roll for this foe")
    expect_shown(page, "Roll 2d20")

    page.goto(DESK)
    for _ in range(8):
        tap(page, "Raise Momentum")
    expect(page.locator(".gm-bar strong").first).to_have_text("8")
    choose(page, "Fight")
    expect(page.get_by_label("Foe", exact=True)).to_contain_text("The Verger")
