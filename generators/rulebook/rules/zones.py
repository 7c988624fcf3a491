"""Getting about a map."""

from rulebook.model.adventure.map import Map


def distances(plan: Map, start: str) -> dict[str, int]:
    """The fewest joins to each zone that can be reached, by its id."""
    joins = [{zone.id, join.to} for zone in plan.zones for join in zone.joins]
    found, edge, steps = dict[str, int](), {start}, 0
    while edge:
        found |= dict.fromkeys(edge, steps)
        edge = {zone for join in joins if join & edge for zone in join} - found.keys()
        steps += 1
    return found
