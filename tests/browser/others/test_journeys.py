"""The main journeys, in WebKit and Firefox."""

from selenium.webdriver import Keys

from tests.browser.accessibility import OVERFLOW
from tests.print import reading
from tests.support import SAMPLES

DETECTIVE = SAMPLES / "characters/detective.yml"


def open_detective(visitor):
    visitor.open("eldritch-world/characters/")
    visitor.choose_file(DETECTIVE)
    visitor.sees("Health 19/19", ".vitals__track")


def lose_health(visitor):
    visitor.tap("Health")
    visitor.type("Amount of Health", "3")
    visitor.tap("Lose 3 Health")
    visitor.sees("Health 16/19", ".vitals__track")


def roll_a_table(visitor):
    visitor.open("achtung-cthulhu/tables/cost-of-war/")
    visitor.tap("Roll", ".tool button")
    name = visitor.find("tr[aria-current] strong").text
    assert name
    visitor.sees(name, ".tool [role=status]")


def test_read(visitor):
    visitor.open("")
    visitor.tap("Eldritch World", "h2 a")
    visitor.tap("Rules", ".dock button")
    visitor.tap("Horror and Sanity", ".contents a")
    visitor.sees("Sanity", "h1")
    visitor.tap("Flee", "a.term")
    visitor.sees("7–9", ".preview .bands")
    assert visitor.run(f"return {OVERFLOW}") == 0
    visitor.tap("Close", ".preview button")
    visitor.until(lambda: not visitor.run("return document.querySelector('.preview').open"), "page")


def test_filter_foes(visitor):
    visitor.open("achtung-cthulhu/foes/?sort=name")
    visitor.type("Name or word", "magister")
    visitor.sees("1 of", "[data-sift] [role=status]")
    visitor.open("safety/")
    visitor.driver.back()
    visitor.sees("1 of", "[data-sift] [role=status]")
    assert visitor.find("input", "Name or word").get_property("value") == "magister"


def test_search(visitor):
    visitor.open("eldritch-world/")
    tap = "arguments[0].click(); return document.activeElement.tagName"
    assert visitor.run(tap, visitor.find(".dock button", "Search")) == "INPUT"
    visitor.type("Search the rules", "run away")
    visitor.sees("Flee", "[role=option][aria-selected=true] strong")
    visitor.type("Search the rules", Keys.ENTER)
    visitor.sees("Flee", ":target")
    visitor.driver.back()
    visitor.sees("Flee", "dialog[open] [role=option] strong")
    assert visitor.find("input", "Search the rules").get_property("value") == "run away"


def test_roll_a_table(visitor):
    roll_a_table(visitor)


def test_roll_a_test(visitor):
    visitor.open("achtung-cthulhu/dice/")
    visitor.tap("Roll 2d20")
    visitor.sees("Recent rolls (1)")
    visitor.tap("New roll")
    visitor.tap("Skill 3")
    visitor.tap("Use real dice")
    visitor.tap("1", ".faces button")
    visitor.tap("11", ".faces button")
    visitor.sees("Tell the GM: passed; 2 Momentum")


def test_run_an_adventure_from_the_desk(visitor):
    visitor.open("achtung-cthulhu/gm/#adventure=the-spare-hour")
    visitor.sees("The aircraft's noise fades", ".aloud")
    visitor.tap("Raise Momentum")
    visitor.sees("1/6", ".gm-bar")
    visitor.reload()
    visitor.sees("1/6", ".gm-bar")
    assert visitor.run(f"return {OVERFLOW}") == 0


def test_change_a_character_and_reload(visitor):
    open_detective(visitor)
    lose_health(visitor)
    visitor.reload()
    visitor.sees("Health 16/19", ".vitals__track")
    visitor.tap("Undo: Lose 3 Health")
    visitor.sees("Health 19/19", ".vitals__track")


def test_leaving_in_mid_write_loses_nothing_and_blocks_nothing(visitor):
    open_detective(visitor)
    visitor.tap("Health")
    leave = "arguments[0].click(); location.assign('?again')"
    visitor.run(leave, visitor.find("button", "Lose 1 Health"))
    visitor.sees("Health 18/19", ".roster")
    visitor.driver.back()
    visitor.sees("Health 18/19", ".vitals__track")


def test_a_quiet_button_is_underlined(visitor):
    open_detective(visitor)
    visitor.tap("Gear")
    assert (
        visitor.find(".button--quiet").value_of_css_property("text-decoration-line") == "underline"
    )


def test_share_link(visitor, new_visitor):
    open_detective(visitor)
    lose_health(visitor)
    visitor.tap("Menu")
    visitor.tap("Share link")
    link = visitor.find("input, textarea", "Link to a copy").get_property("value")
    friend = new_visitor()
    friend.open(link.removeprefix(visitor.url))
    friend.sees("Błażej O'Rourke", "h2")
    friend.sees("Health 16/19", ".vitals__track")


def test_filled_pdf(visitor, sheet):
    open_detective(visitor)
    visitor.tap("Menu")
    visitor.tap("A4")
    visitor.tap("Download PDF")
    pdf, (command, _) = visitor.downloaded(), sheet(DETECTIVE)
    assert reading.values(pdf) == reading.values(command)
    assert reading.chromium_pictures(pdf) == reading.chromium_pictures(command)
