"""Checks that each part of an adventure is named once, and that each name leads to one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from rulebook.model.adventure.parts import Mistakes, Part, under
from rulebook.model.base import Location
from rulebook.model.words import hint, name_key

if TYPE_CHECKING:
    from rulebook.model.adventure import Adventure
    from rulebook.model.adventure.scene import Scene

Keys = Sequence[str] | str | None
_MOST_TO_HINT = 100
"""A near match is a search of every name, for every mistake."""


class Names:
    """The parts that a key may mean."""

    def __init__(self, what: str, owner: str, parts: Sequence[Part]) -> None:
        self.what, self.owner, self.parts = what, owner, parts
        self.ids = dict.fromkeys(part.id for part in parts)

    def missing(self, keys: Keys, *place: str | int) -> Mistakes:
        for number, key in enumerate([keys] if isinstance(keys, str) else keys or ()):
            if key not in self.ids:
                yield (
                    (*place, number),
                    f"{self.owner} has no {self.what} '{key}'. {self._hint(key)}",
                )

    def _hint(self, key: str) -> str:
        if len(self.parts) > _MOST_TO_HINT:
            return ""
        named = next((part.id for part in self.parts if name_key(part.name) == key), "")
        return f"Call it by its id, '{named}'." if named else hint(key, self.ids)


def placed(parts: Iterable[Part], *place: str | int) -> Iterator[tuple[Location, Part]]:
    return (((*place, number), part) for number, part in enumerate(parts))


def repeats(what: str, parts: Iterable[tuple[Location, Part]]) -> Mistakes:
    seen = set()
    for place, part in parts:
        if part.id in seen:
            yield place, f"another {what} is called '{part.id}'. Rename this, or give it an 'id'."
        seen.add(part.id)


def _zones_of(adventure: "Adventure", scene: "Scene") -> Names:
    found = next((each for each in adventure.maps if each.id == scene.map), None)
    if found is None:
        return Names("zone", "this scene has no 'map', so it", ())
    return Names("zone", f"the map '{found.name}'", found.zones)


def unresolved(adventure: "Adventure") -> Mistakes:
    names = {}
    for what in ("scene", "person", "handout", "map", "ending"):
        key = "people" if what == "person" else f"{what}s"
        names[what] = Names(what, "this adventure", getattr(adventure, key))
        yield from repeats(what, placed(getattr(adventure, key), key))
    names["Clue"] = Names("Clue", "this adventure", adventure.clues)
    scenes = list(enumerate(adventure.scenes))
    clues = (each for at, scene in scenes for each in placed(scene.clues, "scenes", at, "clues"))
    yield from repeats("Clue", clues)
    for at, scene in scenes:
        yield from under(_in_scene(scene, names, _zones_of(adventure, scene)), "scenes", at)


def _in_scene(scene: "Scene", names: dict[str, Names], zones: Names) -> Mistakes:
    rolls = Names("roll", "this scene", scene.rolls)
    yield from repeats("roll in this scene", placed(scene.rolls, "rolls"))
    yield from names["person"].missing(scene.people, "people")
    yield from names["map"].missing(scene.map, "map")
    yield from names["handout"].missing(scene.handouts, "handouts")
    yield from names["ending"].missing(scene.endings, "endings")
    for key in ("clues", "exits"):
        for number, way in enumerate(getattr(scene, key)):
            yield from names["scene"].missing(way.leads_to, key, number, "leads_to")
            yield from rolls.missing(way.roll, key, number, "roll")
    for number, clue in enumerate(scene.clues):
        yield from names["handout"].missing(clue.handout, "clues", number, "handout")
        if clue.given and clue.roll:
            yield ("clues", number, "given"), "a Clue that needs a 'roll' cannot also be 'given'."
    for number, each in enumerate(scene.fight.advantages if scene.fight else ()):
        yield from names["Clue"].missing(each.clues, "fight", "advantages", number, "clues")
    if scene.map is None or scene.map in names["map"].ids:
        for place, zone in scene.zones_named():
            yield from zones.missing(zone, *place)
