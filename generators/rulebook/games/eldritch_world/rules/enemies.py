"""Enemies: their price, their numbers, their wounds and their return."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.games.eldritch_world.model.constants import Rules
from rulebook.games.eldritch_world.model.monster import Monster


@dataclass(frozen=True)
class Enemy:
    threat: int
    terror: int


def enemy(rules: Rules, monster: Monster, defeats: int = 0) -> Enemy | None:
    """A monster as it arrives, unwounded, after its defeats in this Chapter.

    None if it cannot: a god, a beaten human, or a monster beaten down to no Threat.
    An entry with a range gives its low end.
    """
    if monster.threat is None or (defeats and monster.type == "human"):
        return None
    threat = monster.threat - defeats * rules.enemies.threat_per_defeat
    return None if defeats and threat <= 0 else Enemy(threat, monster.terror or 0)


def group(rules: Rules, members: Sequence[Enemy]) -> Enemy:
    """Several enemies as one: the best Threat and the best Terror, each raised for every extra."""
    extras = len(members) - 1
    return Enemy(
        max(member.threat for member in members) + extras * rules.enemies.threat_per_extra,
        max(member.terror for member in members) + extras * rules.enemies.terror_per_extra,
    )


def conflict_cost(rules: Rules, members: Sequence[Enemy]) -> int:
    """The dearest member, at the lower of its own Threat and Terror, and a fee for each extra."""
    return rules.dread.for_conflict([(member.threat, member.terror) for member in members])


def is_beaten(foe: Enemy, wounds: int) -> bool:
    """Until then it fights at its full Threat. A group shares one total of wounds."""
    return wounds >= foe.threat
