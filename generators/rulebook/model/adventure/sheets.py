"""Checks on maps and handouts."""

from rulebook.model.adventure.handout import Handout
from rulebook.model.adventure.map import Map
from rulebook.model.adventure.parts import Mistakes
from rulebook.model.adventure.references import Names, placed, repeats


def map_mistakes(drawn: Map) -> Mistakes:
    zones = Names("zone", "this map", drawn.zones)
    found = list(repeats("zone on this map", placed(drawn.zones, "zones")))
    for at, zone in enumerate(drawn.zones):
        for number, join in enumerate(zone.joins):
            found += zones.missing(join.to, "zones", at, "joins", number, "to")
            if join.to == zone.id:
                found.append((("zones", at, "joins", number), "a zone cannot join itself."))
    yield from found or _islands(drawn)


def _islands(drawn: Map) -> Mistakes:
    """Blames one zone of each group that is cut off from the largest."""
    groups = {zone.id: frozenset([zone.id]) for zone in drawn.zones}
    for zone in drawn.zones:
        for join in zone.joins:
            both = groups[zone.id] | groups[join.to]
            groups |= dict.fromkeys(both, both)
    main = max(drawn.zones, key=lambda zone: len(groups[zone.id]))
    seen = {groups[main.id]}
    for at, zone in enumerate(drawn.zones):
        if groups[zone.id] not in seen:
            cause = f"this map is not connected: no way leads from '{zone.name}' to '{main.name}'"
            yield ("zones", at), f"{cause}. Add one under 'joins'."
        seen.add(groups[zone.id])


def handout_mistakes(handout: Handout) -> Mistakes:
    if not (handout.text or handout.rows):
        yield (), "this handout is blank. Give it a 'text', or a ledger's 'rows'."
    for number, row in enumerate(handout.rows):
        if handout.columns and len(row) != len(handout.columns):
            cause = f"this row has {len(row)} entries for {len(handout.columns)} columns"
            yield ("rows", number), f'{cause}. Quote an entry with a comma, and write "" for none.'
