"""The `roll` commands of Achtung! Cthulhu."""

from dataclasses import asdict

import click
from pydantic import ValidationError

from rulebook.cli.dice import Roller, read, with_roller
from rulebook.cli.options import with_loader
from rulebook.games.achtung_cthulhu.model.constants import Rules
from rulebook.games.achtung_cthulhu.model.gear import Effect, WeaponEffect
from rulebook.games.achtung_cthulhu.rules import chance, effects, skill_tests, stress
from rulebook.load.book import BookLoader
from rulebook.load.game import GameReader

GAME = "achtung-cthulhu"
RATING = click.IntRange(0, 99)


@click.command("test")
@click.option("--attribute", type=RATING, required=True, help="The attribute's rating.")
@click.option("--skill", type=RATING, required=True, help="The skill's rating.")
@click.option("--focus", is_flag=True, help="A focus applies.")
@click.option("--difficulty", type=RATING, help="The successes needed, if not the usual.")
@click.option("--pool", type=int, help="How many d20s in all, counting bought ones.")
@click.option("--range", "width", type=int, help="The complication range: 2 is 19-20.")
@with_roller
@with_loader
def skill_test(
    loader: BookLoader,
    roller: Roller,
    attribute: int,
    skill: int,
    focus: bool,
    difficulty: int | None,
    pool: int | None,
    width: int | None,
) -> None:
    """Roll an Achtung! Cthulhu skill test."""
    rules: Rules = read(_core(loader), GAME, lambda reader: reader.rules)
    fewest, most = rules.tests.dice, rules.tests.dice + rules.tests.max_extra_dice
    option = "--dice" if pool is None else "--pool"
    if pool is None:
        pool = len(roller.given) if roller.given else fewest
    if not fewest <= pool <= most:
        raise click.BadParameter(f"a test rolls {fewest} to {most} d20s.", param_hint=option)
    normal, widest = rules.complications.range, rules.complications.max_range
    if width is not None and not normal <= width <= widest:
        raise click.BadParameter(f"the range is {normal} to {widest}.", param_hint="--range")

    needed = skill_tests.difficulty(rules, difficulty)
    faces = roller.faces(pool, rules.tests.sides)
    roll = skill_tests.Roll(faces, attribute + skill, skill * focus, width)
    outcome = skill_tests.resolve(rules, roll, needed)
    odds = chance.to_pass(rules, roll.target, needed, pool, roll.focus)
    result = {
        "dice": faces,
        "target": roll.target,
        "difficulty": needed,
        "successes": outcome.successes,
        "passed": outcome.passed,
        "momentum": outcome.momentum,
        "complications": outcome.complications,
        "odds": str(odds),
    }
    roller.report(
        result,
        f"{'Passed' if outcome.passed else 'Failed'}: "
        f"{_count(outcome.successes, 'success', 'successes')} against difficulty {needed}, "
        f"{outcome.momentum} Momentum, {_count(outcome.complications, 'complication')}.",
        *(_explain(rules, roll, face) for face in faces),
        f"At target {roll.target}, the chance to pass was {odds} ({float(odds):.1%}).",
    )


@click.command("stress")
@click.argument("count", type=click.IntRange(0, 100))
@click.option("--effect", "named", multiple=True, help="Such as vicious or piercing:1. Repeatable.")
@click.option("--resistance", type=RATING, default=0, help="The target's total resistance.")
@with_roller
@with_loader
def stress_roll(
    loader: BookLoader, roller: Roller, count: int, named: tuple[str, ...], resistance: int
) -> None:
    """Roll COUNT Challenge Dice of Achtung! Cthulhu stress."""
    rules, ratings = read(
        _core(loader),
        GAME,
        lambda reader: (reader.rules, stress.ratings(_effect(reader, each) for each in named)),
    )
    faces = roller.faces(count, len(rules.challenge_die.scores))
    hit = stress.inflict(rules, faces, ratings, resistance)
    roller.report(
        {"dice": faces, **asdict(hit)},
        f"{hit.stress} stress, {_count(hit.effects, 'effect')}.",
        f"Dice: {', '.join(map(str, faces)) or 'none'}. "
        f"That is {hit.rolled} against resistance {hit.resistance}.",
        *_consequences(rules, ratings, hit),
    )


def _core(loader: BookLoader) -> BookLoader:
    """No pack can change what these rolls use, so they need not wait for any to be read."""
    return BookLoader(loader.root, house=False)


def _effect(reader: GameReader, written: str) -> WeaponEffect:
    try:
        parsed = WeaponEffect.model_validate(written)
        slug = reader.catalogue.slug(Effect.kind, parsed.effect)
    except ValidationError:
        message = f"write '{written}' like vicious or piercing:1, with a number from 1 up."
        raise click.BadParameter(message, param_hint="--effect") from None
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--effect") from None
    effect = reader.item("effects", slug) if parsed.rating > 1 else None
    if isinstance(effect, Effect) and not effect.rated:
        raise click.BadParameter(f"{effect.name} takes no number.", param_hint="--effect")
    return parsed.model_copy(update={"effect": slug})


def _explain(rules: Rules, roll: skill_tests.Roll, face: int) -> str:
    score = _count(skill_tests.score(rules, face, roll.target, roll.focus), "success", "successes")
    risky = face in skill_tests.complication_faces(rules, roll.complication_range)
    return f"{face:>4}  {score}{' and a complication' * risky}"


def _consequences(rules: Rules, ratings: stress.Ratings, hit: stress.Hit) -> list[str]:
    done = effects.trigger(rules, ratings, hit.effects)
    lines = [
        (hit.stress >= rules.injuries.stress, "That much stress causes an injury."),
        (done.area_targets, f"Area: it hits {_count(done.area_targets, 'more target')}."),
        (done.backlash, f"Backlash: the attacker takes {done.backlash} stress."),
        (done.fatigue, f"Drain: the target takes {done.fatigue} Fatigue."),
        (done.intense, f"Intense: if it injures, it adds {rules.effects.intense_injuries} more."),
        (
            done.persistent_rounds,
            f"Persistent: {done.persistent_dice} CD for {_count(done.persistent_rounds, 'round')}.",
        ),
        (done.snare_difficulty, f"Snare: breaking free is difficulty {done.snare_difficulty}."),
        (done.stunned, f"Stun: a target with Resilience {hit.effects} or less loses its turn."),
    ]
    return [line for applies, line in lines if applies]


def _count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
