"""What one reader's map holds. The players' is drawn from a list without the secrets."""

from dataclasses import dataclass

from rulebook.model.adventure.map import Join, Map, Zone


@dataclass(frozen=True)
class Way:
    start: Zone
    end: Zone
    join: Join

    @property
    def secret(self) -> bool:
        return self.join.secret or self.start.secret or self.end.secret

    def beyond(self, zone: Zone) -> Zone | None:
        """Where it leads from this zone, if it touches it."""
        return {self.start.id: self.end, self.end.id: self.start}.get(zone.id)


def shown(map: Map, gm: bool) -> tuple[list[Zone], list[Way]]:
    """A way that is written on both of its zones counts once, and is secret if either says so."""
    zones = {zone.id: zone for zone in map.zones if gm or not zone.secret}
    ways: dict[tuple[frozenset[str], str], Way] = {}
    for zone in zones.values():
        for join in zone.joins:
            key = (frozenset((zone.id, join.to)), join.kind)
            if join.to in zones and join.to != zone.id and (join.secret or key not in ways):
                ways[key] = Way(zone, zones[join.to], join)
    return list(zones.values()), [way for way in ways.values() if gm or not way.secret]
