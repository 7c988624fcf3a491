import pytest

from rulebook.load.book import load_book
from rulebook.model.problem import ProblemsFound
from tests.support import write_pack


@pytest.fixture
def load_pack(tmp_path):
    """Eldritch World with a pack of these files."""

    def load(files):
        pack = write_pack(tmp_path / "pack", files)
        return load_book(packs=[pack], house=False).games["eldritch-world"]

    return load


@pytest.fixture
def problems_in(load_pack):
    """Each problem in a pack of these files, as `file:line:column: message`."""

    def problems(files):
        with pytest.raises(ProblemsFound) as found:
            load_pack(files)
        return [f"{p.file.name}:{p.line}:{p.column}: {p.message}" for p in found.value.problems]

    return problems
