"""The models of Eldritch World."""

from rulebook.model.base import Model
from rulebook.model.character import Character
from rulebook.model.game import Game


class Rules(Model):
    """The game's constants."""


class EldritchWorld(Game):
    character_model = Character

    rules: Rules


GAME = EldritchWorld
