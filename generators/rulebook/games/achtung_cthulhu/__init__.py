"""Achtung! Cthulhu."""

from rulebook.model.game_package import GamePackage

PACKAGE = GamePackage(
    __name__,
    order=20,
    model="model:AchtungCthulhu",
    printing="print:PRINTING",
    rolls={"stress": "cli:stress_roll", "test": "cli:skill_test"},
    fights="odds.fights.setup:set_up",
    fonts=("league-gothic-latin-400-normal", "courier-prime-latin-400-normal"),
)
