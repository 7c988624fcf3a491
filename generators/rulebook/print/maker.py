"""Turns a book's documents into jobs, and has them made into PDFs."""

import json
import sys
from collections.abc import Iterable
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

import click

from rulebook.load.book import default_root
from rulebook.model.book import Book
from rulebook.model.character import Character
from rulebook.model.fields import KEEP_LINKS
from rulebook.print.cache import PdfCache
from rulebook.print.document import CONTINUATION, pdf_path, printing
from rulebook.print.document_list import list_documents, record_names
from rulebook.print.fonts import FOLDER, Fonts
from rulebook.print.job import (
    PAPERS,
    TEMPLATES,
    Assemble,
    CannotPrint,
    Fill,
    FinishedPdf,
    Job,
    Typeset,
    Work,
    game_templates,
)
from rulebook.print.layout import FieldEntry, marked
from rulebook.print.markup import document_html, template_file
from rulebook.print.scheduler import Scheduler, make_one
from rulebook.render.cache import default_folder, digest

LIBRARIES = ("weasyprint", "pydyf", "fonttools", "pypdf", "pypdfium2")
MARKDOWN_LIBRARIES = ("markdown", "pymdown-extensions", "markdown-it-py", "mdit-py-plugins")


class PdfMaker:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.documents = list_documents(book)
        self.cache = PdfCache(default_folder())
        self.paths = {
            pdf_path(game_id, name, paper): (game_id, name, paper)
            for game_id, documents in self.documents.items()
            for name in documents
            for paper in PAPERS
        }
        self._html: dict[tuple[str, str], str] = {}

    @cached_property
    def fonts(self) -> Fonts:
        for root in (self.book.root, default_root()):
            if (root / FOLDER).is_dir():
                return Fonts(root / FOLDER, self.cache)
        raise CannotPrint("The fonts for PDFs are missing. Run 'make setup' in the checkout.")

    def job(self, game_id: str, name: str, paper: str) -> Job:
        game, document = self.book.games[game_id], self.documents[game_id][name]
        if document.character:
            mark = FieldEntry("notes", marked("A ready character", document.item))
            return self._filling(game_id, document.character, paper, self.book.root / "data", mark)
        if document.parts:
            parts = tuple(self.job(game_id, part, paper) for part in document.parts)
            return self._job(Assemble(f"{document.title} · {game.about.name}"), parts)
        if (game_id, name) not in self._html:
            self._html[game_id, name] = document_html(self.book, game, document)
        html = self._html[game_id, name]
        work = Typeset(game_id, html, paper, document.landscape, document.layouts)
        key = digest(self._code_key, self._pictures[game_id], repr(work))
        return Job(key, work, origin=template_file(document))

    def filled(self, game_id: str, character: Character, paper: str, file: Path) -> FinishedPdf:
        """The record of the character in `file`. Raises ProblemsFound or CannotPrint."""
        return make_one(self._filling(game_id, character, paper, file), self.fonts)

    def make_all(self) -> dict[str, FinishedPdf]:
        """Every PDF by its path. Raises ProblemsFound or CannotPrint."""
        if len(known := self.already_made()) == len(self.paths):
            return known
        jobs = {path: self.job(*which) for path, which in self.paths.items()}
        # The longest go first, so that no core is left idle at the end.
        scheduler = Scheduler(
            sorted(jobs.values(), key=lambda job: -len(repr(job.work))), self.fonts
        )
        if count := len(scheduler.waiting):
            label = f"Rendering {count} of {len(jobs)} PDFs"
            with click.progressbar(scheduler.steps(), count, label, file=sys.stderr) as steps:
                list(steps)
        keys = {path: job.key for path, job in jobs.items()}
        self.cache.write(self._book_key, json.dumps(keys).encode())
        return {path: scheduler.done[job.key] for path, job in jobs.items()}

    def already_made(self) -> dict[str, FinishedPdf]:
        """What an earlier build made from this very book, found without rendering any HTML."""
        keys = json.loads(self.cache.read(self._book_key) or "{}")
        return {path: found for path, key in keys.items() if (found := self.cache.finished(key))}

    def _filling(
        self, game_id: str, character: Character, paper: str, origin: Path, *more: FieldEntry
    ) -> Job:
        game, own = self.book.games[game_id], printing(game_id)
        records = record_names(self.documents[game_id])
        names = (records.get(own.record_of(game, character), own.blank_record), CONTINUATION)
        title = f"{character.name or 'Unnamed'} · {game.about.name}"
        work = Fill(title, (*own.entries(game, character), *more))
        return self._job(work, tuple(self.job(game_id, name, paper) for name in names), origin)

    def _job(self, work: Work, needs: tuple[Job, ...], origin: Path = TEMPLATES) -> Job:
        key = digest(self._code_key, repr(work), *(job.key for job in needs))
        return Job(key, work, needs, origin)

    @cached_property
    def _code_key(self) -> str:
        """What decides a PDF besides its job. Style sheets are part of the HTML."""
        here = Path(__file__).parent
        code = [here / f"{name}.py" for name in WORKER_MODULES]
        return digest(_contents([*code, *self.fonts.folder.iterdir()]), *map(version, LIBRARIES))

    @cached_property
    def _pictures(self) -> dict[str, str]:
        """By game, the files that its HTML names and does not hold."""
        return {
            game_id: _contents(
                file
                for file in game_templates(game_id).rglob("*.*")
                if file.suffix not in (".j2", ".css")
            )
            for game_id in self.book.games
        }

    @cached_property
    def _book_key(self) -> str:
        """Everything that any document's HTML could depend on."""
        package, book = Path(__file__).parents[1], self.book
        code = (file for kind in ("py", "j2", "css") for file in package.rglob(f"*.{kind}"))
        content = (book.root / "content").rglob("*.md")
        return digest(
            self._code_key,
            *self._pictures.values(),
            *map(version, MARKDOWN_LIBRARIES),
            _contents([*code, *content, book.root / "mkdocs.yml"]),
            repr((book.house, [(page.slug, page.markdown) for page in book.pack_pages])),
            *(game.model_dump_json() for game in book.games.values()),
            *(
                item.model_dump_json(context=KEEP_LINKS)
                for game in book.games.values()
                for item in (*game.adventures.values(), *game.secrets)
            ),
        )


WORKER_MODULES = (
    "assemble",
    "cache",
    "drawing",
    "fallback",
    "fill",
    "page_numbers",
    "fonts",
    "forms",
    "job",
    "layout",
    "overflow",
    "typeset",
    "worker",
)


def _contents(files: Iterable[Path]) -> str:
    return digest(*sorted(digest(file.name, file.read_bytes()) for file in files if file.is_file()))
