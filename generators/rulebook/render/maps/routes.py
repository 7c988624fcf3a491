"""Finds each way a route that passes through no third zone.

Routes run on a grid of bands. An odd band is a row or column of the map, and an even one is the
seam between two, which has no width unless a route runs along it.
"""

from collections import Counter, defaultdict
from heapq import heappop, heappush
from itertools import count, groupby, pairwise, product
from typing import NamedTuple

from rulebook.render.maps.squares import Box

Node = tuple[int, int]
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
TURN, ALONG_SEAM, SHARED = 3, 3, 4
"""What a route pays for each, beside 1 for a step."""


class Run(NamedTuple):
    """A straight part of a route, along an axis, in a band of the other axis."""

    axis: int
    band: int
    start: int
    end: int
    lane: int

    @property
    def forward(self) -> tuple[float, float]:
        return STEPS[self.axis + 2 * (self.end < self.start)]


class Router:
    def __init__(self, boxes: list[Box]) -> None:
        """Each box is in bands, and includes its last."""
        self.solid = {node for box in boxes for node in _nodes(box, 1)}
        self.last = [max(box[axis] for box in boxes) + 1 for axis in (2, 3)]
        self.used = Counter[Node]()
        self.lanes = defaultdict[tuple[int, int], list[set[int]]](list)
        """By a run's axis and band, the steps that are taken in each lane."""

    def route(self, start: Box, end: Box) -> list[Run]:
        path = self._path(start, end)
        self.used.update(path[1:-1])
        runs = []
        for axis, group in groupby(pairwise(path), lambda step: int(step[0][0] == step[1][0])):
            steps = list(group)
            band, first, last = steps[0][0][1 - axis], steps[0][0][axis], steps[-1][1][axis]
            taken = {node[axis] for step in steps for node in step if node not in self.solid}
            lanes = self.lanes[axis, band]
            lane = next(n for n in count() if n == len(lanes) or not lanes[n] & taken)
            lanes += [set()] * (lane == len(lanes))
            lanes[lane] |= taken
            runs.append(Run(axis, band, first, last, lane))
        return runs

    def _path(self, start: Box, end: Box) -> list[Node]:
        """By A*. It leaves and arrives as near to the middle of each box as it can."""
        goals, order, seen = set(_nodes(end, 2)), count(), set[tuple[Node, int]]()
        queue = [(0.0, next(order), _off_centre(at, start), [at], -1) for at in _nodes(start, 2)]
        while True:
            _, _, paid, path, heading = heappop(queue)
            if (here := path[-1]) in goals:
                return path
            if (here, heading) in seen:
                continue
            seen.add((here, heading))
            for turn, (across, down) in enumerate(STEPS):
                to = (here[0] + across, here[1] + down)
                inside = all(0 <= to[axis] <= self.last[axis] for axis in (0, 1))
                if to in goals or (inside and to not in self.solid):
                    cost = paid + 1 + TURN * (heading not in (turn, -1)) + SHARED * self.used[to]
                    cost += ALONG_SEAM * (to[1 - turn % 2] % 2 == 0)
                    cost += _off_centre(to, end) * (to in goals)
                    left = sum(max(end[n] - to[n], to[n] - end[n + 2], 0) for n in (0, 1))
                    heappush(queue, (cost + left, next(order), cost, [*path, to], turn))


def _nodes(box: Box, step: int) -> list[Node]:
    return list(product(range(box.left, box.right + 1, step), range(box.top, box.bottom + 1, step)))


def _off_centre(node: Node, box: Box) -> float:
    return sum(abs(2 * node[n] - box[n] - box[n + 2]) for n in (0, 1)) / 100
