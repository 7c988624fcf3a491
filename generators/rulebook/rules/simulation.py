"""Playing a fight many times over with seeded dice. Each game's `odds.fights` plays one."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
Chance = Callable[[], float]
"""Like `random.random`, the one function whose results Python keeps the same in every version."""

RUNS = 500
SEED = 1
LONGEST = 30
"""The rounds after which a fight that has no limit of its own counts as not won."""


class Ending(NamedTuple):
    won: bool
    rounds: int
    fell: bool
    """Whether any of the party was put out of the fight, even for a moment."""
    died: bool


class Figures(NamedTuple):
    """The average of each part of the endings."""

    won: float
    rounds: float
    fell: float
    died: float

    def shown(self, part: str) -> str:
        """A few hundred runs never show that something is certain, or impossible."""
        figure = getattr(self, part)
        if part == "rounds":
            return f"{figure:.1f}"
        return "<1%" if figure < 0.01 else ">99%" if figure > 0.99 else f"{figure:.0%}"


Play = Callable[[Sequence[int], Chance], Ending]
"""Plays the fight once, for the party at these positions among the ready characters."""


class Setup(Protocol):
    """A fight at one size of table. Its `repr` holds all the data that its figures depend on."""

    @property
    def ready(self) -> Sequence[object]: ...

    def start(self) -> Play: ...


@dataclass(frozen=True)
class Draw(Generic[T]):
    """The exact spread of a roll, so that one random number stands for a handful of dice."""

    outcomes: tuple[T, ...]
    bounds: tuple[float, ...]

    @classmethod
    def of(cls, ways: Mapping[T, int]) -> "Draw[T]":
        every = sum(ways.values())
        return cls(tuple(ways), tuple(so_far / every for so_far in accumulate(ways.values())))

    def at(self, chance: float) -> T:
        return self.outcomes[bisect(self.bounds, chance)]

    def average(self, value: Callable[[T], float]) -> float:
        spans = zip(self.outcomes, (0, *self.bounds), self.bounds, strict=False)
        return sum(value(outcome) * (high - low) for outcome, low, high in spans)


def simulate(setup: Setup, players: int, runs: int = RUNS, seed: int = SEED) -> Figures:
    """Each run draws a new party. Nobody is drawn twice unless there are too few to go round."""
    chance, play, count = Random(seed).random, setup.start(), len(setup.ready)
    seats = [seat % count for seat in range(max(count, players))]
    endings = [play(sorted(seats, key=lambda _: chance())[:players], chance) for _ in range(runs)]
    return Figures(*(sum(part) / runs for part in zip(*endings, strict=True)))


def volunteers(party: Sequence[T], aptitude: Callable[[T], int]) -> list[T]:
    """The half of a party, rounded up, that is best suited to a task."""
    return sorted(party, key=aptitude, reverse=True)[: (len(party) + 1) // 2]
