"""Mantles, casting and Counterspell."""

from collections.abc import Sequence

from rulebook.games.achtung_cthulhu.model import AchtungCthulhu
from rulebook.games.achtung_cthulhu.model.constants import Rules
from rulebook.games.achtung_cthulhu.model.magic import Caster
from rulebook.games.achtung_cthulhu.rules import scenes, skill_tests, stress


def bind(power: int, difficulties: Sequence[int]) -> int:
    """The minutes that it takes to fill a mantle with spells of these difficulties.

    Raises ValueError if there are more spells than Power, which is never pushed for this.
    """
    if len(difficulties) > power:
        raise ValueError(f"this mantle holds only {power}.")
    return sum(difficulties)


def reaches(game: AchtungCthulhu, limit: str, zones: int) -> bool:
    """Whether a spell of this range can be cast so many zones away. Within it, none is harder."""
    return game.ranges[scenes.band(game, zones)].zones <= game.ranges[limit].zones


def complication_range(rules: Rules, difficulty: int, injuries: int = 0, widened: int = 0) -> int:
    """The spell's printed difficulty, or the normal range if that is more, widened as usual.

    A Counterspell or a truth changes the test's difficulty, but not this.
    """
    by_spell = max(difficulty - rules.complications.range, 0)
    return skill_tests.complication_range(rules, by_spell + widened, injuries)


def cost(
    rules: Rules,
    faces: Sequence[int],
    courage: int = 0,
    morale: int = 0,
    morale_faces: Sequence[int] = (),
    effects: stress.Ratings | None = None,
) -> stress.Hit:
    """The mental stress that a caster takes after the test, pass or fail."""
    resisted = stress.resistance(
        rules, "mental", courage=courage, morale=morale, morale_faces=morale_faces
    )
    return stress.inflict(rules, faces, effects, resisted)


def prolong(rules: Rules, rounds: int) -> int:
    """A duration in rounds, after Momentum is spent on it."""
    return rounds * rules.magic.duration_factor


def counterspell(rules: Rules, difficulty: int, faces: Sequence[int]) -> int:
    """A spell's difficulty after an opponent rolls their Power against it."""
    return difficulty + stress.read(rules, faces).effects * rules.magic.counter_difficulty


def push(rules: Rules, caster: Caster, faces: Sequence[int]) -> int:
    """The Threat that one roll of Power adds: none, unless it has more dice than the caster's own.

    Raises ValueError if the caster cannot roll that many.
    """
    if len(faces) > (most := caster.pushed_power or caster.power):
        raise ValueError(f"a {caster.name} rolls at most {most} CD of Power.")
    pushed = len(faces) > caster.power
    return stress.read(rules, faces).effects * rules.magic.push_threat if pushed else 0
