"""Checks that no one Clue, and no one roll, stands between the players and the finale."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rulebook.model.adventure.parts import Mistakes
from rulebook.model.adventure.paths import Paths
from rulebook.model.adventure.scene import Clue
from rulebook.model.base import Location


class _Step(NamedTuple):
    place: Location
    what: str = ""
    """What can be missed. A scene cannot."""
    name: str = ""


_END = _Step(())


def only_ways(paths: Paths) -> Mistakes:
    for step in _needed(paths):
        cause = f"the finale hangs on the {step.what} '{step.name}'"
        mend = f"Add a Clue or an exit that leads on without this {step.what}."
        yield step.place, f"{cause}: players who miss it cannot get there. {mend}"


def _needed(paths: Paths) -> Iterator[_Step]:
    """The Clues and rolls that every path to a finale needs, in one pass along any one path."""
    onward = _steps(paths)
    path = _shortest(onward, _Step(("scenes", 0)))
    position = {step: at for at, step in enumerate(path)}
    seen, furthest = set(path), 0
    for at, step in enumerate(path):
        if step.what and furthest <= at:
            yield step
        waiting = [step]
        while waiting:
            for each in onward.get(waiting.pop(), ()):
                furthest = max(furthest, position.get(each, 0))
                if each not in seen:
                    seen.add(each)
                    waiting.append(each)


def _steps(paths: Paths) -> dict[_Step, list[_Step]]:
    """A scene leads to its rolls, those to their Clues, and those to other scenes."""
    onward: dict[_Step, list[_Step]] = {}
    for at, scene in enumerate(paths.scenes):
        here = _Step(("scenes", at))
        rolls = {
            roll.id: _Step(("scenes", at, "rolls", number), "roll", roll.name)
            for number, roll in enumerate(scene.rolls)
        }
        onward[here] = [_END] if scene.finale else [*rolls.values()]
        if scene.finale:
            continue
        for number, way in enumerate(scene.ways):
            ends = [_Step(("scenes", paths.numbers[key])) for key in way.leads_to]
            if isinstance(way, Clue):
                clue = _Step(("scenes", at, "clues", number), "Clue", way.name)
                onward[clue], ends = ends, [clue]
            onward.setdefault(rolls[way.roll] if way.roll else here, []).extend(ends)
    return onward


def _shortest(onward: dict[_Step, list[_Step]], start: _Step) -> list[_Step]:
    """To the end, or nothing if there is no way."""
    before: dict[_Step, _Step | None] = {start: None}
    waiting = deque([start])
    while waiting:
        for each in onward.get(step := waiting.popleft(), ()):
            if each not in before:
                before[each] = step
                waiting.append(each)
    path, last = [], _END if _END in before else None
    while last:
        path.append(last)
        last = before[last]
    return path[::-1]
