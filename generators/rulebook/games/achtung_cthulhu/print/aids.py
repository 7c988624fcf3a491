"""Achtung! Cthulhu's sheets and cards for the table."""

from collections.abc import Iterator
from functools import partial

from rulebook.games.achtung_cthulhu.model import AchtungCthulhu
from rulebook.model.book import Book
from rulebook.print.aids import PLAYERS, game_night, own_aid, sides
from rulebook.print.deck import LARGE, SQUARE, WIDE, deck
from rulebook.print.document import Document


def aids(book: Book, game: AchtungCthulhu, blank_record: str) -> Iterator[Document]:
    aid, cards = partial(own_aid, game), partial(deck, book, game)
    text = "Each foe's figures and attacks, with stress to tick off."
    foes = cards("foe-cards", "Foe cards", text, game.foes.values(), LARGE, foot=5)
    yield from game_night(game, blank_record, foes)

    text = "One sheet: tests, Momentum, Fortune and magic on the front, and fighting on the back."
    yield aid("reference", "Player reference", text, layouts=sides(2))
    text = "Odds, Threat, attacks, effects and injuries, on one side."
    yield aid("screen", "GM's screen", text, layouts=sides(1), landscape=True)
    yield aid("worksheet", "Mission worksheet", "A mission's orders, scenes and foes on a page.")
    text = "Momentum, Threat, Fortune and Ammo to cut out."
    yield aid("tokens", "Tokens", text, values=lambda: {"players": PLAYERS})

    yield from foes
    text = "Stress, range and effects, to hand across the table."
    yield from cards("weapon-cards", "Weapon cards", text, game.weapons.values(), SQUARE)
    text = "Lay out those in your mantle."
    yield from cards("spell-cards", "Spell cards", text, game.spells.values(), WIDE)
    text = "Each talent's rule, to keep beside a record."
    yield from cards("talent-cards", "Talent cards", text, game.talents.values(), SQUARE)
    text = "Kit to hand across the table."
    yield from cards("gear-cards", "Gear cards", text, game.gear.values(), SQUARE)
    text = "Each vehicle's figures, with stress to tick off."
    yield from cards("vehicle-cards", "Vehicle cards", text, game.vehicles.values(), WIDE, foot=5)
