"""What to write on an agent's record. `browser/pdf/entries.ts` mirrors this."""

from collections.abc import Iterator

from rulebook.games.achtung_cthulhu.model import AchtungCthulhu
from rulebook.games.achtung_cthulhu.model.agent import Agent
from rulebook.games.achtung_cthulhu.print.condition import condition
from rulebook.games.achtung_cthulhu.print.kit import joined, kit, name_of
from rulebook.games.achtung_cthulhu.rules import fatigue
from rulebook.games.achtung_cthulhu.rules.agent import derive
from rulebook.model.fields import plain
from rulebook.print.layout import FieldEntry, row, tick

AS_WRITTEN = ("name", "nationality", "background", "characteristic")
LISTS = ("truths", "contacts", "scars")


def entries(game: AchtungCthulhu, agent: Agent) -> Iterator[FieldEntry]:
    yield from (FieldEntry(name, getattr(agent, name)) for name in AS_WRITTEN)
    yield FieldEntry("archetype", name_of(agent.archetype, game.archetypes))
    yield FieldEntry("caster", name_of(agent.caster, game.casters))
    yield FieldEntry("languages", ", ".join(agent.languages))
    yield from (FieldEntry("manner", text) for text in (agent.appearance, agent.personality))
    yield FieldEntry("notes", agent.concept)
    if agent.archetype and not isinstance(agent.archetype, str):
        yield FieldEntry("notes", plain(agent.archetype.text))
    skills = dict.fromkeys(game.skills, 0) | agent.skills
    yield from (
        FieldEntry(f"attribute-{slug}", str(value)) for slug, value in agent.attributes.items()
    )
    yield from (FieldEntry(f"skill-{slug}", str(value)) for slug, value in skills.items())
    yield from (
        FieldEntry(f"focuses-{slug}", ", ".join(each)) for slug, each in agent.focuses.items()
    )
    yield from _state(game, agent)
    yield from kit(game, agent)
    yield from (FieldEntry(name, line) for name in LISTS for line in getattr(agent, name))
    yield from _growth(game, agent)
    yield FieldEntry("notes", agent.notes)


def _growth(game: AchtungCthulhu, agent: Agent) -> Iterator[FieldEntry]:
    ratings = {**game.attributes, **game.skills}
    for added in agent.bonuses:
        each = ", ".join(f"{by:+} {name_of(slug, ratings)}" for slug, by in added.ratings.items())
        yield FieldEntry("notes", f"Ratings include {added.name}: {each}.")
    if agent.experience:
        lines = "; ".join(joined(" ", [f"{each.amount:+}", each.note]) for each in agent.experience)
        left = sum(each.amount for each in agent.experience)
        yield FieldEntry("experience", f"{left} to spend: {lines}")


def _state(game: AchtungCthulhu, agent: Agent) -> Iterator[FieldEntry]:
    derived = derive(game, agent)
    figures = {
        "max-stress": fatigue.maximum(game.rules, derived.max_stress, agent.fatigue),
        "fatigue": agent.fatigue or "",
        "armour": derived.armour,
        "courage": derived.courage,
        "fortune": derived.fortune if agent.fortune is None else agent.fortune,
        "ammo": derived.ammo if agent.ammo is None else agent.ammo,
        "power": derived.power or "",
        "condition": " ".join(condition(game, agent)),
    }
    yield from (FieldEntry(name, str(figure)) for name, figure in figures.items())
    for name in ("fortune", "ammo"):
        if (start := getattr(agent.overrides, name)) is not None:
            yield FieldEntry("notes", f"Starts a mission with {start} {name.title()}.")
    boxes = {f"stress-{box + 1}": tick(True) for box in range(min(agent.stress, 99))}
    yield FieldEntry("stress", str(agent.stress or ""), boxes)
    for number, injury in enumerate(agent.injuries, 1):
        cells = {"": injury.name, injury.type: tick(True), "treated": tick(injury.treated)}
        text = joined(" ", [injury.type, injury.name, "(treated)" * injury.treated])
        yield FieldEntry("injury", text, row("injury", number, cells))
