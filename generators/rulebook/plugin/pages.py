"""While serving, a page's Markdown is converted again only if the result could differ."""

from dataclasses import dataclass, field
from typing import cast

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents

from rulebook.plugin import finished_html
from rulebook.render.markdown import OPTIONS

PURE = {*OPTIONS, finished_html.__name__, "fenced_code"}
"""Extensions that read only the page. Another, from `mkdocs.yml`, might read any file."""


@dataclass
class _Asked:
    """Stands in for the site's files, and notes the address of each that a page links to."""

    files: Files
    urls: dict[str, str | None] = field(default_factory=dict)

    def get_file_from_path(self, path: str) -> File | None:
        file = self.files.get_file_from_path(path)
        self.urls[path] = file.url if file else None
        return file


@dataclass(frozen=True)
class Conversion:
    inputs: tuple[object, ...]
    urls: dict[str, str | None]
    html: str
    toc: TableOfContents
    ids: set[str]
    anchor_links: dict[str, dict[str, str]]

    def holds(self, inputs: tuple[object, ...], files: Files) -> bool:
        """A page with a broken link never holds, so that MkDocs warns of it each time."""
        return inputs == self.inputs and all(
            (file := files.get_file_from_path(path)) and file.url == url
            for path, url in self.urls.items()
        )


class RememberedPage(Page):
    """Its title is always in its front matter, so none is kept from the conversion."""

    def __init__(self, file: File, config: MkDocsConfig, known: dict[str, Conversion]) -> None:
        super().__init__(None, file, config)
        self.known = known

    def render(self, config: MkDocsConfig, files: Files) -> None:
        extensions, path = config.markdown_extensions, self.file.src_uri
        inputs = (self.markdown, self.url, extensions, config.mdx_configs)
        last = self.known.get(path)
        if not (last and PURE.issuperset(extensions) and last.holds(inputs, files)):
            last = self.known[path] = self._convert(inputs, config, files)
        self.content, self.toc, self.present_anchor_ids = last.html, last.toc, last.ids
        self.links_to_anchors = {
            files.src_uris[target]: links for target, links in last.anchor_links.items()
        }

    def _convert(
        self, inputs: tuple[object, ...], config: MkDocsConfig, files: Files
    ) -> Conversion:
        asked = _Asked(files)
        super().render(config, cast(Files, asked))
        html = self.content or ""
        ids = finished_html.ids_in(html).union(self.present_anchor_ids or ())
        links = {file.src_uri: each for file, each in (self.links_to_anchors or {}).items()}
        return Conversion(inputs, asked.urls, html, self.toc, ids, links)
