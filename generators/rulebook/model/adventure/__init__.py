"""Adventures. A game may add to each part, in its own `model/adventure.py`."""

from typing import Annotated, Any

from pydantic import Field

from rulebook.model.adventure.handout import Handout
from rulebook.model.adventure.map import Map
from rulebook.model.adventure.parts import Part, Players
from rulebook.model.adventure.scene import Clue, Scene
from rulebook.model.base import Model
from rulebook.model.fields import ItemId, Line, Many, NoRepeats, Ref, Text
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
    truth: Text
    """What is really going on."""
    notes: Text = ""
    """How to run it: pace, and what to do when the players wander."""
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
