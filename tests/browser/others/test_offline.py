"""Saving the site and playing from it, in WebKit and Firefox."""

import time
from collections import Counter

from tests.browser.offline.small_site import write_edition
from tests.browser.others.test_journeys import open_detective, roll_a_table
from tests.browser.others.visitor import Visitor
from tests.print import reading
from tests.support import QuietHandler, serving

COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


def test_play_download_and_print_offline(new_visitor, records_site):
    visitor = new_visitor(offline_copy=True)
    visitor.open("")
    visitor.sees("Ready offline", "footer", seconds=240)
    open_detective(visitor)
    visitor.tap("Menu")
    visitor.sees("records are saved", seconds=120)
    visitor.online = False
    roll_a_table(visitor)
    visitor.tap("CSV")
    table = records_site / "achtung-cthulhu/tables/cost-of-war/cost-of-war.csv"
    assert visitor.downloaded() == table.read_bytes()
    visitor.open("eldritch-world/characters/")
    visitor.tap("Błażej")
    visitor.tap("Menu")
    visitor.tap("Download PDF")
    assert reading.values(visitor.downloaded())["name"] == "Błażej O'Rourke"


def test_slow_saving_finishes_and_an_open_page_finds_an_update(driver, site, tmp_path):
    asked = Counter()

    class Slow(QuietHandler):
        """Two files take longer than Firefox, as set up here, lets a worker live unprompted."""

        def copyfile(self, source, out):
            name, content = self.path.rpartition("/")[2], source.read()
            asked[name] += 1
            if name not in ("book.pdf", "css-1.bin") or content.startswith(b"second"):
                return out.write(content)
            for byte in content[:14]:
                out.write(bytes([byte]))
                time.sleep(1)
            return out.write(content[14:])

    with serving(write_edition(site, tmp_path / "small", "first"), Slow) as url:
        visitor = Visitor(driver, url)
        visitor.open("safety/")
        visitor.sees("Ready offline", "footer", seconds=120)
        visitor.tap("Save offline")
        visitor.sees("Saved offline", seconds=120)
        assert (asked["css-1.bin"], asked["book.pdf"]) == (1, 1)
        assert visitor.run("return document.querySelector('.update').hidden")
        write_edition(site, tmp_path / "small", "second")
        assert not visitor.run("return document.hidden")
        visitor.run(COME_BACK)
        visitor.sees("A new version is ready", seconds=120)
        assert visitor.errors() == []
    visitor.tap("Update now")
    visitor.sees("Table safety second", "h1")
    driver.get("about:blank")
