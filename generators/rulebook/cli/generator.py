"""`rulebook roll generator`."""

import random
from typing import Any

import click
import yaml

from rulebook.cli.dice import JSON, SEED, Roller
from rulebook.cli.find import find
from rulebook.cli.options import with_loader
from rulebook.load.book import BookLoader
from rulebook.model.game import Game
from rulebook.model.generator.blanks import rolled_adventure, wordings
from rulebook.model.generator.result import Entry
from rulebook.model.item import PRINTED
from rulebook.model.problem import ProblemsFound
from rulebook.rules.generators import roll_generator


@click.command()
@click.argument("slug")
@click.option("--adventure", is_flag=True, help="Print it as an adventure, for a pack.")
@SEED
@JSON
@with_loader
def generator(
    slug: str, adventure: bool, seed: int | None, as_json: bool, loader: BookLoader
) -> None:
    """Roll a generator, given by its slug, name or full id."""
    reader, slug = find(loader, "generator", slug)
    game = reader.game()
    if reader.problems:
        raise ProblemsFound(reader.problems)
    game = game if slug in game.generators else game.with_secrets
    found, report = game.generators[slug], Roller(None, seed, as_json).report
    result = roll_generator(game, found, random.Random(seed))
    if adventure:
        if not found.adventure:
            raise click.UsageError(f"{found.name} makes no adventure. Leave out --adventure.")
        file = {"adventures": [rolled_adventure(game, found, result)]}
        report(file, yaml.safe_dump(file, sort_keys=False, allow_unicode=True, width=100).strip())
        return
    lines = [
        {"label": line.label, "entries": [_entry(game, *each) for each in zip(*both, strict=True)]}
        for line, *both in zip(found.lines, result, wordings(game, found, result), strict=True)
    ]
    heading = found.name + ("" if found.source == PRINTED else f" [{found.source}]")
    about = {"generator": found.id, "name": found.name, "source": found.source}
    report(about | {"lines": lines}, heading, *map(_told, lines))


def _entry(game: Game, entry: Entry, worded: str) -> dict[str, Any]:
    items = [entry.item] if entry.item else map(game.find, dict.fromkeys(entry.items.values()))
    return {
        "name": worded or entry.name,
        "text": "" if worded else entry.text,
        "then": [] if worded else [{"name": row.name, "text": row.text} for row in entry.more],
        "items": [{"id": item.id, "name": item.name} for item in items],
        "rolls": [{"table": each.table.id, "roll": each.roll} for each in entry.rolls],
    }


def _told(line: dict[str, Any]) -> str:
    def told(entry: dict[str, Any]) -> str:
        rows = (" — ".join(filter(None, (r["name"], r["text"]))) for r in [entry, *entry["then"]])
        items = ", ".join(item["name"] for item in entry["items"] if entry["rolls"])
        return " → ".join(rows) + (f" ({items})" if items else "")

    before = "\n- " if len(line["entries"]) > 1 else " "
    return f"{line['label']}:" + "".join(before + told(entry) for entry in line["entries"])
