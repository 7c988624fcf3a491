"""A rolled adventure can be played, and is the same in the browser as on the command line."""

from random import Random

import pytest
import yaml

from rulebook.load.book import load_book
from rulebook.model.base import Scope
from rulebook.model.book import GAMES
from rulebook.model.generator.blanks import rolled_adventure
from rulebook.model.words import slugify
from rulebook.rules.generators import roll_generator
from tests.support import ROOT, write_files

ROLLED = ROOT / "tests/parity/rolled"


@pytest.fixture(params=GAMES)
def game(request, book):
    return book.games[request.param]


@pytest.fixture
def generator(game):
    (found,) = (each for each in game.generators.values() if each.adventure)
    return found


def test_a_thousand_downloads_pass_the_checks(typescript, game, generator, tmp_path):
    files = typescript(ROLLED, "download", [[seed] for seed in range(1000)], game, generator.slug)
    assert len(set(files)) == 1000
    model, scope = game.collections()["adventures"], Scope(game.catalogue)
    named = {}
    for seed, text in enumerate(files):
        (written,) = yaml.load(text, yaml.CBaseLoader)["adventures"]
        adventure = model.model_validate(written, context=scope)
        assert list(adventure.problems(game)) == [], seed
        assert "{" not in text and "next place" not in text, seed
        named[f"{slugify(adventure.name)}.yml"] = text
    # The whole loader is slower, so it reads one of each name.
    pack = write_files(tmp_path, named | {"pack.yml": f"name: Rolled\ngame: {game.id}"})
    loaded = load_book(packs=[pack]).games[game.id]
    assert len(loaded.adventures) == len(game.adventures) + len(named)


def test_both_fill_the_blanks_alike(typescript, game, generator):
    def written(entry):
        return entry.item.slug if entry.item else ".".join(str(each.roll) for each in entry.rolls)

    def link(result):
        pairs = zip(generator.lines, result, strict=True)
        lines = (f"{slugify(line.label)}={','.join(map(written, each))}" for line, each in pairs)
        return "&".join([f"generator={generator.slug}", *lines, "v=1"])

    results = [roll_generator(game, generator, Random(seed)) for seed in range(60)]
    expected = [rolled_adventure(game, generator, result) for result in results]
    assert typescript(ROLLED, "fromLink", [[link(each)] for each in results], game) == expected
