"""The browser reads a character file as `rulebook sheet` does, and writes one that it reads."""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from rulebook.load.character import load_character
from rulebook.load.tree import read_tree
from rulebook.load.validate import validate
from rulebook.model.base import Scope
from rulebook.model.book import GAMES
from rulebook.model.problem import ProblemsFound
from rulebook.render.schemas import schema_files
from tests.load.typed import CUT, DOUBTFUL, SOUND, doubted_lines
from tests.support import SAMPLES

MODULE = Path(__file__).with_name("characters")
FILES = {
    "eldritch-world": ["detective", "detective-typed", "detective-veteran"],
    "achtung-cthulhu": ["agent", "agent-written-out"],
}
COMMON_LINES = r"""
name: No | name: 010 | name: ~ | name: 'null' | name: [a] | name: {a: b} | name: !x y | Nmae: x
notes: "a\tb\u0142" | notes: >\n  folded\n  text | gear: [' a   b ', 7] | gear: [''] | gear: [~]
gear: [\n  a,\n  b\n]
gear: &g [x]\npacks: *g | gear: *nothing | gear: {a: b} | gear: [[a]] | gear: a\nGear: b
gear:\n  a\n  b | gear:\n  - a\n    - b | gear:\n  • a\n  • b | gear: |\n  a\n  b | gear: a\n  b
notes:\n  a\n  b | notes: a\n  - b | notes: |\n  a #1\n  - b | notes: a\n  b #1 | notes: ! a
name: #1 Fan | name:   #B | notes: #cursed | notes: # none yet | gear: # none\n  - a | name: a\t#b
packs: Lost | skills: 3 | skills: {} | skills: {nothing: 1} | skills: [a]
"""
LINES = {
    "eldritch-world": r"""
XP: 2.0 | xp: 1\nexperience: 2 | health: -1 | health: 1.5 | health: 10000 | health: + 3
infected: YES | infected: f | infected: perhaps | Healing-Due: 2 | skills: {STR: -0, wits: }
moves: eldritch-world/move/first-aid | moves: [move/Brawler, It’s Just a Scratch] | moves: Fly
used: {First Aid: 1} | used: {Fly: 1} | used: {first-aid: } | awarded: {Any Thing: 1}
weapons: Shotgun | weapons: {name: Shotgun, ammo: 1} | weapons: [{ammo: 1}] | drive: ''
packs: [Lost]\nprofession: Harbour Rat\nweapons: Gaff Hook\nused: {Haul In: 1}
""",
    "achtung-cthulhu": r"""
archetype: Infiltrator | archetype: Pirate | archetype: {text: x} | archetype: [a]
condition: Dying | condition: asleep | injuries: spiritual | equipment: Rope | caster: Nobody
weapons: {name: X, stress: 31} | weapons: {name: X, stress: 1, range: long, type: mental}
weapons: {name: X, stress: 1, effects: Piercing 0} | weapons: {name: X, stress: 1, effects: ''}
weapons: {name: X} | spells: {name: X, skill: stealth, cost: 1, defence: Will}
talents: {name: X, requires: [a, b], details: {Size: , Tags: [a, 2]}} | xp: 5
experience: [2, {note: a}]
weapons: {name: X, stress: 1, qualities: Odd} | bonuses: {name: A, ratings: {Brawn: +1}}
talent_uses: {' A  b': 1} | focuses: {Stealth: [a, b]} | focuses: {Stealth: }
packs: Lost\nweapons: [Ray Gun]\nskills: {Flying: 2}
""",
}
LOOSE_ACCENTS = ("Zoe\u0308", "Tide\n\u0303and", "か\u3099き\u3099", "\u1112\u1161\u11ab")


def variants(text):
    yield from (text.encode(codec) for codec in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"))
    yield text.encode("cp1252", "ignore")
    yield text.replace("\n", "\r\n").encode()
    yield f"---\n{text}\n...\n".replace("\n  ", "\n\xa0\xa0").encode()
    yield re.sub(r"(?m)^\w+:", lambda key: key[0].upper(), text).encode()


def files(game_id):
    for name in FILES[game_id]:
        yield from variants((SAMPLES / f"characters/{name}.yml").read_text(encoding="utf-8-sig"))
    for line in re.split(r" \| |\n", (COMMON_LINES.strip() + LINES[game_id]).strip()):
        yield f"format: 1\ngame: {game_id}\n{line}\n".replace("\\n", "\n").encode()
    for typed in (*CUT, *DOUBTFUL, *SOUND):
        gear = typed if typed.startswith("[") else f"\n  - {typed}\n  - Rope"
        yield f"format: 1\ngame: {game_id}\nname: 😀\ngear: {gear}".encode()
    for notes in (*LOOSE_ACCENTS, "a" + "\u0301\u0323" * 20):
        for plain in (True, False):
            who = {"format": 1, "game": game_id, "name": notes, "notes": notes, "gear": [notes]}
            yield json.dumps(who, ensure_ascii=plain).encode()
    yield from (f"format: {version}\ngame: {game_id}".encode() for version in ("", 0, 2, "1.0"))


@pytest.fixture(params=GAMES)
def character_format(request, book):
    schema = json.loads(schema_files()[f"schema/{request.param}-character.json"])
    return {"game": book.games[request.param], "schema": schema}


def test_both_read_the_same_character_or_fault_the_same_lines(
    character_format, book, typescript, tmp_path
):
    cases = list(files(character_format["game"].id))
    results = typescript(MODULE, "load", [[list(case)] for case in cases], character_format)
    file = tmp_path / "character.yml"
    for case, result in zip(cases, results, strict=True):
        file.write_bytes(case)
        try:
            with doubted_lines() as doubts:
                character = load_character(file, book).model_dump(mode="json")
            expected = {"character": character, "doubts": doubts}
        except ProblemsFound as found:
            expected = sorted({problem.line for problem in found.problems})
        assert result == expected, case
    assert isinstance(results[0], dict)


def test_an_export_fits_the_schema_and_python_reads_it_unchanged(
    character_format, typescript, tmp_path
):
    game, file = character_format["game"], tmp_path / "character.json"
    validator = jsonschema.Draft202012Validator(character_format["schema"])
    # Without the game in scope, its caps and prerequisites do not refuse a random character.
    scope = Scope(game.catalogue, keep_unknown=True)
    for text in typescript(MODULE, "exports", [[]], character_format)[0]:
        validator.validate(json.loads(text))
        file.write_text(text, encoding="utf-8")
        problems = []
        character = validate(game.character_model, read_tree(file, problems), problems, scope)
        assert problems == []
        assert character.model_dump(mode="json") == json.loads(text)
