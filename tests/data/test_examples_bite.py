"""Changing any number in the printed rules must make a worked example fail."""

from dataclasses import replace

import pytest
from pydantic import BaseModel

from rulebook.load.book import load_book
from rulebook.render.examples import find_examples

BOOK = load_book(house=False)
EXAMPLES = find_examples(BOOK)
DERIVED = {"figures"}
"""Copies of numbers in the rules, with our own bounds for house rules."""


def changes(value, path):
    """Each number written in the data: its path, and a copy of `value` with it one higher."""
    if type(value) is int:
        yield path, value + 1
    elif isinstance(value, BaseModel):
        for name in sorted(value.model_fields_set - DERIVED):
            for where, new in changes(getattr(value, name), f"{path}.{name}"):
                # Not model_copy, which would keep cached properties.
                fields = {field: getattr(value, field) for field in type(value).model_fields}
                yield where, value.model_construct(**fields | {name: new})
    elif isinstance(value, dict):
        for key, entry in value.items():
            yield from ((at, value | {key: new}) for at, new in changes(entry, f"{path}.{key}"))
    elif isinstance(value, tuple):
        for index, entry in enumerate(value):
            for where, new in changes(entry, f"{path}.{index}"):
                yield where, (*value[:index], new, *value[index + 1 :])


def unnoticed(game):
    examples = [example for example in EXAMPLES if example.game_id == game.id]
    assert [example.run(BOOK) for example in examples] == [None] * len(examples)
    for path, changed in changes(game, game.id):
        book = replace(BOOK, games=BOOK.games | {game.id: changed})
        failed = next((example for example in examples if example.run(book)), None)
        if failed:
            # Neighbouring numbers are usually caught by the same example, so try it first.
            examples.sort(key=lambda example: example is not failed)
        else:
            yield path


@pytest.mark.parametrize("game", BOOK.games.values(), ids=BOOK.games)
def test_every_number_is_checked_by_an_example(game):
    assert any(changes(game, game.id))
    assert list(unnoticed(game)) == []
