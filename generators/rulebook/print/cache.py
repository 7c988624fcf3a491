"""Finished PDFs, kept by the hash of their inputs."""

import json

from rulebook.print.job import FinishedPdf
from rulebook.render.cache import FileCache


class PdfCache(FileCache):
    def finished(self, key: str) -> FinishedPdf | None:
        if (content := self.read(key)) is None:
            return None
        head, _, body = content.partition(b"\n")
        split, pages, warnings = json.loads(head)
        return FinishedPdf(body[:split], body[split:], pages, tuple(warnings))

    def keep(self, key: str, finished: FinishedPdf) -> None:
        head = json.dumps([len(finished.pdf), finished.pages, finished.warnings]).encode()
        self.write(key, head + b"\n" + finished.pdf + finished.preview)
