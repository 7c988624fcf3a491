"""Adventures. A game may add to each part, in its own `model/adventure.py`."""

from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from rulebook.model.adventure.funds import Funds, shortfalls
from rulebook.model.adventure.handout import Handout
from rulebook.model.adventure.map import Map, Zone
from rulebook.model.adventure.only_ways import only_ways
from rulebook.model.adventure.parts import Mistakes, Part, Players, by_id, under
from rulebook.model.adventure.paths import Paths
from rulebook.model.adventure.references import unresolved
from rulebook.model.adventure.scene import Clue, Scene
from rulebook.model.adventure.sheets import handout_mistakes, map_mistakes
from rulebook.model.base import Model
from rulebook.model.fields import LINK, ItemId, Line, Many, NoRepeats, Ref, Text
from rulebook.model.item import Item
from rulebook.model.words import DASHES


class TableSize(Model):
    """The number of players besides the GM, written like `2-5` or `4`."""

    min: Players
    max: Players

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        low, _, high = data.translate(DASHES).replace(" to ", "-").partition("-")
        return {"min": low, "max": high or low}

    @property
    def sizes(self) -> range:
        return range(self.min, self.max + 1)


class Person(Part):
    text: Text = ""
    """Who they are."""
    manner: Text = ""
    want: Text = ""
    knows: Many[Text] = ()
    stats: ItemId | None = None
    """The foe to use, if it comes to a fight."""


class Ending(Part):
    when: Text = ""
    """What brings it about."""
    text: Text
    """To read aloud."""
    notes: Text = ""
    """For the GM."""


class Pitch(Item):
    """What anyone may know of an adventure. Its `text` is the pitch, and gives nothing away."""

    kind = "adventure"
    label = "Adventure"

    warnings: Many[Line] = ()
    """What a table may want to know of beforehand."""
    players: TableSize
    running_time: Line
    """Such as `About three hours`."""

    spellings = {"pitch": "text"}


class Adventure(Pitch):
    for_gm = True

    truth: Text
    """What is really going on."""
    notes: Text = ""
    """How to run it: pace, and what to do when the players wander."""
    if_they: dict[Line, Text] = Field(default_factory=dict)
    """What to do when players surprise you in any scene, as in `split up: …`."""
    hooks: Annotated[dict[Annotated[str, Ref("character")], Text], NoRepeats] = Field(
        default_factory=dict
    )
    """Why each ready character comes."""
    people: Many[Person] = ()
    scenes: Annotated[Many[Scene], Field(min_length=1, max_length=1000)]
    """Play starts with the first."""
    handouts: Many[Handout] = ()
    maps: Many[Map] = ()
    endings: Annotated[Many[Ending], Field(min_length=1)]

    @property
    def clues(self) -> list[Clue]:
        return [clue for scene in self.scenes for clue in scene.clues]

    @cached_property
    def scene_numbers(self) -> dict[str, int]:
        """From 0."""
        return {scene.id: at for at, scene in enumerate(self.scenes)}

    def zone(self, scene: Scene, key: str) -> Zone:
        return by_id(by_id(self.maps)[scene.map or ""].zones)[key]

    def funds(self, game: Any, players: int) -> Funds | None:
        """The GM's pool, in a game that has one."""
        return None

    def problems(self, game: Any) -> Mistakes:
        """The proof that it can be played. `game` must hold the secret items."""
        sizes = self.players.sizes
        if not sizes:
            yield ("players",), "write the smaller table first, as in 2-5."
        for link in LINK.finditer(self.text):
            if not self.secret and any(link[1] == item.id for item in game.secrets):
                yield ("text",), f"everyone sees the pitch, but '{link[2]}' is secret."
        for at, drawn in enumerate(self.maps):
            yield from under(map_mistakes(drawn), "maps", at)
        for at, handout in enumerate(self.handouts):
            yield from under(handout_mistakes(handout), "handouts", at)
        for at, scene in enumerate(self.scenes):
            if scene.fight:
                yield from under(scene.fight.mistakes(game, sizes), "scenes", at, "fight")
        yield from (broken := list(unresolved(self)))
        # One misspelt scene would be reported again as each path that it cuts.
        is_cut = any({"leads_to", "roll"} & {*place} for place, _ in broken)
        if not is_cut and len(by_id(self.scenes)) == len(self.scenes):
            paths = Paths(self.scenes)
            yield from paths.mistakes()
            yield from only_ways(paths)
            funds = {size: each for size in sizes if (each := self.funds(game, size))}
            yield from shortfalls(paths, funds)

    @property
    def file(self) -> str:
        """Where the whole of it is published, from the site's root."""
        return f"api/v1/{self.id.partition('/')[0]}/adventures/{self.slug}.json"


class Listing(Pitch):
    """An adventure in its game's JSON, which every tool loads."""

    file: str
    """Where the whole of it is published, from the site's root."""

    @classmethod
    def of(cls, adventure: Adventure) -> "Listing":
        return cls.model_construct(**{key: getattr(adventure, key) for key in cls.model_fields})
