"""Writes the published JSON and schemas to `build/`, for TypeScript's types and tests."""

from pathlib import Path

from rulebook.load.book import load_book
from rulebook.render.site import render_site

for name, text in render_site(load_book()).files.items():
    if name.startswith(("adventures/", "api/", "schema/", "search/", "sheets/")):
        file = Path("build", name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
