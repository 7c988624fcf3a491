"""How a way between two zones is drawn: its line, and where its sign goes."""

from dataclasses import dataclass
from itertools import pairwise
from math import dist
from random import Random

from rulebook.model.adventure.map import Zone
from rulebook.render.maps import pen
from rulebook.render.maps.layout import Point
from rulebook.render.maps.shown import Way

REACH = {"room": (0, 3), "cave": (5, 12), "ground": (11, 12), "water": (4, 12)}
"""How far into a zone of each kind a way's sides go, and its floor, which opens the wall."""
WALLED = ("room", "cave")


@dataclass(frozen=True)
class Passage:
    way: Way
    look: str
    """`corridor`, `track`, `stream` or `secret`."""
    sides: str
    floor: str
    sign: Point
    upright: bool
    """Whether it runs up and down the page at its sign."""


def passage(way: Way, corners: list[Point], forward: list[Point]) -> Passage:
    """`forward` is its direction at each end."""
    kinds, join = (way.start.kind, way.end.kind), way.join
    look = "corridor" if set(kinds) <= set(WALLED) and join.kind != "path" else "track"
    look = "secret" if join.secret else "stream" if join.kind == "water" else look
    built = look == "secret" or (look == "corridor" and "cave" not in kinds)
    bends = corners if built else pen.wandering(corners, Random(way.start.id + way.end.id), 3, 24)

    def line(part: int) -> str:
        def end(at: int, zone: Zone, sign: int) -> Point:
            reach = sign * (7 if look == "secret" else REACH[zone.kind][part])
            return corners[at][0] + forward[at][0] * reach, corners[at][1] + forward[at][1] * reach

        points = [end(0, way.start, -1), *bends, end(-1, way.end, 1)]
        return (pen.ruled if built else pen.curved)(points)

    if (join.kind == "door" and "room" in kinds) or len(set(corners)) == 1:
        at = 0 if kinds[0] == "room" else -1
        return Passage(way, look, line(0), line(1), corners[at], bool(forward[at][1]))
    start, end = max(pairwise(corners), key=lambda run: dist(*run))
    return Passage(way, look, line(0), line(1), pen.between(start, end), start[0] == end[0])
