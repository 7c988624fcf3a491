"""`rulebook check`."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from rulebook.cli.options import with_loader
from rulebook.load.book import BookLoader
from rulebook.load.text import read_text
from rulebook.model.book import GAMES, Book
from rulebook.model.bundle import MAX_BUNDLE_BYTES
from rulebook.model.item import HOUSE
from rulebook.model.problem import Problem, ProblemsFound, shown
from rulebook.render.examples import find_examples
from rulebook.render.fights import report
from rulebook.render.pack_markdown import read_pages
from rulebook.render.pages import render_pages
from rulebook.render.unrendered import unrendered


@click.command()
@with_loader
def check(loader: BookLoader) -> None:
    """Check the data, links, Markdown and worked examples."""
    book, verdict = checked(loader)
    for game in book.games.values():
        for adventure in game.with_secrets.adventures.values():
            for line in report(game, adventure) if adventure.source != HOUSE else ():
                click.echo(line)
    click.echo(verdict)


def checked(loader: BookLoader) -> tuple[Book, str]:
    """The book, and a line on what was checked. Prints any notes. Raises ProblemsFound."""
    try:
        book = loader.load()
    except ProblemsFound as error:
        raise ProblemsFound([*error.problems, *_in_pack_pages(loader)]) from None
    problems: list[Problem] = []
    try:
        examples = find_examples(book)
        problems += [problem for example in examples if (problem := example.run(book))]
    except ProblemsFound as error:
        problems += error.problems
    try:
        pages = render_pages(book).pages
        on_paper = [
            page for page in render_pages(book, paper=True).pages if "paper" in page.source.text
        ]
        mistakes, notes = unrendered([*pages, *on_paper], *_texts(loader))
        problems += mistakes
    except ProblemsFound as error:
        problems += error.problems
    if problems:
        raise ProblemsFound(problems)
    for file in book.ignored:
        click.echo(f"Not read, as it is not YAML, JSON or Markdown: {shown(file)}")
    for note in notes:
        click.echo(f"Note: {note}")
    items = sum(1 for game in book.games.values() for _ in game.with_secrets.items())
    return book, f"No problems in {items} items, {len(pages)} pages and {len(examples)} examples."


def _in_pack_pages(loader: BookLoader) -> Iterator[Problem]:
    """A pack's pages need only the names of items, so they can be checked beside broken data."""
    for game_id in GAMES:
        with suppress(ProblemsFound):
            reader = loader.reader(game_id, [])
            for folder in reader.folders:
                for page in read_pages(folder.pages, reader.public):
                    yield from page.problems


def _texts(loader: BookLoader) -> tuple[dict[Path, str], dict[Path, str]]:
    """The files of the book's own data, and those of users' packs."""
    data: dict[Path, str] = {}
    packs: dict[Path, str] = {}
    for folder in (each for game_id in GAMES for each in loader.reader(game_id, []).folders):
        texts = packs if folder.pack and folder.pack.name != HOUSE else data
        for tree in (*folder.trees, *folder.characters):
            texts[tree.file] = read_text(tree.file, MAX_BUNDLE_BYTES)
        texts |= {page.file: page.markdown for page in folder.pages}
    return data, packs
