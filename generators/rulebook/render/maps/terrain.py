"""The outline and texture of each kind of zone, and the land around them."""

from dataclasses import dataclass
from itertools import product
from math import sin
from random import Random

from rulebook.render.maps import pen
from rulebook.render.maps.layout import Area, Point
from rulebook.render.maps.lettering import LETTER

TEXTURES = {
    "ground": ("h.1m3 2h.1m-5 2h.1", 15),
    "water": ("m-6 0q1.5-2.5 3 0t3 0 3 0 3 0", 17),
    "cave": ("m-2 1l1-3 3 .5 .5 3zm6 3h.1", 21),
}
"""A mark, and how far apart it is strewn."""
SHORE = 4
"""How far inside its squares a natural outline lies."""


@dataclass(frozen=True)
class Shape:
    area: Area
    outline: str
    inner: str
    """A room's skirting, or the line that follows a shore."""
    texture: str


def shape(area: Area) -> Shape:
    kind = area.zone.kind
    if kind == "room":
        wall, skirting = (pen.ruled(_corners(area, by), closed=True) for by in (0, 4.5))
        return Shape(area, wall, skirting, "")
    rough = kind == "cave"
    line = pen.ruled if rough else pen.curved

    def outline(inset: float) -> str:
        hand = Random(area.zone.id)
        corners = _worn(_corners(area, inset), hand)
        points = pen.wandering([*corners, corners[0]], hand, 2.5, 9 if rough else 19)
        return line(points[:-1], closed=True)

    return Shape(area, outline(SHORE), outline(SHORE + 3.5) * (kind == "water"), _texture(area))


def _corners(area: Area, inset: float) -> list[Point]:
    left, right = area.left + inset, area.left + area.width - inset
    top, bottom = area.top + inset, area.top + area.height - inset
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _worn(corners: list[Point], hand: Random) -> list[Point]:
    """With each corner cut off, by uneven amounts."""
    return [
        (x + (to[0] > x) * cut - (to[0] < x) * cut, y + (to[1] > y) * cut - (to[1] < y) * cut)
        for n, (x, y) in enumerate(corners)
        for to in (corners[n - 1], corners[(n + 1) % 4])
        for cut in [hand.randint(6, 17)]
    ]


def _texture(area: Area) -> str:
    """Strewn over the zone, but for where its name is."""
    mark, pitch = TEXTURES[area.zone.kind]
    hand = Random(area.zone.id)
    # A large zone takes no more marks than a middling one.
    pitch = max(pitch, int((area.width * area.height / 90) ** 0.5))
    clear_x = max(*map(len, area.name), 8) * LETTER / 2 + 7
    reach_x, reach_y = int(area.width / 2 - 16), int(area.height / 2 - 14)
    grid = product(range(-reach_x, reach_x + 1, pitch), range(-reach_y, reach_y + 1, pitch - 5))
    strewn = ((x + hand.randint(-3, 3), y + hand.randint(-2, 2)) for x, y in grid)
    points = [
        (area.left + area.width / 2 + x, area.top + area.height / 2 + y)
        for x, y in strewn
        if (abs(x) > clear_x or abs(y) > area.label_height / 2 + 6) and hand.random() < 0.7
    ]
    return pen.repeated(mark, points)


def contours(seed: str, left: float, top: float, right: float, bottom: float) -> str:
    """Lines of height, for a map that is out of doors."""
    a, b = Random(seed).sample(range(7), 2)
    across = [left + (right - left) * n / 10 for n in range(11)]
    return "".join(
        pen.curved(
            [(x, y + 11 * sin(x / 52 + y / 85 + a) + 5 * sin(x / 23 - y / 60 + b)) for x in across]
        )
        for y in range(int(top) + 18, int(bottom) - 16, 21)
    )
