"""Putting a pack in a device's library."""

import shutil

from PIL import Image
from playwright.sync_api import expect

from tests.browser.saving.steps import expect_all_saved, tap
from tests.support import SAMPLES

GAME = "eldritch-world"
MARKER = "Zyzzyva"
ADDITIONS = f"""
rules: {{health: {{base: 33}}}}
weapons:
  - {{name: Eel Spear, damage: 4, text: Three <b>barbed</b> tines.}}
  - {{name: {MARKER} Knife, damage: 1, secret: true}}
monsters: [{{name: The {MARKER}, threat: 2, terror: 1, secret: true}}]
professions:
  - name: Eel Catcher
    gear: [{{name: Eel Spear, weapon: Eel Spear}}]
    moves:
      - name: Read the Water
        trigger: When you study a current,
        roll: Wits
        bands: {{10+: You know what is below., 7-9: It knows too.}}
"""
PAGE = """# Eels
Bring an [[Eel Spear]], and see [the almanac](https://example.org/eels).

## Smoking them
Use *alder* <b>chips</b>.

![A kippered eel](eel.png)
"""


def bundled(rulebook, tmp_path):
    """A pack called Frozen, with an adventure, a page, a house rule, and items, some secret."""
    folder = shutil.copytree(SAMPLES / f"packs/{GAME}-adventure", tmp_path / "frozen")
    (folder / "more.yml").write_text(ADDITIONS)
    (folder / "eels.md").write_text(PAGE)
    Image.new("RGB", (30, 20), "teal").save(folder / "eel.png")
    adventure = folder / "adventure.yml"
    text = adventure.read_text().replace("name: Sea cave", f"name: {MARKER} cave")
    adventure.write_text(text.replace("a telegram and", "a telegram, an [[Eel Spear]], and"))
    result = rulebook("bundle", folder)
    assert result.exit_code == 0, result.output
    return tmp_path / "frozen.json"


def install(page, file):
    page.goto(f"{GAME}/library/")
    page.get_by_label("Install a pack").set_input_files(file)
    tap(page, "Install")
    expect(page.get_by_role("link", name="Open Frozen")).to_be_visible()
    expect_all_saved(page)
