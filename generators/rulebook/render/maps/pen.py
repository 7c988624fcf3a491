"""SVG path data: ruled lines, and lines that wander like a hand's."""

from itertools import pairwise
from math import dist
from random import Random

from rulebook.render.maps.layout import Point


def _at(point: Point) -> str:
    return " ".join(f"{round(each, 1) + 0.0:g}" for each in point)


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def ruled(points: list[Point], closed: bool = False) -> str:
    return "M" + "L".join(map(_at, points)) + "Z" * closed


def curved(points: list[Point], closed: bool = False) -> str:
    """Smoothly past each corner. An open line keeps its ends."""
    if closed:
        ring = [*points, points[0]]
        start, end = between(points[-1], points[0]), "Z"
    else:
        ring, start, end = points[1:], points[0], f"L{_at(points[-1])}"
    bends = (f"Q{_at(point)} {_at(between(point, after))}" for point, after in pairwise(ring))
    return f"M{_at(start)}{''.join(bends)}{end}"


def wandering(points: list[Point], hand: Random, stray: float, pace: float) -> list[Point]:
    """The same corners, with a point a little off the line at about every pace between them."""
    found = points[:1]
    for start, end in pairwise(points):
        paces = round(dist(start, end) / pace)
        for x, y in (between(start, end, n / paces) for n in range(1, paces)):
            found.append((x + hand.uniform(-stray, stray), y + hand.uniform(-stray, stray)))
        found.append(end)
    return found


def repeated(mark: str, points: list[Point]) -> str:
    """A mark in relative commands, at each point."""
    return "".join(f"M{round(x)} {round(y)}{mark}" for x, y in points)
