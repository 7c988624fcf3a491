"""Files as people save them give the clean file's result."""

import json

import pytest

CLEAN = """\
tables:
  - name: Café sounds
    die: d100
    rows:
      - roll: 1-40
        name: "No"
      - roll: 41-99
        name: A piano
        then: [echoes]
      - roll: 100
        name: "010"
  - name: Echoes
    rows: [Near, Far]
"""

VARIATIONS = {
    "bom": ("t.yml", CLEAN.encode("utf-8-sig")),
    "crlf": ("t.yml", CLEAN.replace("\n", "\r\n")),
    "cr": ("t.yml", CLEAN.replace("\n", "\r")),
    "utf-16": ("t.yml", CLEAN.encode("utf-16")),
    "utf-16 without a bom": ("t.yml", CLEAN.encode("utf-16-be")),
    "windows-1252": ("t.yml", CLEAN.encode("cp1252")),
    "split accents": ("t.yml", CLEAN.replace("é", "e\u0301")),
    "yaml": ("t.yaml", CLEAN),
    "capitals and a subfolder": ("More/T.YML", CLEAN),
    "key case": ("t.yml", CLEAN.replace("tables", "Tables").replace("name", "NAME")),
    "die case": ("t.yml", CLEAN.replace("d100", "1D100")),
    "en dashes": ("t.yml", CLEAN.replace("1-40", "01–40").replace("41-99", "41 — 99")),
    "00": ("t.yml", CLEAN.replace("roll: 100", "roll: 00")),
    "unquoted": ("t.yml", CLEAN.replace('"', "")),
    "a name for an id": ("t.yml", CLEAN.replace("[echoes]", "ECHOES")),
    "a full id": ("t.yml", CLEAN.replace("[echoes]", "eldritch-world/table/echoes")),
    "no-break spaces": ("t.yml", CLEAN.replace("\n  ", "\n\xa0\xa0").replace(": ", ":\xa0")),
    "a fence": ("t.yml", f"```yaml\n{CLEAN}```\n"),
    "document marks": ("t.yml", f"---\n{CLEAN}---\n"),
}


@pytest.mark.parametrize(("name", "content"), VARIATIONS.values(), ids=VARIATIONS)
def test_variation(load_pack, name, content):
    table = load_pack({name: content}).tables["cafe-sounds"]
    assert (table.id, table.name) == ("eldritch-world/table/cafe-sounds", "Café sounds")
    assert (table.source, table.die) == ("Test Pack", "d100")
    assert table.ranges == [(1, 40), (41, 99), (100, 100)]
    assert [row.name for row in table.rows] == ["No", "A piano", "010"]
    assert table.rows[1].then == ("echoes",)


@pytest.mark.parametrize(
    "rows",
    [
        "{1-3: Dust, 4–6: Wet}",
        "[1-3: Dust, 4-6: Wet]",
        "[1–3 Dust, 4 to 6. Wet]",
        "[{roll: 1-3, name: Dust}, {roll: 4-6, name: Wet}]",
        "[{range: 1-3, result: Dust}, {range: 4-6, result: Wet}]",
        "{1-3: {name: Dust, text: Dry}, 4-6: Wet}",
        "[3 or less Dust, 4+ Wet]\n  dice: d6",
        "|\n    1-3: Dust\n    4-6: Wet",
        "\n    1-3 Dust\n    4-6 Wet",
    ],
)
def test_rows_as_a_book_prints_them(load_pack, rows):
    table = load_pack({"t.yml": f"tables:\n- name: A\n  rows: {rows}"}).tables["a"]
    assert (table.die, table.ranges) == ("d6", [(1, 3), (4, 6)])
    assert [row.name for row in table.rows] == ["Dust", "Wet"]


@pytest.mark.parametrize("names", [["1-3 rats", "2-8 ghouls"], ["1 rat", "2 ghouls"]])
def test_a_number_in_a_result_is_no_roll(load_pack, names):
    table = load_pack({"t.yml": f"tables:\n- name: A\n  rows: {names}"}).tables["a"]
    assert [row.name for row in table.rows] == names


@pytest.mark.parametrize(
    "bands",
    ["10 or more: a, 7 to 9: b, 6 or less: c", "On a 10+: a, 7–9: b, Miss: c"],
)
def test_bands_in_words(load_pack, bands):
    text = f"moves: {{name: A, roll: Wits, {bands}}}"
    assert list(load_pack({"t.yml": text}).moves["a"].bands) == ["10+", "7-9", "6-"]


def test_a_generator_picks_from_any_collection_and_by_one_of_a_list(load_pack):
    text = (
        "weapons: {name: Gong, damage: 0, tags: [Very loud, heavy]}\n"
        "generators:\n- name: A\n  lines:\n"
        "  - {label: a, pick: Keeper Moves}\n"
        "  - {label: b, pick: weapons, where: {Tags: very loud}}\n"
    )
    game = load_pack({"t.yml": text})
    moves, weapons = (line.candidates(game) for line in game.generators["a"].lines)
    assert moves == list(game.keeper_moves.values())
    assert weapons == [game.weapons["gong"]]


def test_a_site_built_inside_a_pack_is_no_part_of_it(load_pack):
    files = {"t.yml": CLEAN, "site/.dread-and-daring": "", "site/api/v1/a.json": '{"id": 1}'}
    assert "echoes" in load_pack(files).tables


def test_an_alias_repeats_its_anchor(load_pack):
    text = "tables:\n- {name: A, rows: &rows [x, y]}\n- {name: B, rows: *rows}\n"
    assert [row.name for row in load_pack({"t.yml": text}).tables["b"].rows] == ["x", "y"]


def test_json_with_an_escaped_emoji(load_pack):
    text = json.dumps({"terms": [{"name": "Squid", "text": "🦑"}]}, indent="\t")
    assert load_pack({"t.json": text}).terms["squid"].text == "🦑"


def test_a_packs_text_is_no_template(load_pack):
    text = "{{ rules.dread }} {{ 7*7 }}"
    game = load_pack({"t.yml": f"terms:\n- name: Sum\n  text: '{text}'\n"})
    assert game.terms["sum"].text == text
