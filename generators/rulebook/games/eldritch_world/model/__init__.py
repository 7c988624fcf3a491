"""The models of Eldritch World."""

from collections.abc import Mapping
from typing import Any

from pydantic import computed_field

from rulebook.games.eldritch_world.model.adventure import Adventure
from rulebook.games.eldritch_world.model.constants import Rules
from rulebook.games.eldritch_world.model.figures import CHANGEABLE
from rulebook.games.eldritch_world.model.investigator import Investigator, ReadyInvestigator
from rulebook.games.eldritch_world.model.monster import Monster
from rulebook.games.eldritch_world.model.move import MISS, MIXED, STRONG, KeeperMove, Move
from rulebook.games.eldritch_world.model.profession import Drive, Profession, Weapon
from rulebook.model.game import Game
from rulebook.model.item import RULING


class EldritchWorld(Game):
    character_model = Investigator
    changeable = CHANGEABLE
    sheets_roll = ("generator/names",)

    rules: Rules
    moves: dict[str, Move]
    keeper_moves: dict[str, KeeperMove]
    professions: dict[str, Profession]
    drives: dict[str, Drive]
    monsters: dict[str, Monster]
    weapons: dict[str, Weapon]
    characters: Mapping[str, ReadyInvestigator]
    adventures: Mapping[str, Adventure]

    def model_post_init(self, context: Any, /) -> None:
        """Either side may name the other in a file. Readers need look only at the owner."""
        _adopt(self.professions, "drives", self.drives)
        _adopt(self.professions, "moves", self.moves)
        _adopt(self.monsters, "moves", self.moves)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def plain_roll(self) -> Move:
        """A roll that belongs to no Move, in a Move's shape so that tools can roll it like one."""
        dice, skill = self.rules.dice, self.rules.skills[0].id
        bands = {STRONG: "It goes well.", MIXED: "The result is mixed.", MISS: "The Keeper acts."}
        name = f"Plain {dice.count}d{dice.sides}"
        return Move.model_validate(
            {"name": name, "source": RULING, "roll": skill, "any_skill": True, "bands": bands}
        )

    def moves_of(self, owner: Profession | Monster, type: str = "") -> list[Move]:
        """An owner's Moves, or only those of one type. One that it gives outright is `given`."""
        given = getattr(owner, "gives", ())
        types = {slug: "given" if slug in given else self.moves[slug].type for slug in owner.moves}
        return [self.moves[slug] for slug in owner.moves if type in ("", types[slug])]

    def moves_known(self, who: Investigator) -> tuple[str, ...]:
        """The slugs of those that their Profession gives, and then of those in their file."""
        own = self.professions.get(who.profession or "")
        return tuple(dict.fromkeys((*(own.gives if own else ()), *who.moves)))

    def owners_of(self, move: Move) -> list[Profession | Monster]:
        """Whoever has this Move. Its home is with the first."""
        owners: list[Profession | Monster] = [*self.professions.values(), *self.monsters.values()]
        return [owner for owner in owners if move.slug in owner.moves]


def _adopt(owners: dict[str, Any], field: str, items: Mapping[str, Move | Drive]) -> None:
    for slug, owner in owners.items():
        named = [name for name, item in items.items() if slug in getattr(item, owner.kind)]
        everything = tuple(dict.fromkeys([*getattr(owner, field), *named]))
        owners[slug] = owner.model_copy(update={field: everything})
