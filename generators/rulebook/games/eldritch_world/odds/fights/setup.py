"""From a scene's fight to the plain figures that a simulation plays with."""

from collections.abc import Sequence

from rulebook.games.eldritch_world.model import EldritchWorld
from rulebook.games.eldritch_world.model.adventure import Advantage, Adventure, Scene
from rulebook.games.eldritch_world.model.investigator import Investigator
from rulebook.games.eldritch_world.odds.fights.actors import actor
from rulebook.games.eldritch_world.odds.fights.conflict import Conflict
from rulebook.games.eldritch_world.rules import enemies, harm
from rulebook.games.eldritch_world.rules.results import Situation
from rulebook.rules.simulation import LONGEST


def set_up(
    game: EldritchWorld,
    adventure: Adventure,
    scene: Scene,
    ready: Sequence[Investigator],
    players: int,
    known: Sequence[Advantage],
) -> Conflict | None:
    """None if there is nothing that can be fought, as with a god."""
    assert scene.fight
    fight, rules = scene.fight, game.rules
    entries = zip(fight.foes, fight.numbers(players, known), strict=True)
    monsters = [entry.item(game) for entry, number in entries for _ in range(number)]
    members = [enemy for monster in monsters if (enemy := enemies.enemy(rules, monster))]
    if not members:
        return None
    group = enemies.group(rules, members)
    threat = max(group.threat + sum(each.threat for each in known), 1)
    terror = max(group.terror + sum(each.terror for each in known), 0)
    task = next((each.wins for each in known if each.wins), None)
    bonus, steady = sum(each.bonus for each in known), sum(each.steady for each in known)
    facing, skill = Situation(threat=threat, terror=terror), task.skill if task else ""
    return Conflict(
        rules=rules,
        ready=tuple(actor(game, who, facing, skill, bonus, steady) for who in ready),
        horror=any(monster.type != "human" for monster in monsters),
        damage=harm.damage_taken(rules, threat),
        endures=fight.wounds(threat, players),
        shrugs=0 if any(each.pierces for each in known) else fight.shrugs,
        extra=sum(each.damage for each in known),
        successes=task.needed(players) if task else 0,
        rounds=fight.limit(known) or LONGEST,
    )
