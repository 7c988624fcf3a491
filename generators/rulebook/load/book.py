"""Loading a book: every game, our house content and a user's packs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rulebook.load.folder import Folder, read_core, read_manifest, read_pack
from rulebook.load.game import GameReader
from rulebook.load.links import real
from rulebook.load.questions import QUESTIONS, question_files, read_question_files
from rulebook.load.tree import Node
from rulebook.model.book import GAMES, Book
from rulebook.model.game import Pack
from rulebook.model.item import HOUSE, PRINTED, RULING
from rulebook.model.problem import Problem, ProblemsFound
from rulebook.model.words import hint


def default_root() -> Path:
    """The copy of the book inside an installed package, or else the checkout."""
    package = Path(__file__).parents[1]
    return package / "_book" if (package / "_book/data").is_dir() else package.parents[1]


@dataclass(frozen=True)
class BookLoader:
    """Knows where a book's files are, and reads them."""

    root: Path
    packs: Sequence[Path] = ()
    house: bool = True

    def reader(self, game_id: str, problems: list[Problem]) -> GameReader:
        """One game's files, indexed but not yet validated."""
        data = self.root / "data" / game_id
        folders = [read_core(data, problems)]
        if self.house and (data / HOUSE).is_dir():
            pack, node = read_manifest(data / HOUSE, problems)
            folders.append(read_pack(pack, node.file, problems))
        return GameReader(game_id, folders + self._user_packs(game_id, problems), problems)

    def load(self) -> Book:
        """Raises ProblemsFound with every problem in every file."""
        problems = list(self._stray_folders())
        games, pages, ignored = {}, [], []
        data = self.root / "data"
        answers = list(read_question_files(data.glob(f"{QUESTIONS}.yml"), None, problems))
        for game_id in GAMES:
            try:
                reader = self.reader(game_id, problems)
                games[game_id] = reader.game()
                files = question_files(data / game_id, self.house)
                answers += read_question_files(files, reader.public, problems)
                answers += reader.answers()
                pages += [page for folder in reader.folders for page in folder.pages]
                ignored += [file for folder in reader.folders for file in folder.ignored]
            except ProblemsFound as error:
                problems += error.problems
        if problems:
            raise ProblemsFound(problems)
        return Book(self.root, games, tuple(pages), self.house, tuple(ignored), tuple(answers))

    def _stray_folders(self) -> Iterator[Problem]:
        """A folder in `data` that nothing reads is misspelt, or an unlisted pack."""
        data, as_pack = self.root / "data", "If it is a pack, add it with --pack."
        for folder in self._unread_in(data, GAMES):
            advice = f"{as_pack} {hint(folder.name, GAMES)}"
            yield Problem(folder, 1, 1, f"this folder belongs to no game. {advice}")
        for game_id in GAMES:
            for folder in self._unread_in(data / game_id, [HOUSE, QUESTIONS]):
                advice = f"Move its files up into '{game_id}', or into '{HOUSE}'. {as_pack}"
                yield Problem(folder, 1, 1, f"nothing in this folder is read. {advice}")

    def _unread_in(self, parent: Path, known: Sequence[str]) -> Iterator[Path]:
        for folder in parent.glob("[!.]*/"):
            has_pack = any(real(pack).is_relative_to(real(folder)) for pack in self.packs)
            if folder.name not in known and not has_pack:
                yield folder

    def _user_packs(self, game_id: str, problems: list[Problem]) -> list[Folder]:
        if not self.packs:
            return []
        from rulebook.load.bundle import read_bundle  # most rolls need not wait for it

        folders, taken = [], {PRINTED, RULING, HOUSE}
        for path in dict.fromkeys(map(real, self.packs)):
            try:
                pack, node = open_pack(path, problems)
                if pack.game != game_id:
                    continue
                if pack.slug in taken:
                    message = f"the name '{pack.name}' is taken, as '{pack.slug}'. Change it."
                    problems.append(node.at(("pack", "name")).problem(message))
                taken.add(pack.slug)
                folders.append(
                    read_bundle(pack, node, problems)
                    if path.is_file()
                    else read_pack(pack, node.file, problems)
                )
            except ProblemsFound as error:
                problems += error.problems
        return folders


def open_pack(path: Path, problems: list[Problem]) -> tuple[Pack, Node]:
    """The manifest of a pack's folder, or of its one file."""
    from rulebook.load.bundle import open_bundle

    return (open_bundle if path.is_file() else read_manifest)(path, problems)


def load_book(root: Path | None = None, packs: Sequence[Path] = (), house: bool = True) -> Book:
    return BookLoader(root or default_root(), packs, house).load()
