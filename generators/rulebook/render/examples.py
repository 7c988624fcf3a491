"""The worked examples in `content/`, run as doctests."""

import doctest
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rulebook.load.text import position
from rulebook.model.book import Book
from rulebook.model.problem import Problem, ProblemsFound
from rulebook.render.sources import PageSource, read_sources

PROOF = re.compile(r"^```pycon\n(.*?)^```$", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Example:
    file: Path
    line: int
    code: str
    game_id: str
    """The top folder of its page, which names a game unless the page has none."""

    def run(self, book: Book) -> Problem | None:
        """Runs it in a fresh namespace of `book` and, on a game's page, `game` and `rules`.

        Its results were typed for the printed figures, so it sees no house rule.
        """
        book = replace(book, games={key: game.as_printed for key, game in book.games.items()})
        names: dict[str, Any] = {"book": book}
        if game := book.games.get(self.game_id):
            names |= {"game": game, "rules": game.rules}
        try:
            test = doctest.DocTestParser().get_doctest(self.code, names, "", str(self.file), 0)
            if not any(step.want and not step.options for step in test.examples):
                return Problem(self.file, self.line, 1, "this example checks no result.")
            doctest.DebugRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
        except doctest.DocTestFailure as failure:
            expected, got = failure.example.want.strip(), failure.got.strip()
            return self._failed(failure.example, f"gives {got or 'nothing'}, not {expected}")
        except doctest.UnexpectedException as failure:
            return self._failed(failure.example, f"raises {failure.exc_info[1]!r}")
        except ValueError as error:
            return Problem(self.file, self.line, 1, f"this example cannot be read: {error}")
        return None

    def _failed(self, step: doctest.Example, outcome: str) -> Problem:
        message = f"example failed: {' '.join(step.source.split())} {outcome}."
        return Problem(self.file, self.line + step.lineno, 1, message)


def find_examples(book: Book) -> list[Example]:
    """Raises ProblemsFound for a `>>>` that would never run."""
    problems: list[Problem] = []
    examples = []
    for source in read_sources(book, problems):
        folder = source.file.relative_to(book.root / "content").parts[0]
        for proof in PROOF.finditer(source.text):
            line, _ = position(source.text, proof.start(1))
            examples.append(Example(source.file, line, proof[1], folder))
        problems += _stray_prompts(source)
    if problems:
        raise ProblemsFound(problems)
    return examples


def _stray_prompts(source: PageSource) -> Iterator[Problem]:
    outside = PROOF.sub(lambda proof: "\n" * proof[0].count("\n"), source.text)
    for prompt in re.finditer(r"(?m)^ *>>>", outside):
        message = "this line would never run. Put it in an unindented ```pycon fence."
        yield Problem(source.file, *position(outside, prompt.start()), message)
