"""Turns squares and routes into positions on the drawing, whose unit is a phone's pixel."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from rulebook.model.adventure.map import Zone
from rulebook.render.maps.lettering import LINE, lines, narrowest
from rulebook.render.maps.routes import Router, Run
from rulebook.render.maps.shown import Way
from rulebook.render.maps.squares import Box, squares

Point = tuple[float, float]
WIDTH = 300
"""Of the zones together, unless their names need more."""
PADDING = 12
LANE = 20
SMALLEST_BAND = 26
TALLEST_SQUARE = 92


@dataclass(frozen=True)
class Area:
    zone: Zone
    left: float
    top: float
    width: float
    height: float

    @property
    def name(self) -> list[str]:
        return lines(self.zone.name, self.width - 2 * PADDING)

    @property
    def label_height(self) -> float:
        return _label_height(self.zone, self.width)


def _label_height(zone: Zone, width: float) -> float:
    return LINE * (len(lines(zone.name, width - 2 * PADDING)) + bool(zone.cover) + zone.secret)


class Layout:
    def __init__(self, zones: list[Zone], ways: list[Way]) -> None:
        placed = squares(zones, ways)
        cuts = [sorted({box[n] for box in placed.values() for n in (a, a + 2)}) for a in (0, 1)]
        self._boxes = {
            key: Box(*(2 * cuts[n % 2].index(box[n]) + (1 if n < 2 else -1) for n in range(4)))
            for key, box in placed.items()
        }
        self._router = Router(list(self._boxes.values()))
        runs = [self._router.route(self._boxes[w.start.id], self._boxes[w.end.id]) for w in ways]

        square = WIDTH / (cuts[0][-1] - cuts[0][0])
        needs = {zone.id: narrowest(zone.name) + 2 * PADDING for zone in zones}
        least, ideal = self._sizes(0, cuts[0], 0, needs), self._sizes(0, cuts[0], square, needs)
        share = min(max(WIDTH - sum(least), 0) / max(sum(ideal) - sum(least), 1), 1)
        widths = [low + (high - low) * share for low, high in zip(least, ideal, strict=True)]
        self._edges = [[0, *accumulate(widths)]]
        needs = {z.id: _label_height(z, self._span(0, z)[1]) + 3.5 * PADDING for z in zones}
        heights = self._sizes(1, cuts[1], min(square, TALLEST_SQUARE), needs)
        self._edges.append([0, *accumulate(heights)])

        self.width, self.height = (edges[-1] for edges in self._edges)
        spans = ((zone, self._span(0, zone), self._span(1, zone)) for zone in zones)
        self.areas = [Area(zone, x, y, wide, tall) for zone, (x, wide), (y, tall) in spans]
        self.routes = [(self._points(each), [each[0].forward, each[-1].forward]) for each in runs]
        """Each way's corners, from one zone's edge to the other's, and its direction at both."""

    def _sizes(
        self, axis: int, cuts: list[int], square: float, needs: dict[str, float]
    ) -> list[float]:
        """Of each band: enough for its lanes, and for the name of each zone in it."""
        sizes = [0.0] * (2 * len(cuts) - 1)
        for band, (start, end) in zip(range(1, len(sizes), 2), pairwise(cuts), strict=True):
            filled = any(box[axis] <= band <= box[axis + 2] for box in self._boxes.values())
            sizes[band] = max(
                min((end - start) * square, 2 * WIDTH if filled else 40), SMALLEST_BAND
            )
        for band in range(len(sizes)):
            if lanes := len(self._router.lanes[1 - axis, band]):
                sizes[band] = max(sizes[band], lanes * LANE + 8)
        for key, box in sorted(self._boxes.items(), key=lambda b: b[1][axis + 2] - b[1][axis]):
            own = range(box[axis], box[axis + 2] + 1, 2)
            short = max(needs[key] - sum(sizes[box[axis] : box[axis + 2] + 1]), 0)
            for band in own:
                sizes[band] += short / len(own)
        return sizes

    def _span(self, axis: int, zone: Zone) -> Point:
        box, edges = self._boxes[zone.id], self._edges[axis]
        return edges[box[axis]], edges[box[axis + 2] + 1] - edges[box[axis]]

    def _points(self, runs: list[Run]) -> list[Point]:
        def lane(run: Run) -> float:
            edges, lanes = self._edges[1 - run.axis], len(self._router.lanes[run.axis, run.band])
            return (edges[run.band] + edges[run.band + 1] + LANE * (2 * run.lane + 1 - lanes)) / 2

        def point(run: Run, along: float) -> Point:
            return (lane(run), along) if run.axis else (along, lane(run))

        first, last = runs[0], runs[-1]
        return [
            point(first, self._edges[first.axis][first.start + (first.end > first.start)]),
            *(point(run, lane(after)) for run, after in pairwise(runs)),
            point(last, self._edges[last.axis][last.end + (last.end < last.start)]),
        ]
