"""The models of Achtung! Cthulhu."""

from rulebook.model.base import Model
from rulebook.model.character import Character
from rulebook.model.game import Game


class Rules(Model):
    """The game's constants."""


class AchtungCthulhu(Game):
    character_model = Character

    rules: Rules


GAME = AchtungCthulhu
