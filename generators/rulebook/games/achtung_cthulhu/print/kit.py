"""An agent's weapons, spells, talents and armour. `browser/pdf/kit.ts` mirrors this."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulebook.games.achtung_cthulhu.model import AchtungCthulhu
from rulebook.games.achtung_cthulhu.model.agent import Agent
from rulebook.games.achtung_cthulhu.model.gear import WeaponEffect
from rulebook.games.achtung_cthulhu.model.magic import SpellStats
from rulebook.games.achtung_cthulhu.model.parts import Detailed, written_out
from rulebook.games.achtung_cthulhu.model.traits import TalentStats
from rulebook.games.achtung_cthulhu.rules.agent import bound_spells
from rulebook.model.fields import plain
from rulebook.model.item import Item
from rulebook.print.layout import FieldEntry, marked, row, tick


def kit(game: AchtungCthulhu, agent: Agent) -> Iterator[FieldEntry]:
    for number, weapon in enumerate(written_out(agent.weapons, game.weapons), 1):
        ammo = f"uses {weapon.ammo} Ammo" if weapon.ammo else ""
        hands = {0: "no hands", 2: "two hands"}.get(weapon.hands, "")
        attack = weapon.type.capitalize() * (weapon.type != "ranged")
        qualities = [name_of(slug, game.qualities) for slug in weapon.qualities]
        cells = {
            "": marked(weapon.name, weapon),
            "range": joined(", ", [attack, name_of(weapon.range, game.ranges)]),
            "stress": str(weapon.stress),
            "effects": joined(", ", [_effects(game, weapon.effects), *qualities, ammo, hands]),
            "salvo": _effects(game, weapon.salvo, " or "),
        }
        yield FieldEntry("gear", _told(cells), row("weapon", number, cells))
    bound = bound_spells(game, agent)
    for number, spell in enumerate(written_out(agent.spells, game.spells), 1):
        cells = {
            "": marked(spell.name, spell),
            "bound": tick(spell in bound),
            "skill": name_of(spell.skill, game.skills),
            "difficulty": str(spell.difficulty),
            "cost": joined(", ", [str(spell.cost), _effects(game, spell.cost_effects)]),
            "effect": _spell_effect(game, spell),
        }
        yield FieldEntry("spell", _told(cells), row("spell", number, cells))
    for talent in written_out(agent.talents, game.talents):
        # The book's own talents give their figures in their text.
        figures = _talent_figures(game, talent) if type(talent) is TalentStats else ""
        text = joined(" ", [plain(talent.text), figures and f"({figures})", _more(talent)])
        yield FieldEntry("talents", joined(": ", [marked(talent.name, talent), text]))
    for piece in written_out(agent.armour, game.armour):
        yield FieldEntry("gear", f"{marked(piece.name, piece)}, Armour {piece.resistance}")
    carried = (*written_out(agent.weapons, game.weapons), *written_out(agent.armour, game.armour))
    for each in carried:
        if text := joined(" ", ["" if isinstance(each, Item) else plain(each.text), _more(each)]):
            yield FieldEntry("gear", f"{each.name}: {text}")
    for line in agent.gear:
        found = game.gear.get(game.catalogue.known("gear", line) or "")
        text = joined(" ", [plain(found.text), _more(found)]) if found else ""
        yield FieldEntry("gear", joined(": ", [marked(found.name, found) if found else line, text]))
    for kind in ("weapons", "spells", "talents", "armour"):
        named = (each for each in getattr(agent, kind) if isinstance(each, str))
        yield from (
            FieldEntry("from a missing pack", slug)
            for slug in named
            if slug not in getattr(game, kind)
        )


def _more(item: Detailed | Item) -> str:
    """What a pack may add to it, each as a labelled sentence."""
    own = ((key.title(), getattr(item, key, "")) for key in ("focus", "requires", "flawed"))
    labelled = (pair for pair in (*own, *item.details.items()) if pair[1])
    return " ".join(f"{label}: {plain(text).removesuffix('.')}." for label, text in labelled)


def _talent_figures(game: AchtungCthulhu, talent: TalentStats) -> str:
    figures = dict(talent.bonuses or ()) | dict(talent.test or ())
    attribute, skill = figures.pop("attribute", None), figures.pop("skill", None)
    pair = joined(" + ", [name_of(attribute, game.attributes), name_of(skill, game.skills)])
    aimed = "if Aimed" if figures.pop("aimed", False) else ""
    told = (f"{name.replace('_', ' ')} {by:+}" for name, by in sorted(figures.items()) if by)
    limit = "" if talent.uses is None else f"{talent.uses} per {talent.per}"
    return joined(", ", [*told, pair and f"for {pair}", aimed, limit])


def _spell_effect(game: AchtungCthulhu, spell: SpellStats) -> str:
    test = spell.defence
    pair = (
        [name_of(test.attribute, game.attributes), name_of(test.skill, game.skills)] if test else []
    )
    facts = [
        f"{spell.stress} CD {spell.stress_type}" if spell.stress else "",
        _effects(game, spell.effects),
        name_of(spell.range, game.ranges),
        f"against {' + '.join(pair)}" if pair else "",
        f"{spell.rounds} round{'s' * (spell.rounds > 1)}" if spell.rounds else spell.duration,
    ]
    spends = (f"{spend.cost} Momentum: {plain(spend.text)}" for spend in spell.spends)
    return joined(
        " ", [joined(". ", [joined(", ", facts), plain(spell.text)]), *spends, _more(spell)]
    )


def _effects(game: AchtungCthulhu, effects: Iterable[WeaponEffect], between: str = ", ") -> str:
    rated = {slug for slug, effect in game.effects.items() if effect.rated}
    return between.join(
        name_of(each.effect, game.effects) + f" {each.rating}" * (each.effect in rated)
        for each in effects
    )


def _told(cells: Mapping[str, str]) -> str:
    """A table row as a sentence, for when the table is full."""
    shown = ((name, text) for name, text in cells.items() if text not in ("", tick(False)))
    return "; ".join(f"{name} {text}".strip() for name, text in shown)


def name_of(entry: Any, listed: Mapping[str, Any]) -> str:
    found = listed.get(entry, entry) if isinstance(entry, str) else entry
    return str(getattr(found, "name", found or ""))


def joined(between: str, parts: Iterable[str]) -> str:
    return between.join(filter(None, parts))
