"""What is rendered again, and what is not."""

import os
from concurrent.futures import ThreadPoolExecutor

from rulebook.load.book import load_book
from rulebook.print import maker as maker_module
from rulebook.print.cache import PdfCache
from rulebook.print.maker import PdfMaker
from rulebook.render.cache import digest
from tests.print import reading
from tests.support import copy_book

GAME = "eldritch-world"


def test_an_unchanged_book_renders_nothing_not_even_html(full_site, book, monkeypatch):
    PdfMaker(book).make_all()
    monkeypatch.delattr(maker_module, "document_html")
    made = PdfMaker(book).make_all()
    assert made
    assert all((full_site / path).read_bytes() == each.pdf for path, each in made.items())


def test_an_edited_profession_changes_only_the_documents_that_show_it(full_site, maker, tmp_path):
    file = copy_book(tmp_path) / "data/eldritch-world/detective.yml"
    bond = "When I need to get hold of something, I rely on"
    file.write_text(file.read_text().replace(bond, "I owe my last dollar to"))
    edited = PdfMaker(load_book(tmp_path))
    assert edited.already_made() == {}
    for path, which in maker.paths.items():
        if which[2] == "a4":
            shows_it = reading.squeezed(bond) in reading.text((full_site / path).read_bytes())
            assert (edited.job(*which).key != maker.job(*which).key) == shows_it, path


def test_the_same_inputs_give_the_same_bytes(book, maker, made, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path))
    afresh = PdfMaker(book)
    for name in ("archaeologist", "ready-hester-voss"):
        assert made(afresh, GAME, name, "a4").pdf == made(maker, GAME, name, "a4").pdf
    assert list(tmp_path.iterdir())


def test_a_damaged_entry_counts_as_missing(tmp_path):
    cache = PdfCache(tmp_path)
    cache.write(key := digest("a"), b"whole")
    assert cache.read(key) == b"whole"
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-1])
    assert cache.read(key) is None


def test_a_folder_that_cannot_be_made_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    cache = PdfCache(tmp_path / "file/cache")
    cache.write(digest("a"), b"lost")
    cache.trim()
    assert cache.read(digest("a")) is None


def test_trimming_drops_the_longest_unused_and_only_our_own(tmp_path):
    cache = PdfCache(tmp_path, limit=2500)
    (tmp_path / "diary.entry").write_bytes(bytes(9000))
    for age, name in enumerate("abc"):
        cache.write(digest(name), bytes(1000))
        os.utime(tmp_path / f"{digest(name)}.entry", (age, age))
    cache.read(digest("a"))
    cache.trim()
    assert [name for name in "abc" if cache.read(digest(name))] == ["a", "c"]
    assert (tmp_path / "diary.entry").exists()


def test_builds_sharing_a_folder_never_see_half_an_entry(tmp_path):
    def write_and_read(number):
        PdfCache(tmp_path).write(digest("a"), bytes([number]) * 200_000)
        return PdfCache(tmp_path).read(digest("a"))

    with ThreadPoolExecutor(8) as pool:
        assert {len(content) for content in pool.map(write_and_read, range(40))} == {200_000}
