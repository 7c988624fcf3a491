"""Gives each zone squares of its own: those that it asks for, or else the nearest that are free."""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from rulebook.model.adventure.map import Zone
from rulebook.render.maps.shown import Way


class Box(NamedTuple):
    """`box[axis]` is where it starts on an axis, and `box[axis + 2]` where it ends."""

    left: int
    top: int
    right: int
    bottom: int

    def gaps(self, other: "Box") -> list[int]:
        """On each axis. A negative one is an overlap."""
        return [max(self[n], other[n]) - min(self[n + 2], other[n + 2]) for n in (0, 1)]


def squares(zones: list[Zone], ways: list[Way]) -> dict[str, Box]:
    """Secret zones come last, so that the players' map leaves no telling room for them."""
    placed: dict[str, Box] = {}
    for secret in (False, True):
        waiting = [zone for zone in zones if zone.secret == secret]
        known = [way for way in ways if secret or not way.secret]
        across = max(3, isqrt(len(placed) + len(waiting)))
        for zone in waiting:
            if zone.at and _free(wanted := _box(zone, *zone.at), placed):
                placed[zone.id] = wanted
        while waiting := [zone for zone in waiting if zone.id not in placed]:
            near = {zone.id: _neighbours(zone, known, placed) for zone in waiting}
            zone = max(waiting, key=lambda each: (bool(each.at), len(near[each.id])))
            placed[zone.id] = _best(zone, near[zone.id], placed, across)
    return placed


def _box(zone: Zone, left: int, top: int) -> Box:
    return Box(left, top, left + zone.size[0], top + zone.size[1])


def _free(box: Box, placed: dict[str, Box]) -> bool:
    return all(max(box.gaps(other)) >= 0 for other in placed.values())


def _neighbours(zone: Zone, ways: list[Way], placed: dict[str, Box]) -> list[Box]:
    others = (way.beyond(zone) for way in ways)
    return [placed[other.id] for other in others if other and other.id in placed]


def _beside(zone: Zone, other: Box) -> Iterator[Box]:
    wide, tall = zone.size
    for top in (other.top, other.bottom - tall):
        yield from (_box(zone, other.right, top), _box(zone, other.left - wide, top))
    for left in (other.left, other.right - wide):
        yield from (_box(zone, left, other.bottom), _box(zone, left, other.top - tall))


def _best(zone: Zone, neighbours: list[Box], placed: dict[str, Box], across: int) -> Box:
    """Near where it asked to be and to what it joins, on a map that stays narrow for a phone."""
    if not placed:
        return _box(zone, 0, 0)
    left, top = (min(box[axis] for box in placed.values()) for axis in (0, 1))
    right, bottom = (max(box[axis] for box in placed.values()) for axis in (2, 3))

    def cost(box: Box) -> int:
        strayed = abs(box.left - zone.at[0]) + abs(box.top - zone.at[1]) if zone.at else 0
        apart = sum(abs(sum(max(gap, -1) + 1 for gap in box.gaps(each)) - 1) for each in neighbours)
        wider = max(right, box.right) - min(left, box.left) - max(across, right - left)
        taller = 2 * (box.top < top) + (box.bottom > bottom)
        return 4 * strayed + 3 * apart + 9 * max(wider, 0) + taller

    choices = dict.fromkeys(box for other in placed.values() for box in _beside(zone, other))
    return next(box for box in sorted(choices, key=cost) if _free(box, placed))
