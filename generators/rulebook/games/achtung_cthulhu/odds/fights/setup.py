"""From a scene's fight to the plain figures that a simulation plays with."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.games.achtung_cthulhu.model import AchtungCthulhu
from rulebook.games.achtung_cthulhu.model.adventure import Advantage, Adventure, Foes, Scene
from rulebook.games.achtung_cthulhu.model.agent import Agent
from rulebook.games.achtung_cthulhu.odds.fights.battle import Battle
from rulebook.games.achtung_cthulhu.odds.fights.fighters import Fighter, strikes
from rulebook.games.achtung_cthulhu.rules import agent, momentum, threat
from rulebook.model.adventure.parts import by_id
from rulebook.rules import zones
from rulebook.rules.simulation import LONGEST

MOST_TURNS = 40
"""The most that the foes may take in a round, which keeps a simulation quick."""


def set_up(
    game: AchtungCthulhu,
    adventure: Adventure,
    scene: Scene,
    ready: Sequence[Agent],
    players: int,
    known: Sequence[Advantage],
) -> Battle | None:
    """None if there is nobody to fight, or far too many."""
    assert scene.fight
    plan = by_id(adventure.maps).get(scene.map or "")
    cover = {zone.id: zone.cover for zone in plan.zones} if plan else {}
    away = zones.distances(plan, scene.start) if plan and scene.start else {}
    foes = []
    for entry, number in zip(scene.fight.foes, scene.fight.numbers(players, known), strict=True):
        foe, zone = _foe(game, entry, players, known), entry.zone or ""
        foe = replace(foe, cover=cover.get(zone, 0), zones=away.get(zone, 0))
        foes += [foe] * number
    if not 0 < sum(foe.turns for foe in foes) <= MOST_TURNS:
        return None
    shelter = {"cover": cover.get(scene.start or "", 0), "morale": sum(a.morale for a in known)}
    task, stabilise = (
        next((each.wins for each in known if each.wins), None),
        game.actions["stabilise"],
    )
    assert stabilise.test
    return Battle(
        rules=game.rules,
        ready=tuple(_agent(game, who, **shelter) for who in ready),
        foes=tuple(foes),
        threat=threat.opening_pool(game.rules, players) + scene.threat,
        die_price=momentum.dice_price(game, 1),
        most_bought=game.spends["buy-challenge-dice"].limit or 0,
        stress_price=momentum.price(game.spends["buy-challenge-dice"]),
        stabilise=(stabilise.test, stabilise.difficulty or 0),
        task=(task.test, task.difficulty) if task else None,
        successes=task.needed(players) if task else 0,
        rounds=scene.fight.limit(known) or LONGEST,
    )


def _agent(game: AchtungCthulhu, who: Agent, cover: int, morale: int) -> Fighter:
    own = agent.derive(game, who)
    return Fighter(
        *(who.attributes, who.skills, tuple(who.focuses), tuple(strikes(game, who))),
        track=own.max_stress,
        defeat=game.rules.injuries.defeat,
        armour=own.armour,
        courage=own.courage,
        cover=cover,
        morale=morale,
        ammo=own.ammo,
        fortune=own.fortune,
    )


def _foe(game: AchtungCthulhu, entry: Foes, players: int, known: Sequence[Advantage]) -> Fighter:
    who = game.foes[entry.foe]
    mine = [each for each in known if each.foe in (None, entry.foe)]
    return Fighter(
        *(who.attributes, who.skills, tuple(who.focuses), tuple(strikes(game, who))),
        track=entry.figure(game, "stress", players),
        defeat=entry.figure(game, "injuries", players),
        armour=max(who.armour + sum(each.armour for each in mine), 0),
        courage=max(who.courage + sum(each.courage for each in mine), 0),
        turns=max(entry.figure(game, "turns", players) + sum(a.turns for a in mine), 1),
        arrives=entry.arrives or 1,
        leader=entry.leader,
        harder=sum(each.difficulty for each in mine),
        exposed=sum(each.dice for each in mine),
    )
