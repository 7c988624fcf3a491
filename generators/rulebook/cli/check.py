"""`rulebook check`."""

import click

from rulebook.cli.options import with_shelf
from rulebook.load.book import Shelf
from rulebook.model.problem import Problem, ProblemsFound
from rulebook.render.examples import find_examples
from rulebook.render.pages import render_pages


@click.command()
@with_shelf
def check(shelf: Shelf) -> None:
    """Check the data, links and worked examples."""
    book = shelf.load()
    problems: list[Problem] = []
    try:
        examples = find_examples(book)
        problems += [problem for example in examples if (problem := example.run(book))]
    except ProblemsFound as error:
        problems += error.problems
    try:
        pages = render_pages(book).pages
    except ProblemsFound as error:
        problems += error.problems
    if problems:
        raise ProblemsFound(problems)
    items = sum(1 for game in book.games.values() for _ in game.items())
    click.echo(f"No problems in {items} items, {len(pages)} pages and {len(examples)} examples.")
