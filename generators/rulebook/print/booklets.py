"""Each adventure as a booklet."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rulebook.model.adventure import Adventure
from rulebook.model.fields import KEEP_LINKS, LINK, plain
from rulebook.model.game import Game
from rulebook.print.document import ADVENTURES, Document


def booklets(game: Game) -> Iterator[Document]:
    for slug, adventure in game.adventures.items():
        values = partial(_values, game.with_secrets, adventure)
        pitch = plain(adventure.text)
        yield Document(slug, adventure.name, ADVENTURES, pitch, adventure, "booklet", values)


def _values(game: Game, adventure: Adventure) -> dict[str, Any]:
    """`cards` are for each foe that it names, and each secret, which no other PDF holds."""
    fights = (scene.fight for scene in adventure.scenes if scene.fight)
    cards = [foes.item(game) for fight in fights for foes in fight.foes]
    cards += [game.find(person.stats) for person in adventure.people if person.stats]
    named = {link[1] for link in LINK.finditer(adventure.model_dump_json(context=KEEP_LINKS))}
    kinds = {item.kind for item in cards}
    cards += [it for it in game.items() if it.id in named and (it.secret or it.kind in kinds)]
    return {"adventure": adventure, "cards": {item.id: item for item in cards}.values()}
