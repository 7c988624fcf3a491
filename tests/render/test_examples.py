import pytest

from rulebook.load.book import load_book
from rulebook.render.examples import find_examples

EXAMPLES = find_examples(load_book())


@pytest.mark.parametrize(
    "example", EXAMPLES, ids=lambda it: f"{it.game_id}/{it.file.name}:{it.line}"
)
def test_example(example, book):
    problem = example.run(book)
    assert problem is None, str(problem)
