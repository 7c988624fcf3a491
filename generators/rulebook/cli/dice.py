"""What every `roll` command shares: where faces come from, and how a result is printed."""

import json
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

import click

from rulebook.load.book import BookLoader
from rulebook.load.game import GameReader
from rulebook.model.problem import Problem, ProblemsFound

SEED = click.option("--seed", type=int, help="Make the roll repeatable.")
JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@dataclass(frozen=True)
class Roller:
    given: list[int] | None
    """The faces of real dice, if the caller rolled them."""
    seed: int | None
    as_json: bool

    def faces(self, count: int, sides: int) -> list[int]:
        if self.given is None:
            source = random.SystemRandom() if self.seed is None else random.Random(self.seed)
            return [source.randint(1, sides) for _ in range(count)]
        if len(self.given) != count or not all(1 <= face <= sides for face in self.given):
            wanted = f"{count} face{'s' * (count != 1)} from 1 to {sides}"
            raise click.BadParameter(f"this roll needs {wanted}.", param_hint="--dice")
        return self.given

    def report(self, result: dict[str, Any], *lines: str) -> None:
        click.echo(json.dumps(result, ensure_ascii=False) if self.as_json else "\n".join(lines))


def with_roller(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --dice, --seed and --json, and passes the command a `roller` instead."""

    @click.option("--dice", metavar="FACES", help="The faces of real dice, such as 3,10.")
    @SEED
    @JSON
    @wraps(command)
    def run(dice: str | None, seed: int | None, as_json: bool, **options: Any) -> None:
        words = None if dice is None else re.findall(r"[^\s,;]+", dice)
        if words and not all(re.fullmatch(r"[0-9]{1,5}", word) for word in words):
            raise click.BadParameter("give numbers with commas, like 3,10.", param_hint="--dice")
        given = None if words is None else [int(word) for word in words]
        command(roller=Roller(given, seed, as_json), **options)

    return run


def read(loader: BookLoader, game_id: str, take: Callable[[GameReader], Any]) -> Any:
    """Validates only what `take` asks for, which keeps a roll quick."""
    problems: list[Problem] = []
    taken = take(loader.reader(game_id, problems))
    if problems:
        raise ProblemsFound(problems)
    return taken
