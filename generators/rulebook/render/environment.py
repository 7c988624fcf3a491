"""The Jinja environment that pages, cards and printed documents share."""

from functools import cache
from pathlib import Path

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    Template,
    nodes,
)

from rulebook.model.book import PACKAGES
from rulebook.model.fields import plain
from rulebook.model.words import slugify
from rulebook.render import fights
from rulebook.render.bytecode import Bytecode
from rulebook.render.escape import inert, inline, paragraphs, percent, signed
from rulebook.render.exports import DOWNLOADS
from rulebook.render.facets import Facet, source_facet
from rulebook.render.handouts import columns_of_amounts, paragraphs_of
from rulebook.render.maps import drawing
from rulebook.render.markdown.marks import MARKS
from rulebook.render.pack_keys import pack_keys
from rulebook.render.table_sizes import by_size, span

TEMPLATES = Path(__file__).with_name("templates")
GAME_TEMPLATES = {
    game_id: [package.folder / "templates", package.folder / "print/templates"]
    for game_id, package in PACKAGES.items()
}
"""A game's own templates are named with its id in front, like `<game>/cards/weapon.html.j2`."""
BYTECODE = Bytecode()


@cache
def environment(*more_folders: Path) -> Environment:
    own = {game_id: FileSystemLoader(folders) for game_id, folders in GAME_TEMPLATES.items()}
    env = Environment(
        loader=ChoiceLoader([PrefixLoader(own), FileSystemLoader([*more_folders, TEMPLATES])]),
        bytecode_cache=BYTECODE,
        undefined=StrictUndefined,
        autoescape=True,
        finalize=inert,
        trim_blocks=True,
        lstrip_blocks=True,
        # Jinja's usual `{#` also opens a Markdown heading id.
        comment_start_string="{##",
        comment_end_string="##}",
    )
    env.filters.update(
        inline=inline,
        paragraphs=paragraphs,
        percent=percent,
        plain=plain,
        signed=signed,
        slugify=slugify,
    )
    env.globals.update(table_downloads=DOWNLOADS, pack_keys=pack_keys)
    env.globals.update(facet=Facet, source_facet=source_facet, fights=fights)
    env.globals.update(map_drawing=drawing, paragraphs_of=paragraphs_of)
    env.globals.update(columns_of_amounts=columns_of_amounts)
    env.globals.update(by_size=by_size, span=span)
    return env


@cache
def compiled(source: str) -> Template:
    """Cached by text, so that a rebuild while serving compiles only the page that changed."""
    env = environment()
    bucket = BYTECODE.get_bucket(env, "page", None, source)
    if bucket.code is None:
        tree = env.parse(source)
        for output in tree.find_all(nodes.Output):
            output.nodes = [_as_markdown(each) for each in output.nodes]
        tree.set_environment(env)
        bucket.code = env.compile(tree)
        BYTECODE.set_bucket(bucket)
    return Template.from_code(env, bucket.code, env.make_globals(None))


@cache
def first_template(*names: str) -> Template:
    """The first of these that exists. Each render of the site clears it, to look afresh."""
    return environment().select_template([f"{name}.html.j2" for name in names])


def _as_markdown(value: nodes.Expr) -> nodes.Expr:
    """Markdown in quotes is the page's own, and not data, even where an `if` chooses it."""
    if isinstance(value, nodes.CondExpr):
        value.expr1 = _as_markdown(value.expr1)
        value.expr2 = value.expr2 and _as_markdown(value.expr2)
    elif isinstance(value, nodes.Const) and MARKS.search(str(value.value)):
        return nodes.Filter(value, "escape", [], [], None, None, lineno=value.lineno)
    return value
