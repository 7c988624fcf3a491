import json
from dataclasses import asdict
from functools import partial
from itertools import product

import pytest

from rulebook.load.book import load_book
from rulebook.model.dice import Die
from rulebook.render.exports.flat import FlatRow, FlatTable, flatten
from rulebook.render.exports.formats import to_csv, to_foundry, to_json, to_obsidian
from rulebook.rules.tables import nearest_row, row_number, total
from tests.support import SAMPLES
from tests.tables_support import write_pack

DICE = ["d6", "d20", "d%", "2d6", "2d6-4", "3d4+2", "d66", "d66+0"]


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return load_book(packs=[write_pack(tmp_path_factory.mktemp("pack"))]).games.values()


def test_every_throw_has_the_same_total(typescript):
    dice = {written: Die.parse(written) for written in DICE}
    cases = [
        (written, faces)
        for written, die in dice.items()
        for faces in product(range(1, die.sides + 1), repeat=die.count)
    ]
    assert typescript("tables", "total", cases) == [total(*case) for case in cases]
    parsed = [[die] for die in dice.values()]
    assert typescript("dice", "dieName", parsed) == [str(die) for die in dice.values()]
    assert typescript("dice", "results", parsed) == [die.results for die in dice.values()]


def test_every_roll_on_every_table_gives_the_same_row(typescript, games):
    tables = [table for game in games for table in game.tables.values()]
    rolls = [(table, roll) for table in tables for roll in Die.parse(table.die).results]
    cases = [({"ranges": table.ranges}, roll) for table, roll in rolls]
    assert typescript("tables", "rowNumber", cases) == [row_number(*each) for each in rolls]


def test_every_modified_roll_gives_the_same_row(typescript, games):
    tables = [each for game in games for each in game.tables.values() if "Harbour" in each.source]
    rolls = list(product(tables, range(-12, 112)))
    cases = [({"ranges": table.ranges}, roll) for table, roll in rolls]
    assert len(tables) == 4
    assert typescript("tables", "nearestRow", cases) == [nearest_row(*each) for each in rolls]


@pytest.mark.parametrize(
    ("name", "write", "more"),
    [
        ("toJson", to_json, []),
        ("toCsv", to_csv, []),
        ("toObsidian", to_obsidian, []),
        ("toFoundry", to_foundry, [12]),
        ("toFoundry", to_foundry, [13]),
    ],
)
def test_exports_are_the_same_bytes(typescript, games, name, write, more):
    tables = [flatten(game, table) for game in games for table in game.tables.values()]
    tables.append(FlatTable("own", "@Own", "", "", "d66+0", [FlatRow(1, 66, "'=1 🐙", "")]))
    cases = [[table, *more] for table in tables]
    assert typescript("exports", name, cases) == [write(*case) for case in cases]


def test_a_book_s_csv_pastes_back(typescript, games):
    tables = [flatten(game, table) for game in games for table in game.tables.values()]
    readings = typescript("paste/index", "readTable", [[to_csv(table)] for table in tables])
    for table, reading in zip(tables, readings, strict=True):
        rows = [
            {"low": row.low, "high": row.high, "text": ""}
            | {"name": " — ".join(filter(None, [row.name, row.text]))}
            for row in table.rows
        ]
        expected = {"name": table.name, "text": f"Source: {table.source}", "rows": rows}
        assert {key: reading["table"][key] for key in expected} == expected


@pytest.mark.parametrize("write", [to_json, partial(to_foundry, version=13)])
def test_a_book_s_json_pastes_back(typescript, games, write):
    tables = [flatten(game, table) for game in games for table in game.tables.values()]
    readings = typescript("paste/index", "readTable", [[write(table)] for table in tables])
    read = [(each["problems"], each["table"]["die"], each["table"]["rows"]) for each in readings]
    assert read == [([], table.die, list(asdict(table)["rows"])) for table in tables]


def test_pack_yaml_loads_with_the_same_rows(typescript, tmp_path):
    expected = {}
    for folder in ("tables", "wild-tables"):
        expected |= json.loads((SAMPLES / folder / "expected.json").read_text("utf-8"))
    tables = [
        FlatTable(f"own-{number}", "No: #1", "[[x]] {{ y }}", "", each["die"], rows)
        for number, each in enumerate(expected.values())
        if (rows := tuple(FlatRow(*row, "") for row in each.get("rows", [])))
    ]
    pack = write_pack(tmp_path, "")
    for number, text in enumerate(typescript("exports", "toPackYaml", [[t] for t in tables])):
        (pack / f"{number}.yml").write_text(text, "utf-8")
    game = load_book(packs=[pack]).games["eldritch-world"]
    loaded = [flatten(game, game.tables[table.slug]) for table in tables]
    assert [(t.name, t.die, t.rows) for t in loaded] == [(t.name, t.die, t.rows) for t in tables]
