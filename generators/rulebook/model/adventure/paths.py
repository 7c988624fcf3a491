"""The ways through an adventure, and the proof that they lead to its end."""

from collections.abc import Sequence

from rulebook.model.adventure.parts import Mistakes
from rulebook.model.adventure.scene import Scene


class Paths:
    """Scenes by their numbers. Every `leads_to` must resolve."""

    def __init__(self, scenes: Sequence[Scene]) -> None:
        self.scenes = scenes
        self.numbers = {scene.id: at for at, scene in enumerate(scenes)}
        onward = [{self.numbers[key] for key in scene.leads_to} for scene in scenes]
        self.reach = [sum(1 << each for each in {at, *to}) for at, to in enumerate(onward)]
        """One bit for each scene that each leads to in the end. Scenes in a loop have the same."""
        for middle in range(len(scenes)):
            bit, beyond = 1 << middle, self.reach[middle]
            self.reach = [each | beyond if each & bit else each for each in self.reach]

    def mistakes(self) -> Mistakes:
        if not any(scene.finale for scene in self.scenes):
            yield ("scenes", len(self.scenes) - 1), "no scene is the finale. Add 'finale: yes'."
            return
        yield from self._unreached()
        yield from self._stuck()

    def _unreached(self) -> Mistakes:
        for at, scene in enumerate(self.scenes):
            if not self.reach[0] >> at & 1:
                cause = f"'{scene.name}' cannot be reached from '{self.scenes[0].name}'"
                mend = "Give a scene that can be reached a Clue or an exit that 'leads_to' it."
                yield ("scenes", at), f"{cause}, where play starts. {mend}"

    def _stuck(self) -> Mistakes:
        """Blames the dead end itself, and not each scene that leads to it."""
        loops: dict[int, list[int]] = {}
        for at, reach in enumerate(self.reach):
            loops.setdefault(reach, []).append(at)
        for reach, loop in loops.items():
            first, *others = scenes = [self.scenes[at] for at in loop]
            if reach.bit_count() > len(loop) or any(each.finale or each.endings for each in scenes):
                continue
            cause = f"'{first.name}' has no way on"
            if others:
                cause += f", except round a loop with '{others[0].name}'"
            mend = "Give it a Clue or an exit that 'leads_to' a later scene, or list its 'endings'."
            yield ("scenes", loop[0]), f"{cause}. {mend}"
