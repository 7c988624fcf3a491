"""What the builder keeps."""

from tests.browser.controls import open_menu
from tests.browser.saving.steps import downloaded, tap
from tests.games.achtung_cthulhu.browser.steps import AGENTS, press


def test_text_typed_in_a_list_is_kept_without_add(page):
    page.goto(AGENTS)
    tap(page, "New agent")
    press(page, "Focuses")
    page.get_by_label("Write your own focus for").select_option("survival")
    page.get_by_label("New focus").press_sequentially("Ice floes")
    press(page, "Identity")
    page.get_by_label("Nationality").fill("Canadian")
    tap(page, "Roll a name")
    page.get_by_label("New language").press_sequentially("Cree")
    press(page, "Truths")
    open_menu(page)
    saved = downloaded(page, "Export")
    assert (saved["focuses"], saved["languages"]) == ({"survival": ["Ice floes"]}, ["Cree"])
