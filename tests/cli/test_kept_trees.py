import os
import subprocess
import sys

import pytest

from tests.support import write_pack

TABLE = "tables: [{name: Ill Birds, rows: [%s, Crow]}]"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack", {"omens.yml": TABLE % "Owl"})


@pytest.fixture
def roll(rulebook, pack):
    return lambda: rulebook("roll", "table", "ill-birds", "--dice", 1, "--pack", pack)


def test_a_second_roll_parses_nothing_and_says_the_same():
    call = "main(['roll', 'move', 'flee', '--seed', '1'], standalone_mode=False)"
    code = f"import sys; from rulebook.cli import main; {call}; print('yaml' in sys.modules)"
    first, second = (subprocess.check_output([sys.executable, "-c", code]).split() for _ in "12")
    assert (first[-1], second[-1], second[:-1]) == (b"True", b"False", first[:-1])


def test_an_edit_shows_though_the_file_keeps_its_size_and_date(roll, pack):
    file = pack / "omens.yml"
    before = file.stat()
    assert "Owl" in roll().stdout
    file.write_text(TABLE % "Bat")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "Bat" in roll().stdout


@pytest.mark.parametrize("row", ["{name: Owl, name: Bat}", "{name: Owl, then: Nowhere}"])
def test_a_problem_is_reported_in_its_place_every_time(roll, pack, row):
    (pack / "omens.yml").write_text(TABLE % row)
    first, second = roll(), roll()
    assert "omens.yml:1:" in first.stderr
    assert (second.exit_code, second.stderr) == (1, first.stderr)


def test_a_damaged_cache_only_costs_time(roll, cache):
    first = roll().stdout
    entries = list(cache.iterdir())
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-9])
    assert entries
    assert roll().stdout == first
