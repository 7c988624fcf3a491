"""A few pages of the site, so that each test of the service worker saves it quickly."""

import shutil

from rulebook.render.offline import list_files_in_worker

LINKS = """<p class="row"><a class="button" href="../book.pdf" data-save-offline="The book">Book</a>
<a class="button" href="../record.pdf" data-save-offline="A record">Record</a></p>"""
BOOK_BYTES = 300_001


def write_edition(site, folder, edition):
    """Its pages and PDFs all name the edition."""
    for part in ("assets/built", "sheets", "schema", "eldritch-world/characters"):
        shutil.copytree(site / part, folder / part, dirs_exist_ok=True)
    shutil.copy(site / "sw.js", folder)
    for name in ("safety", "credits", "print"):
        html = (site / name / "index.html").read_text()
        (folder / name).mkdir(exist_ok=True)
        (folder / name / "index.html").write_text(html.replace("</h1>", f" {edition}</h1>{LINKS}"))
    (folder / "book.pdf").write_text(edition.ljust(BOOK_BYTES))
    (folder / "record.pdf").write_text(edition)
    (folder / "print/font.ttf").write_text(edition)
    list_files_in_worker(folder)
    return folder
