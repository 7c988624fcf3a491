"""The library, in WebKit and Firefox."""

from tests.support import SAMPLES


def test_install_a_pack_write_a_weapon_and_roll_it(visitor):
    visitor.open("achtung-cthulhu/library/")
    visitor.choose_file(SAMPLES / "bundles/achtung-cthulhu-1.json", "Install a pack")
    visitor.sees("Weapon: Harpoon Gun")
    visitor.tap("Install", ".panel button")
    visitor.find("a", "Open Achtung Cthulhu 1")
    visitor.tap("Weapon", ".library__kinds a")
    visitor.type("Name of the weapon", "Flare Pistol")
    visitor.tap("Raise Stress dice")
    visitor.tap("Save", ".tool-head button, .tool-head__bar button")
    visitor.find("a", "Edit")

    visitor.open("achtung-cthulhu/characters/")
    visitor.tap("Maxine Tolliver")
    visitor.tap("Attack", "input")
    visitor.tap("Change your kit")
    for weapon in ("Harpoon Gun", "Flare Pistol"):
        visitor.tap(weapon, "input")
    visitor.tap("Start playing")
    visitor.find("button", "Harpoon Gun")
    visitor.sees("Flare Pistol 5 CD")
    visitor.tap("Flare Pistol", "button")
    visitor.tap("Roll 2d20")
    visitor.sees("against difficulty", "[role=status]")
