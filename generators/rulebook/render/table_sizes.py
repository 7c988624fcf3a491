"""A figure that depends on how many are playing, in words."""

from collections.abc import Callable
from itertools import groupby


def span(sizes: range | list[int]) -> str:
    return str(sizes[0]) if len(sizes) == 1 else f"{sizes[0]}–{sizes[-1]}"


def by_size(figure: Callable[..., int], sizes: range, *before: object) -> str:
    """`2`, or `1 with 2–3 players, 2 with 4–5`. It calls `figure(*before, players)`."""
    runs = [(value, [*run]) for value, run in groupby(sizes, lambda size: figure(*before, size))]
    if len(runs) == 1:
        return str(runs[0][0])
    first, *others = (f"{value or 'none'} with {span(run)}" for value, run in runs)
    return ", ".join([f"{first} player{'s' * (runs[0][1] != [1])}", *others])
