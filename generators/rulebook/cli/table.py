"""`rulebook roll table`."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, cast

import click

from rulebook.cli.dice import Roller, with_roller
from rulebook.cli.find import find
from rulebook.cli.options import with_loader
from rulebook.load.book import BookLoader
from rulebook.load.game import GameReader
from rulebook.model.dice import Die, range_label
from rulebook.model.game import Game
from rulebook.model.item import PRINTED
from rulebook.model.problem import ProblemsFound
from rulebook.model.table import Part, Table
from rulebook.model.words import hint, name_key
from rulebook.rules.tables import MAX_FOLLOWED, nearest_row, total

Result = dict[str, Any]


@click.command()
@click.argument("slug")
@click.option("--part", metavar="NAME", help="Roll only a part of the table, such as mental.")
@click.option("--modifier", type=int, default=0, help="Add this to the roll.")
@with_roller
@with_loader
def table(slug: str, part: str | None, modifier: int, roller: Roller, loader: BookLoader) -> None:
    """Roll on a table, given by its slug, name or full id."""
    reader, slug = find(loader, "table", slug)
    tables = _with_those_it_calls(reader, slug)
    # One stream for every roll, or a seed would give each of them the same faces.
    seeds = random.Random(roller.seed)
    first = _roll(tables[slug], roller, seeds, _part(tables[slug], part), modifier)
    calls = _follow(tables[slug], first, tables, replace(roller, given=None), seeds)
    then = list(islice(calls, MAX_FOLLOWED))
    roller.report(first | {"then": then}, *(_told(each, tables) for each in (first, *then)))


def _with_those_it_calls(reader: GameReader, slug: str) -> dict[str, Table]:
    """Validates no other table, which keeps a roll quick."""
    tables: dict[str, Table] = {}
    wanted, seen = [slug], {slug}
    for each in wanted:
        if found := cast(Table | None, reader.item("tables", each)):
            tables[each] = found
            wanted += [called for called in found.calls if called not in seen]
            seen.update(found.calls)
    game = Game.model_construct(tables=tables)
    for each, found in tables.items():
        node = reader.entries["tables"][each].node
        reader.problems += [node.at(at).problem(message) for at, message in found.problems(game)]
    if reader.problems:
        raise ProblemsFound(reader.problems)
    return tables


def _part(table: Table, written: str | None) -> Part | None:
    parts = {name_key(part.name): part for part in table.parts}
    name = "any" if written is None else name_key(written)
    if name not in parts and name != "any":
        message = f"{table.name} has no part '{written}'. {hint(name, ['any', *parts])}"
        raise click.BadParameter(message, param_hint="--part")
    return parts.get(name)


def _roll(
    table: Table, roller: Roller, seeds: random.Random, part: Part | None = None, modifier: int = 0
) -> Result:
    die = Die.parse(table.die)
    while True:
        faces = replace(roller, seed=seeds.getrandbits(64)).faces(die.count, die.sides)
        roll = total(table.die, faces)
        if part is None or part.low <= roll <= part.high:
            break
        if roller.given:
            message = f"{roll} is outside {part.name} ({range_label(part.low, part.high)})."
            raise click.BadParameter(f"{message} Roll again.", param_hint="--dice")
    row = table.rows[nearest_row(table, roll + modifier)]
    about = {"table": table.id, "source": table.source, "die": table.die, "dice": faces}
    return {
        "roll": roll + modifier,
        "modifier": modifier,
        "name": row.name,
        "text": row.text,
    } | about


def _follow(
    table: Table, result: Result, tables: dict[str, Table], roller: Roller, seeds: random.Random
) -> Iterator[Result]:
    for slug in table.rows[nearest_row(table, result["roll"])].then:
        yield (called := _roll(tables[slug], roller, seeds))
        yield from _follow(tables[slug], called, tables, roller, seeds)


def _told(result: Result, tables: dict[str, Table]) -> str:
    table = tables[result["table"].rpartition("/")[2]]
    source = "" if table.source == PRINTED else f" [{table.source}]"
    added = f" {result['modifier']:+}" if result["modifier"] else ""
    head = f"{table.name}{source}, {table.die}{added} = {result['roll']}: {result['name']}"
    return f"{head}\n  {result['text']}" if result["text"] else head
