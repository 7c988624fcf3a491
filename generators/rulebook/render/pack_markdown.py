"""A pack's Markdown, made into HTML here so that the site's own parser never reads it."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from urllib.parse import unquote

import yaml
from markdown.extensions.toc import slugify as heading_id
from markdown_it.token import Token
from markupsafe import Markup

from rulebook.load.text import position
from rulebook.model.book import PackPage
from rulebook.model.catalogue import Catalogue
from rulebook.model.fields import LINK, plain, with_ids
from rulebook.model.game import writer_of
from rulebook.model.picture import Picture
from rulebook.model.problem import Problem
from rulebook.model.words import composed, hint, key_name, name_key
from rulebook.render.escape import inline
from rulebook.render.markdown import pack_parser

_PARSER = pack_parser()
_FRONT_MATTER = re.compile(r"\s*--- *\n(\w[\w -]*:.*?)\n--- *(?:\n|\Z)", re.DOTALL)
_BAR = "\ue000"
"""Stands in for the bar of a `[[link|label]]`, which would otherwise end a table cell."""


class ParsedPage:
    """One page as parsed. Its `html` and `problems` are whole once it has been linked."""

    def __init__(self, page: PackPage, paper: bool = False) -> None:
        self.page, self.paper, self.problems = page, paper, list[Problem]()
        self.pictures: dict[str, Picture] = {}
        """By the name that the page gives each."""
        text, self.front = _without_front_matter(page.markdown)
        text = LINK.sub(lambda link: re.sub(r"\\?\|", _BAR, link[0]), text)
        self._blocks = _PARSER.parse(text)
        for token in (each for block in self._blocks for each in block.children or ()):
            token.content = composed(token.content)
        self.title = self._take_title()[:200]
        self.anchors = self._name_headings()

    @property
    def html(self) -> Markup:
        html = _PARSER.renderer.render(self._blocks, _PARSER.options, {}).replace(_BAR, "|")
        return Markup(re.sub(r"[\n`\[\]]", lambda mark: f"&#{ord(mark[0])};", html))

    def link(self, catalogue: Catalogue, pages: dict[str, "ParsedPage"]) -> None:
        line = 0
        for block in self._blocks:
            line = block.map[0] if block.map else line
            for token in block.children or ():
                try:
                    self._make_safe(token, catalogue, pages)
                except ValueError as error:
                    self.problems.append(self._problem(token, line, str(error)))

    def _take_title(self) -> str:
        heading = ""
        if self._blocks and self._blocks[0].tag == "h1":
            heading = _words(self._blocks[1])
            if self.front.get("title", heading) == heading:
                del self._blocks[:3]
        named = re.sub(r"[-_\s]+", " ", self.page.file.stem).strip().capitalize()
        return self.front.get("title") or heading or named or "Page"

    def _name_headings(self) -> set[str]:
        anchors: set[str] = set()
        for number, block in enumerate(self._blocks):
            if block.type == "heading_open":
                anchor = re.sub(r"[^\w-]", "", name_key(_words(self._blocks[number + 1])))
                if anchor in ("", heading_id(self.title, "-")) or anchor in anchors:
                    anchor = f"{anchor or 'part'}-{number}"
                block.attrSet("id", anchor)
                anchors.add(anchor)
            if block.tag == "h1":
                block.tag = "h2"
        return anchors

    def _make_safe(
        self, token: Token, catalogue: Catalogue, pages: dict[str, "ParsedPage"]
    ) -> None:
        if token.type == "image":
            self._show_picture(token)
        elif token.type == "link_open":
            token.attrSet("href", self._address(str(token.attrGet("href")), pages))
        elif token.type == "text" and LINK.search(text := token.content.replace(_BAR, "|")):
            token.type, token.content = "html_inline", inline(with_ids(text, catalogue))

    def _show_picture(self, token: Token) -> None:
        written = composed(unquote(str(token.attrGet("src"))))
        picture = self.pictures[written] = self.page.pictures(written)
        token.attrs |= {
            "src": picture.src if self.paper else f"site:{picture.address}",
            "class": "picture",
            "width": picture.width,
            "height": picture.height,
            "style": picture.style,
            "loading": "lazy",
        }
        if not _words(token):
            raise ValueError(f"say what the picture shows: ![A map of the docks]({written[:80]}).")

    def _address(self, written: str, pages: dict[str, "ParsedPage"]) -> str:
        if re.match(r"(?i)https?://", written):
            return written
        path, _, fragment = unquote(written).partition("#")
        file = posixpath.normpath(posixpath.join(self.page.file.parent.as_posix(), path))
        target = pages.get(file.casefold()) if path else self
        if target is None:
            names = (each.page.file.name for each in pages.values())
            raise ValueError(
                f"'{unquote(written)}' is neither an http(s) address nor a page of this pack. "
                f"Link to a rule with [[its name]]. {hint(path, names)}"
            )
        anchor = name_key(fragment)
        if anchor in ("", name_key(target.title)) and anchor not in target.anchors:
            return f"site:{target.page.address}"
        if anchor not in target.anchors:
            advice = hint(anchor, sorted(target.anchors))
            raise ValueError(f"{target.page.file.name} has no heading '{fragment}'. {advice}")
        return f"site:{target.page.address}#{anchor}"

    def _problem(self, token: Token, line: int, message: str) -> Problem:
        """At the token's own words, looked for from the start of their block."""
        text = self.page.markdown
        start = len(text) - len(text.split("\n", line)[-1])
        address = unquote(str(token.attrGet("href") or token.attrGet("src") or ""))
        quoted = re.search(r"'(.+?)'\.", message)
        found = text.find(address or (quoted[1] if quoted else "[["), start)
        return Problem(self.page.file, *position(text, max(found, start)), message)


def read_pages(
    pages: Sequence[PackPage], catalogue: Catalogue, paper: bool = False
) -> Iterator[ParsedPage]:
    """The pages of one pack, linked to each other and to the rules."""
    parsed = [ParsedPage(page, paper) for page in pages]
    by_file = {each.page.file.as_posix().casefold(): each for each in parsed}
    for each in parsed:
        each.link(catalogue.as_read_by(writer_of(each.page.pack.name)), by_file)
        yield each


def _without_front_matter(text: str) -> tuple[str, dict[str, str]]:
    """Blank lines take its place, so that line numbers stay true."""
    match = _FRONT_MATTER.match(text)
    if not match:
        return text, {}
    front = {}
    for key, value in re.findall(r"(?m)^(\w+): +(\S.{0,2000})", match[1]):
        if value[0] in "\"'":
            with suppress(yaml.YAMLError):
                value = str(yaml.load(value, yaml.BaseLoader))
        if value.strip(" >|-"):
            front[key_name(key)] = composed(" ".join(value.split()))
    return "\n" * match[0].count("\n") + text[match.end() :], front


def _words(block: Token) -> str:
    parts = (each.content or " " * (each.type == "softbreak") for each in block.children or ())
    return plain("".join(parts).replace(_BAR, "|")).strip()
