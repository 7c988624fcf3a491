"""Eldritch World."""

from rulebook.model.game_package import GamePackage

PACKAGE = GamePackage(
    __name__,
    order=10,
    model="model:EldritchWorld",
    printing="print:PRINTING",
    rolls={"move": "cli:move"},
    fights="odds.fights.setup:set_up",
    fonts=("josefin-sans-latin-600-normal",),
)
