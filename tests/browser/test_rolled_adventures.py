import pytest
from playwright.sync_api import expect

from rulebook.load.book import load_book
from tests.browser.saving.steps import tap
from tests.support import write_files


@pytest.mark.parametrize(
    ("game", "slug"), [("eldritch-world", "mystery"), ("achtung-cthulhu", "mission")]
)
def test_a_result_downloads_and_opens_as_the_same_scenes(page, tmp_path, game, slug):
    page.goto(f"{game}/generators/{slug}/")
    with page.expect_download() as saved:
        tap(page, "Download as an adventure")
    pack = write_files(tmp_path, {"pack.yml": f"name: Rolled\ngame: {game}"})
    saved.value.save_as(pack / saved.value.suggested_filename)
    adventures = load_book(packs=[pack]).games[game].adventures.values()
    (first, second, *_) = next(each for each in adventures if each.source == "Rolled").scenes

    page.get_by_role("link", name="Open on the desk").click()
    tap(page, f"Start {first.name}")
    tap(page, f"Go to {second.name}")
    expect(page.locator(".aloud")).to_contain_text(second.read_aloud)
