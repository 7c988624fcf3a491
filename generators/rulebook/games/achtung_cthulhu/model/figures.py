"""What a house rule may change."""

from rulebook.model.figures import Changeable

_BUY_OFF = ("gains", "buy-off", "amounts", 0, "amount")
"""An agent pays in Threat, so it is the GM's gain."""


def _price(name: str, label: str, spend: str = "", at: int = 0) -> Changeable:
    path = ("spends", spend or name.replace("_", "-"), "costs", at, "amount")
    return Changeable(f"prices.{name}", f"Price of {label}", 1, 10, elsewhere=path)


CHANGEABLE = (
    Changeable("momentum.max", "Most Momentum in the pool", 1, 20),
    Changeable("momentum.start", "Starting Momentum", 0, 20, at_most="momentum.max"),
    Changeable("threat.per_player", "Starting Threat for each player", 0, 10),
    Changeable("fortune.max", "Most Fortune", 1, 10),
    Changeable("fortune.start", "Starting Fortune", 0, 10, at_most="fortune.max"),
    _price("first_d20", "the first extra d20", "buy-d20s", 0),
    _price("second_d20", "the second extra d20", "buy-d20s", 1),
    _price("third_d20", "the third extra d20", "buy-d20s", 2),
    _price("challenge_die", "a Challenge Die", "buy-challenge-dice"),
    _price("create_truth", "Create Truth"),
    _price("obtain_information", "Obtain Information"),
    _price("confidence", "Confidence"),
    _price("disarm_one_handed", "Disarm, one-handed", "disarm", 0),
    _price("disarm_two_handed", "Disarm, two-handed", "disarm", 1),
    _price("knockdown", "Knockdown"),
    _price("extra_minor_action", "an Extra Minor Action"),
    _price("secondary_target", "a Secondary Target"),
    _price("resist_the_cost", "Resist the Cost", "spell-morale"),
    _price("strengthen_the_spell", "Strengthen the Spell", "spell-stress"),
    _price("prolong_the_spell", "Prolong the Spell", "spell-duration"),
    Changeable("prices.buy_off", "Price of buying off a complication", 1, 10, elsewhere=_BUY_OFF),
    _price("npc_buy_off", "buying off an NPC's complication"),
    _price("threat_truth", "the GM's truth"),
)
