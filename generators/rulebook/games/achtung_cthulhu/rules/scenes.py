"""Action scenes: turns, range and Reach."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeVar

from rulebook.games.achtung_cthulhu.model import AchtungCthulhu
from rulebook.games.achtung_cthulhu.model.constants import Rules

T = TypeVar("T")


def turn_order(first: Sequence[T], second: Sequence[T]) -> list[T]:
    """One round, given the order in which each side picks. Those left over go in a row."""
    return [name for pair in zip_longest(first, second) for name in pair if name is not None]


def commanded(followers: int, tactics: int) -> int:
    """How many commanded NPCs may take a major action."""
    return min(followers, tactics)


def band(game: AchtungCthulhu, zones: int) -> str:
    """The range to something this many zones away."""
    reached = (each for each in game.ranges.values() if each.zones <= zones)
    return max(reached, key=lambda each: each.zones).slug


def range_penalty(game: AchtungCthulhu, ideal: str, distance: str) -> int:
    """The difficulty added for each band between a weapon's and its target's, either way."""
    bands = sorted(game.ranges, key=lambda slug: game.ranges[slug].zones)
    return abs(bands.index(ideal) - bands.index(distance)) * game.rules.combat.per_band


def reach_penalty(rules: Rules, attack: str | None = None) -> int:
    """The difficulty that an enemy's Reach adds to an attack of this type, or to any other test."""
    return 0 if attack in ("melee", "mental") else rules.combat.in_reach


def attack_difficulty(
    game: AchtungCthulhu,
    attack: str,
    ideal: str | None = None,
    distance: str = "close",
    prone: bool = False,
    engaged: bool = False,
) -> int:
    """The difficulty of a `melee`, `ranged` or `mental` attack, before truths.

    `distance` is a range, or `reach`, which counts as Close; melee is always at Reach. `prone` is
    the target's state. `engaged` puts the attacker in the Reach of an enemy other than the target.
    """
    rules, at_reach = game.rules, distance == "reach" or attack == "melee"
    total = rules.combat.difficulty
    if attack == "ranged" and ideal:
        total += range_penalty(game, ideal, band(game, 0) if at_reach else distance)
    if at_reach or engaged:
        total += reach_penalty(rules, attack)
    if prone and attack != "mental":
        total += rules.combat.prone_in_reach if at_reach else rules.combat.prone_at_range
    return max(total, rules.tests.min_difficulty)
