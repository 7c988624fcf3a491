"""The models of Achtung! Cthulhu."""

from collections.abc import Mapping

from rulebook.games.achtung_cthulhu.model.adventure import Adventure
from rulebook.games.achtung_cthulhu.model.agent import Agent, ReadyAgent
from rulebook.games.achtung_cthulhu.model.constants import Rules
from rulebook.games.achtung_cthulhu.model.figures import CHANGEABLE
from rulebook.games.achtung_cthulhu.model.foe import Foe, Tier, Vehicle
from rulebook.games.achtung_cthulhu.model.gear import Armour, Cover, Effect, Gear, Quality, Weapon
from rulebook.games.achtung_cthulhu.model.magic import Caster, Spell
from rulebook.games.achtung_cthulhu.model.play import Action, Attack, Gain, Range, Spend
from rulebook.games.achtung_cthulhu.model.traits import (
    Archetype,
    Attribute,
    Background,
    Build,
    Characteristic,
    Focus,
    Skill,
    Talent,
)
from rulebook.model.game import Game


class AchtungCthulhu(Game):
    character_model = Agent
    changeable = CHANGEABLE
    sheets_roll = ("table/pulp-personality", "table/cost-of-war", "table/wartime-nationalities")

    rules: Rules
    attributes: dict[str, Attribute]
    skills: dict[str, Skill]
    actions: dict[str, Action]
    attacks: dict[str, Attack]
    spends: dict[str, Spend]
    gains: dict[str, Gain]
    ranges: dict[str, Range]
    effects: dict[str, Effect]
    casters: dict[str, Caster]
    tiers: dict[str, Tier]
    archetypes: dict[str, Archetype]
    backgrounds: dict[str, Background]
    characteristics: dict[str, Characteristic]
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]
    cover: dict[str, Cover]
    talents: dict[str, Talent]
    spells: dict[str, Spell]
    foes: dict[str, Foe]
    focuses: dict[str, Focus]
    builds: dict[str, Build]
    qualities: dict[str, Quality]
    gear: dict[str, Gear]
    vehicles: dict[str, Vehicle]
    characters: Mapping[str, ReadyAgent]
    adventures: Mapping[str, Adventure]
