"""The End of Chapter: the prices and limits of Skills and Moves."""

from collections.abc import Collection, Mapping

from rulebook.games.eldritch_world.model import EldritchWorld
from rulebook.games.eldritch_world.model.constants import Rules, Track
from rulebook.games.eldritch_world.rules import harm


def skill_cost(rules: Rules, skills: Mapping[str, int], skill: str, to: int) -> int:
    """The price of raising one Skill, by any number of steps, each of which is paid for."""
    limits, now = rules.advancement, skills.get(skill, 0)
    if to > limits.skill_cap:
        raise ValueError(f"no Skill may be above {limits.skill_cap}.")
    at_cap = sum(value >= limits.skill_cap for name, value in skills.items() if name != skill)
    if to == limits.skill_cap and at_cap >= limits.skills_at_cap:
        raise ValueError(f"only {limits.skills_at_cap} Skill may reach {limits.skill_cap}.")
    prices = {step.to: step.cost for step in limits.skill_steps}
    steps = range(now + 1, to + 1)
    if not steps or not all(step in prices for step in steps):
        raise ValueError(f"a Skill cannot be raised from {now} to {to}.")
    return sum(prices[step] for step in steps)


def after_raise(
    track: Track, current: int, before: Mapping[str, int], after: Mapping[str, int]
) -> int:
    """Current Health or Sanity, which rises by as much as its maximum does."""
    most = harm.maximum(track, after)
    return harm.restore(current, most - harm.maximum(track, before), most)


def move_cost(game: EldritchWorld, profession: str, known: Collection[str], slug: str) -> int:
    """The price of a Move: of one's own Profession, not yet known, and with what it requires."""
    move, own = game.moves[slug], game.professions[profession]
    if slug not in own.moves:
        raise ValueError(f"{move.name} is not one of the {own.name}'s Moves.")
    if slug in (known := {*known, *own.gives}):
        raise ValueError(f"{move.name} can be taken only once.")
    if missing := [game.moves[each].name for each in move.requires if each not in known]:
        raise ValueError(f"{move.name} needs {' and '.join(missing)}.")
    prices = game.rules.advancement
    return prices.advanced_move if move.type == "advanced" else prices.basic_move
