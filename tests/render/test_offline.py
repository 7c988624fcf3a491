import json
import subprocess

import zstandard

from rulebook.render.offline import PARCEL_BYTES, PARCELS, list_files_in_worker
from tests.support import write_files


def listed(site):
    list_files_in_worker(site)
    first, code = (site / "sw.js").read_text().split("\n")
    assert code == "work();"
    return json.loads(first.removeprefix("self.SITE_FILES=").removesuffix(";"))


def by_path(files):
    return {each["path"]: each for file in files for each in file.get("holds", [file])}


def test_print_files_wait_to_be_asked_for_and_hidden_files_are_left_out(tmp_path):
    first = ["a b/#1.html", "font.woff2", "print/index.html", "print/records.json"]
    later = ["elsewhere.pdf", "print/fallback.ttf", "print/previews/a.webp", "print/record.pdf"]
    files = dict.fromkeys([*first, *later, ".marker", "404.html"], "abc") | {"sw.js": "work();"}
    result = listed(write_files(tmp_path, files))
    always = by_path(result["always"])
    assert sorted(always) == ["a%20b/%231.html", *first[1:]]
    assert list(by_path(result["on_request"])) == later
    assert always["a%20b/%231.html"]["hash"] == "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0="


def test_parcels_hold_every_byte_of_their_files(tmp_path):
    files = {"a.html": "Błażej\r\n".encode(), "b.html": b"", "c.html": b"c" * (PARCEL_BYTES + 1)}
    files |= {"d.html": b"\xff", "e.js": b"e"}
    parcels = listed(write_files(tmp_path, files | {"sw.js": "work();"}))["always"]
    unpacked = {}
    for parcel in parcels:
        rest = zstandard.decompress((tmp_path / parcel["path"]).read_bytes())
        for each in parcel["holds"]:
            unpacked[each["path"]], rest = rest[: each["size"]], rest[each["size"] :]
    assert unpacked == files
    assert [(each["type"], len(each["holds"])) for each in parcels] == [
        *[("text/html", count) for count in (2, 1, 1)],
        ("text/javascript", 1),
    ]


def test_the_worker_changes_only_when_a_file_does(tmp_path):
    before = listed(write_files(tmp_path, {"sw.js": "work();", "index.html": "one", "a.js": ""}))
    assert listed(tmp_path) == before
    assert listed(write_files(tmp_path, {"index.html": "two"})) != before
    (tmp_path / "a.js").unlink()
    listed(tmp_path)
    assert [each.name for each in (tmp_path / PARCELS).iterdir()] == ["html-1.bin"]


def test_git_keeps_a_built_sites_line_ends(tmp_path):
    files = {"sw.js": b"work();", "table.csv": b"a\r\nb\r\n", "print/plain.pdf": b"a\nb\n"}
    listed(site := write_files(tmp_path / "site", files))
    for step in (["init", "-q"], ["add", "."], ["checkout-index", "-a", "--prefix=../copy/"]):
        subprocess.run(["git", "-c", "core.autocrlf=true", *step], cwd=site, check=True)
    for name in files:
        assert (tmp_path / "copy" / name).read_bytes() == (site / name).read_bytes()
