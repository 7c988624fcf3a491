"""Checks that the GM's pool can pay for what each scene requires, on every path.

A scene pays and earns once, however often it is entered. In a loop the worst order takes a search
of every set of scenes, so a quick bound is tried first: pay for the whole loop on entering it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from rulebook.model.adventure.parts import Mistakes
from rulebook.model.adventure.paths import Paths

MAX_STATES = 20_000


@dataclass(frozen=True)
class Funds:
    """The GM's pool at one size of table."""

    name: str
    opening: int
    prices: Sequence[int]
    """What each scene requires."""
    gains: Sequence[int] = ()
    """What each scene adds as it opens."""
    per_clue: int = 0


@dataclass(frozen=True)
class _Visit:
    scene: int
    pool: int
    """Once the scene is paid for."""
    counted: frozenset[int | str]
    """The scenes and Clues of this loop that have had their effect."""
    before: "_Visit | None" = field(repr=False)


class _TooTangled(Exception):
    pass


def shortfalls(paths: Paths, by_size: Mapping[int, Funds]) -> Mistakes:
    """Each scene that cannot be paid for, at the smallest table that cannot."""
    found: dict[int, str] = {}
    for players, funds in by_size.items():
        for at, cause in _causes(paths, funds).items():
            need = f"'{paths.scenes[at].name}' needs {funds.prices[at]} {funds.name}"
            table = f"{players} player{'s' * (players != 1)}"
            found.setdefault(at, f"{need}, but with {table} {cause}")
    mend = "Make it or an earlier scene cheaper, add to the pool, or make the spending optional."
    return ((("scenes", at), f"{cause}. {mend}") for at, cause in found.items())


def _causes(paths: Paths, funds: Funds) -> dict[int, str]:
    if sum(funds.prices) <= funds.opening or not (bound := _Search(paths, funds, False).short()):
        return {}
    try:
        short = _Search(paths, funds, True).short()
    except _TooTangled:
        loops = "the scenes loop in too many ways to be sure of it: players may visit them all"
        return dict.fromkeys(bound, loops)
    return {
        at: f"only {visit.pool + funds.prices[at]} is sure to be there {_route(paths, visit)}"
        for at, visit in short.items()
    }


def _route(paths: Paths, last: _Visit) -> str:
    names, visit = [], last.before
    while visit:
        names.append(paths.scenes[visit.scene].name)
        visit = visit.before
    shown = [*names[:8], "…"] if len(names) > 8 else names
    return f"after {' > '.join(reversed(shown))}" if names else "at the start"


class _Search:
    """Takes loops in order, and within each the poorest way first."""

    def __init__(self, paths: Paths, funds: Funds, exact: bool) -> None:
        self.paths, self.funds, self.exact = paths, funds, exact
        self.loop_prices = Counter[int]()
        for loop, price in zip(paths.reach, funds.prices, strict=True):
            self.loop_prices[loop] += price

    def short(self) -> dict[int, _Visit]:
        """The poorest visit to each scene that cannot be paid for. No path goes past one."""
        short: dict[int, _Visit] = {}
        seen, order, in_loops = set(), count(), count()
        waiting = [((0, 0, 0, 0), self._enter(0, None, ""))]
        while waiting:
            visit = heappop(waiting)[1]
            if (state := (visit.scene, visit.counted)) in seen:
                continue
            seen.add(state)
            if visit.pool < 0 < self.funds.prices[visit.scene]:
                if visit.scene not in short or visit.pool < short[visit.scene].pool:
                    short[visit.scene] = visit
                continue
            for each in self._onward(visit):
                rank = -self.paths.reach[each.scene].bit_count(), len(each.counted), each.pool
                heappush(waiting, ((*rank, next(order)), each))
                if len(each.counted) > 1 and next(in_loops) > MAX_STATES:
                    raise _TooTangled
        return short

    def _onward(self, visit: _Visit) -> Iterator[_Visit]:
        scene = self.paths.scenes[visit.scene]
        ways = [("" if clue.given else clue.id, clue.leads_to) for clue in scene.clues]
        for clue, keys in (*ways, *(("", way.leads_to) for way in scene.exits)):
            for key in keys:
                yield self._enter(self.paths.numbers[key], visit, clue)

    def _enter(self, at: int, before: _Visit | None, clue: str) -> _Visit:
        funds, loop = self.funds, self.paths.reach[at]
        pool, counted = funds.opening, frozenset[int | str]()
        if before:
            given = (each.id for each in self.paths.scenes[before.scene].clues if each.given)
            found = {clue, *given} - {""} - before.counted
            pool, counted = before.pool + len(found) * funds.per_clue, before.counted | found
        is_new_loop = not before or self.paths.reach[before.scene] != loop
        gain = funds.gains[at] if funds.gains else 0
        if not (self.exact and self.loop_prices[loop]):
            price = self.loop_prices[loop] * is_new_loop
            return _Visit(at, pool + gain - price, frozenset(), before)
        counted = frozenset() if is_new_loop else counted
        change = 0 if at in counted else gain - funds.prices[at]
        return _Visit(at, pool + change, counted | {at}, before)
