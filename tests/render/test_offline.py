import json

from rulebook.render.offline import LARGEST_PDF, list_files_in_worker
from tests.support import write_files


def listed(site):
    list_files_in_worker(site)
    first, code = (site / "sw.js").read_text().split("\n")
    assert code == "work();"
    return json.loads(first.removeprefix("self.SITE_FILES=").removesuffix(";"))


def test_everything_is_saved_but_large_pdfs_and_hidden_files(tmp_path):
    large = b"x" * (LARGEST_PDF + 1)
    files = {"sw.js": "work();", "a b/#1.html": "abc", ".marker": "", "tool.js": large}
    result = listed(write_files(tmp_path, files | {"record.pdf": "x", "book.pdf": large}))
    assert list(result["always"]) == ["a%20b/%231.html", "record.pdf", "tool.js"]
    assert list(result["on_request"]) == ["book.pdf"]
    assert result["always"]["a%20b/%231.html"] == "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0="


def test_the_worker_changes_only_when_a_file_does(tmp_path):
    before = listed(write_files(tmp_path, {"sw.js": "work();", "index.html": "one"}))
    assert listed(tmp_path) == before
    assert listed(write_files(tmp_path, {"index.html": "two"})) != before
