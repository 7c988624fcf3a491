import pytest

from rulebook.load.book import load_book
from rulebook.model.problem import ProblemsFound
from rulebook.render.starter import starter_files
from tests.support import edit, write_files


class Starter:
    """A game's starter pack, to break."""

    def __init__(self, folder, game):
        self.game, self.pack = game, write_files(folder, starter_files(game, "Test"))
        self.file = self.pack / "adventure.yml"

    def edit(self, old, new):
        edit(self.file, old, new)

    def load(self):
        game = load_book(packs=[self.pack], house=False).games[self.game]
        return next(iter(game.with_secrets.adventures.values()))

    def problems(self):
        """Each as the line that it blames, and its message."""
        with pytest.raises(ProblemsFound) as found:
            self.load()
        return [
            (each.file.read_text("utf-8").splitlines()[each.line - 1].strip(), each.message)
            for each in found.value.problems
        ]


@pytest.fixture
def starter(tmp_path):
    return lambda game: Starter(tmp_path / game, game)
