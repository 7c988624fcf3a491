"""How a fighter stands as a fight goes on, and what harm does to them."""

from dataclasses import dataclass

from rulebook.games.achtung_cthulhu.odds.fights.dice import Dice
from rulebook.games.achtung_cthulhu.odds.fights.fighters import Fighter
from rulebook.games.achtung_cthulhu.rules import fatigue, injuries
from rulebook.games.achtung_cthulhu.rules.effects import Triggered


@dataclass(slots=True, eq=False)
class Standing:
    fighter: Fighter
    kind: int
    """The same for all who have the same figures."""
    is_agent: bool
    maximum: int
    defeat: int
    ammo: int
    fortune: int
    track: int = 0
    fatigue: int = 0
    physical: int = 0
    mental: int = 0
    up: bool = True
    fell: bool = False
    dying: int = 0
    """The number of the next dying turn, or 0."""
    dead: bool = False
    rival: "Standing | None" = None
    """The enemy who last came within Reach."""
    stunned: bool = False
    snare: tuple[int, str] | None = None
    """The difficulty of breaking free, and the type of stress."""
    burning: tuple[int, int, str] = (0, 0, "")
    """Persistent stress: its rounds, dice and type."""

    @classmethod
    def fresh(cls, who: Fighter, kind: int, is_agent: bool) -> "Standing":
        return cls(who, kind, is_agent, who.track, who.defeat, who.ammo, who.fortune)

    def suffer(self, dice: Dice, stress: int, effects: Triggered | None, stress_type: str) -> None:
        harm = dice.harm(self.track, self.maximum, stress, bool(effects and effects.intense))
        self.track = harm.track
        collapses = effects is not None and self._affect(dice, effects, stress_type)
        if stress_type == "physical":
            self.physical += harm.injuries
        else:
            self.mental += harm.injuries
        if collapses or self.physical + self.mental >= self.defeat:
            self._fall(dice)

    def _affect(self, dice: Dice, effects: Triggered, stress_type: str) -> bool:
        """True if Fatigue knocks them out. Of two Snares or fires, the worse stays."""
        self.stunned |= effects.stunned
        if effects.snare_difficulty:
            self.snare = max(self.snare or (0, ""), (effects.snare_difficulty, stress_type))
        if effects.persistent_rounds * effects.persistent_dice > self.burning[0] * self.burning[1]:
            self.burning = effects.persistent_rounds, effects.persistent_dice, stress_type
        if not effects.fatigue:
            return False
        tired = fatigue.take(
            dice.rules, self.fighter.track, self.track, self.fatigue, effects.fatigue
        )
        self.fatigue, self.maximum, self.track = tired.fatigue, tired.maximum, tired.track
        return tired.condition != "conscious"

    def _fall(self, dice: Dice) -> None:
        """An agent with Fortune left Avoids Defeat, until the next injury."""
        self.fell = True
        if self.fortune:
            self.fortune -= 1
            self.defeat = max(self.defeat, self.physical + self.mental + 1)
            return
        self.up = False
        if self.is_agent:
            self.dying = int(injuries.condition(dice.rules, self.physical, self.mental) == "dying")
