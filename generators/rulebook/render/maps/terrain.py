"""The outline and texture of each kind of zone, and the land around them."""

from dataclasses import dataclass
from itertools import pairwise, product
from math import dist, sin
from random import Random

from rulebook.render.maps import pen
from rulebook.render.maps.layout import Area, Point
from rulebook.render.maps.lettering import LETTER

TEXTURES = {
    "ground": ("h.1m4 3h.1", 11),
    "water": ("m-6 0q1.5-2.5 3 0t3 0 3 0 3 0", 17),
    "cave": ("m-2 1l1-3 3 .5 .5 3zm6 3h.1", 21),
}
"""A mark, and how far apart it is strewn."""


@dataclass(frozen=True)
class Shape:
    area: Area
    outline: str
    inner: str = ""
    """A room's skirting, or the line that follows a shore."""
    texture: str = ""


def shape(area: Area, areas: list[Area]) -> Shape:
    kind, hand = area.zone.kind, Random(area.zone.id)
    if kind == "room":
        wall, skirting = (pen.ruled(_corners(area, by), closed=True) for by in (0, 4.5))
        return Shape(area, wall, skirting)
    others = [other for other in areas if other is not area and kind != "cave"]
    radii = [
        hand.randint(18, 34) * (not any(_touches(corner, other) for other in others))
        for corner in _corners(area, 0)
    ]
    if kind == "cave":
        rock = [
            (x + hand.uniform(-2, 2), y + hand.uniform(-2, 2)) for x, y in _edge(area, 3, radii)
        ]
        return Shape(area, pen.ruled(rock, closed=True), texture=_texture(area, hand))
    edge, shore = (pen.curved(_edge(area, by, radii), closed=True) for by in (0, 4))
    return Shape(area, edge, shore * (kind == "water"), _texture(area, hand))


def _corners(area: Area, inset: float) -> list[Point]:
    left, right = area.left + inset, area.left + area.width - inset
    top, bottom = area.top + inset, area.top + area.height - inset
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _touches(point: Point, area: Area) -> bool:
    first, _, last, _ = _corners(area, -1)
    return all(first[axis] <= point[axis] <= last[axis] for axis in (0, 1))


def _edge(area: Area, inset: float, radii: list[int]) -> list[Point]:
    """With rounded corners. The whole land is warped alike, so neighbours share one border."""
    corners, points = _corners(area, inset), list[Point]()
    for n, (corner, radius) in enumerate(zip(corners, radii, strict=True)):
        before, after = (
            pen.between(corner, to, min(radius / dist(corner, to), 0.45))
            for to in (corners[n - 1], corners[(n + 1) % 4])
        )
        points += [before, pen.between(pen.between(before, after), corner, 0.4), after]
    return [
        (
            x + 3.5 * sin(y / 19 + x / 47) + 1.5 * sin(y / 8),
            y + 4.5 * sin(x / 23 + y / 41) + 1.5 * sin(x / 9),
        )
        for start, end in pairwise([*points, points[0]])
        for paces in [round(dist(start, end) / 10) or 1]
        for x, y in (pen.between(start, end, n / paces) for n in range(paces))
    ]


def _texture(area: Area, hand: Random) -> str:
    """Strewn over the zone, but for where its name is."""
    mark, pitch = TEXTURES[area.zone.kind]
    # A large zone takes no more marks than a middling one.
    pitch = max(pitch, int((area.width * area.height / 120) ** 0.5))
    clear_x = max(*map(len, area.name), 8) * LETTER / 2 + 7
    reach_x, reach_y = int(area.width / 2 - 18), int(area.height / 2 - 16)
    grid = product(range(-reach_x, reach_x + 1, pitch), range(-reach_y, reach_y + 1, pitch - 4))
    strewn = ((x + hand.randint(-4, 4), y + hand.randint(-3, 3)) for x, y in grid)
    points = [
        (area.left + area.width / 2 + x, area.top + area.height / 2 + y)
        for x, y in strewn
        if (abs(x) > clear_x or abs(y) > area.label_height / 2 + 6) and hand.random() < 0.6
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
