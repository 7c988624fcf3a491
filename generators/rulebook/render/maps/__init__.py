"""Works out a map's drawing, for `parts/adventure/map.html.j2` to ink in a game's style."""

from dataclasses import dataclass
from functools import lru_cache

from rulebook.model.adventure.map import Map
from rulebook.render.maps.layout import Layout
from rulebook.render.maps.lettering import lines
from rulebook.render.maps.passages import Passage, passage
from rulebook.render.maps.shown import shown
from rulebook.render.maps.terrain import Shape, contours, shape

MARGIN = 20
BESIDE_TITLE = 130
"""Room for the compass, and for a title's larger letters."""


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    """These two are of the zones alone, whose top left corner is at 0, 0."""
    margin: int
    title: list[str]
    shapes: list[Shape]
    passages: list[Passage]
    contours: str


@lru_cache(maxsize=500)
def drawing(map: Map, gm: bool) -> Drawing | None:
    """None if this reader may see no zone."""
    zones, ways = shown(map, gm)
    if not zones:
        return None
    layout = Layout(zones, ways)
    width, height = round(layout.width), round(layout.height)
    outdoors = any(zone.kind == "ground" for zone in zones)
    return Drawing(
        width,
        height,
        MARGIN,
        lines(map.name, width - BESIDE_TITLE, most=2),
        [shape(area, layout.areas) for area in layout.areas],
        [passage(way, *route) for way, route in zip(ways, layout.routes, strict=True)],
        contours(map.id, -12, -10, width + 12, height + 12) * outdoors,
    )
