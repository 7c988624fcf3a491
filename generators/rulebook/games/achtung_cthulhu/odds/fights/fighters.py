"""Agents and foes as the plain figures that a simulation plays with."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.games.achtung_cthulhu.model import AchtungCthulhu
from rulebook.games.achtung_cthulhu.model.agent import Agent
from rulebook.games.achtung_cthulhu.model.foe import Foe
from rulebook.games.achtung_cthulhu.model.gear import WeaponEffect
from rulebook.games.achtung_cthulhu.model.parts import SkillTest, written_out
from rulebook.games.achtung_cthulhu.odds.fights.dice import Effects, Test
from rulebook.games.achtung_cthulhu.rules import agent, scenes, stress

ANY_DISTANCE = 99


@dataclass(frozen=True)
class Strike:
    """One way to attack: a weapon, a weapon with its Salvo, or a spell."""

    type: str
    """`melee`, `ranged`, `mental` or `spell`."""
    test: Test
    in_reach: int
    """Its difficulty in an enemy's Reach."""
    defence: SkillTest | None
    zones: int
    """How far away it is used."""
    dice: int
    effects: Effects
    stress_type: str
    ammo: int = 0
    cost: int = 0
    cost_effects: Effects = ()


@dataclass(frozen=True)
class Fighter:
    attributes: dict[str, int]
    skills: dict[str, int]
    focuses: tuple[str, ...]
    strikes: tuple[Strike, ...]
    track: int
    defeat: int
    """The injuries that fell it."""
    armour: int
    courage: int
    cover: int = 0
    morale: int = 0
    ammo: int = 0
    fortune: int = 0
    turns: int = 1
    zones: int = 0
    """From the agents, when it appears."""
    arrives: int = 1
    leader: bool = False
    harder: int = 0
    """Added to the difficulty of attacks on it."""
    exposed: int = 0
    """Challenge Dice added to hits on it."""


def test_of(who: Agent | Foe | Fighter, pairing: SkillTest, difficulty: int) -> Test:
    """A focus is only words, so any focus in the skill is taken to apply."""
    skill = who.skills.get(pairing.skill, 0)
    focus = skill if pairing.skill in who.focuses else 0
    return Test(who.attributes.get(pairing.attribute, 0) + skill, focus, difficulty)


def strikes(game: AchtungCthulhu, who: Agent | Foe) -> Iterator[Strike]:
    """Foes fire no Salvos. Agents' mental weapons are left out, as ours work on only some foes."""
    rules, is_agent = game.rules, isinstance(who, Agent)
    for weapon in written_out(who.weapons, game.weapons):
        if is_agent and weapon.type == "mental":
            continue
        attack, band = game.attacks[weapon.type], weapon.range or "close"
        usual, in_reach = (
            scenes.attack_difficulty(game, weapon.type, weapon.range, distance)
            for distance in (band, "reach")
        )
        anywhere = weapon.type == "mental" and not weapon.range
        for salvo in (*(weapon.salvo[:1] if is_agent else ()), None):
            yield Strike(
                weapon.type,
                test_of(who, attack.test, usual),
                in_reach,
                attack.defence,
                ANY_DISTANCE if anywhere else game.ranges[band].zones,
                weapon.stress,
                _rated(*weapon.effects, *([salvo] if salvo else [])),
                attack.stress_type,
                ammo=is_agent * (weapon.ammo + bool(salvo) * rules.combat.salvo_ammo),
            )
    if not who.caster:
        return
    bound = (
        agent.bound_spells(game, who)
        if isinstance(who, Agent)
        else written_out(who.spells, game.spells)
    )
    for spell in (each for each in bound if each.stress):
        pairing = SkillTest(attribute=game.casters[who.caster].attribute, skill=spell.skill)
        yield Strike(
            "spell",
            test_of(who, pairing, spell.difficulty),
            spell.difficulty + scenes.reach_penalty(rules),
            spell.defence,
            game.ranges[spell.range].zones if spell.range else ANY_DISTANCE,
            spell.stress,
            _rated(*spell.effects),
            spell.stress_type,
            cost=spell.cost,
            cost_effects=_rated(*spell.cost_effects),
        )


def _rated(*effects: WeaponEffect) -> Effects:
    return tuple(stress.ratings(effects).items())
