"""The MkDocs plugin: it swaps the Markdown under `content/` for the rendered site."""

import logging
import re
from itertools import chain
from pathlib import Path
from typing import Any

from markupsafe import escape
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from rulebook.load.book import BookLoader, default_root
from rulebook.load.folder import MARKER
from rulebook.load.tree import LAST_READ
from rulebook.model.book import PACKAGES, Book
from rulebook.model.problem import ProblemsFound
from rulebook.plugin import finished_html
from rulebook.plugin.on_request import with_extras
from rulebook.plugin.pages import Conversion, RememberedPage
from rulebook.plugin.theme import quicken
from rulebook.print.job import TEMPLATES as PRINT_TEMPLATES
from rulebook.print.job import CannotPrint
from rulebook.print.site_pdfs import SitePdfs
from rulebook.render.environment import GAME_TEMPLATES, TEMPLATES
from rulebook.render.markdown import OPTIONS
from rulebook.render.offline import list_files_in_worker, retire_worker
from rulebook.render.site import Site, render_site

log = logging.getLogger("mkdocs.plugins.rulebook")
BUNDLE = Path("overrides/assets/built/main.js")
POLL_SECONDS = 0.25
_MARKDOWN_TABLE = re.compile(r"<table>\n<thead>\n<tr>\n.*?</table>", re.DOTALL)
"""A table as Markdown writes it. It gets a wrapper, to scroll on a narrow screen."""


class RulebookConfig(Config):  # type: ignore[no-untyped-call]
    packs = config_options.ListOfItems(config_options.Type(str), default=[])
    house = config_options.Type(bool, default=True)
    pdf = config_options.Type(bool, default=True)
    relay = config_options.Type(str, default="")


class RulebookPlugin(BasePlugin[RulebookConfig]):  # type: ignore[no-untyped-call]
    loader: BookLoader
    site = Site({"index.md": "---\ntitle: Home\n---\n# Not built yet"}, [{"Home": "index.md"}])
    """The last site that rendered. While serving, it stands in for a broken one."""
    serving = False
    problems = ""

    def __init__(self) -> None:
        self.pdfs = SitePdfs(log)
        self.conversions: dict[str, Conversion] = {}

    def on_startup(self, *, command: str, dirty: bool) -> None:
        # Defining this hook also makes MkDocs keep the instance between rebuilds.
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        # Rendering happens here because MkDocs empties the output folder straight afterwards.
        root = Path(config.config_file_path).resolve().parent
        self.loader = BookLoader(
            root, [root / pack for pack in self.config.packs], self.config.house
        )
        _find_bundle(root, config)
        _add_extensions(config)
        quicken(config.theme)
        if self.serving:
            _stop_counting_warnings()
        try:
            book = self.loader.load()
            if not self.serving:
                LAST_READ.clear()  # Only a rebuild needs them, and a large book's are large.
            maker = SitePdfs.maker_for(book, self.config.pdf, self.serving)
            self.site, self.problems = render_site(book, **SitePdfs.variables(maker)), ""
            self.pdfs.update(maker, self.serving)
            _describe_games(book, config)
        except (ProblemsFound, CannotPrint) as error:
            if not self.serving:
                raise PluginError(str(error)) from error
            self.problems = str(error)
            log.error(self.problems)
        config.extra["live_reload"] = self.serving
        config.extra["relay"] = self.config.relay
        config.extra["paths"] = set(self.site.core)
        config.nav = self.site.menu

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        kept = [file for file in files if not file.is_documentation_page()]
        texts = self.site.core if self.serving else self.site.files
        # As bytes, since MkDocs would give text the line ends of the machine that builds it.
        contents = {path: text.encode() for path, text in texts.items()}
        contents |= self.site.pictures | self.pdfs.files
        made = [File.generated(config, path, content=each) for path, each in contents.items()]
        for file in filter(File.is_documentation_page, made):
            RememberedPage(file, config, self.conversions)
        return Files([*kept, *(_published_as_is(file) for file in made)])

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        html = self.pdfs.with_facts(page.file.dest_uri, html)
        html = _MARKDOWN_TABLE.sub(r'<div class="table-wrap">\g<0></div>', html)
        if not self.problems:
            return html
        return (
            '<div class="problem" role="alert"><p>Your last change has a problem, so this page '
            f"is out of date. It will reload once you mend it.</p><pre>{escape(self.problems)}"
            f"</pre></div>{html}"
        )

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        Path(config.site_dir, MARKER).touch()
        # This comes last, since it hashes every file of the site.
        (retire_worker if self.serving else list_files_in_worker)(Path(config.site_dir))

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
        # A build has no need of it, and it is slow to import.
        from rulebook.host.sidecar import add_relay

        add_relay(server, *config.dev_addr)
        root = self.loader.root
        templates = (TEMPLATES, PRINT_TEMPLATES, *chain(*GAME_TEMPLATES.values()))
        _watch_closely(server, config)
        for folder in (root / "data", root / "overrides", *templates, *self.loader.packs):
            if folder.exists():
                server.watch(str(folder))
        app = with_extras(server.serve_request, server.mount_path, lambda: self.site)
        server.set_app(self.pdfs.in_front_of(app, server.mount_path))

    def on_shutdown(self) -> None:
        self.pdfs.close()


def _watch_closely(server: LiveReloadServer, config: MkDocsConfig) -> None:
    """MkDocs looks for changes only twice a second, and is watching these two already."""
    watched = (config.docs_dir, config.config_file_path)
    for path in watched:
        server.unwatch(path)
    server.observer = type(server.observer)(timeout=POLL_SECONDS)
    for path in watched:
        server.watch(path)


def _add_extensions(config: MkDocsConfig) -> None:
    """Our options win over those in `mkdocs.yml`, since the styles count on them."""
    ours = [*OPTIONS, finished_html.__name__]
    config.markdown_extensions = list(dict.fromkeys([*config.markdown_extensions, *ours]))
    for name, options in OPTIONS.items():
        config.mdx_configs[name] = config.mdx_configs.get(name, {}) | options


def _describe_games(book: Book, config: MkDocsConfig) -> None:
    """For the theme, which names no game itself."""
    config.extra["games"] = {game.id: game.about for game in book.games.values()}
    config.extra["game_fonts"] = {game_id: PACKAGES[game_id].fonts for game_id in book.games}
    *others, last = (game.about.name for game in book.games.values())
    names = f"{', '.join(others)} and {last}".removeprefix(" and ")
    usual = f"Rules, dice, characters and printable records for {names}."
    config.site_description = config.site_description or usual


def _stop_counting_warnings() -> None:
    """Strict mode is counting already, and would stop a server that starts with a problem."""
    logger = logging.getLogger("mkdocs")
    logger.handlers = [each for each in logger.handlers if not isinstance(each, CountHandler)]


def _published_as_is(file: File) -> File:
    """MkDocs takes every `.md` for a page, so a download is named `.md.raw` until here."""
    if file.src_uri.endswith(".raw"):
        file.dest_uri = file.src_uri.removesuffix(".raw")
    return file


def _find_bundle(root: Path, config: MkDocsConfig) -> None:
    """A copy of the book that has no browser bundle borrows the package's."""
    if (root / BUNDLE).exists():
        return
    if not (default_root() / BUNDLE).exists():
        raise PluginError("The browser bundle is missing. Run 'make setup' in the checkout.")
    config.theme.dirs.insert(1, str(default_root() / "overrides"))
