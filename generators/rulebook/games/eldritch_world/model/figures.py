"""What a house rule may change."""

from rulebook.model.figures import Changeable


def _skill_step(to: int) -> Changeable:
    path = ("rules", "advancement", "skill_steps", to, "cost")
    label = f"Price of raising a Skill to {'+' * (to > 0)}{to}"
    return Changeable(f"advancement.skill_to_{to}", label, 1, 30, elsewhere=path)


CHANGEABLE = (
    Changeable("health.base", "Base Health", 5, 40),
    Changeable("sanity.base", "Base Sanity", 5, 40),
    Changeable("dread.per_player", "Starting Dread for each player", 0, 10),
    Changeable("dread.per_clue", "Dread for each Clue", 0, 5),
    Changeable("dread.max_penalty", "Most that Dread takes off a roll", 1, 5),
    Changeable("dread.per_extra_enemy", "Price of each further enemy", 0, 5),
    Changeable("experience.recovery_cost", "Price of a point of Health or Sanity", 1, 5),
    Changeable("advancement.basic_move", "Price of a Basic Move", 1, 30),
    Changeable("advancement.advanced_move", "Price of an Advanced Move", 1, 30),
    *map(_skill_step, range(4)),
)
