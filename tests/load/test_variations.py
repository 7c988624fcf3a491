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
