"""Each mistake is named with its place, its cause and a way to mend it."""

import pytest

from rulebook.load.book import load_book
from rulebook.model.problem import ProblemsFound
from tests.support import write_pack

TABLE = "tables:\n  - name: Doors\n    rows: [a, b]\n"

MISTAKES = {
    "tab": ("tables:\n\t- name: A\n", "2:1", "Use spaces"),
    "colon": ("tables:\n  - name: Warning: eels\n", "2:18", "double quotes"),
    "colon in a list": (TABLE + "    aliases:\n    - note: eels\n", "5:7", "double quotes"),
    "open quote": ('tables:\n  - name: "Doors\n    rows: [a]\n', "2:11", "never closed"),
    "star": (TABLE + "    text: *bold*\n", "4:", "quotes"),
    "duplicate key": (TABLE + "    Name: Gates\n", "4:5", "first used on line 2"),
    "unknown key": (TABLE + "    dye: d2\n", "4:5", "Did you mean 'die'?"),
    "unknown collection": ("tabels: []\n", "1:1", "Did you mean 'tables'?"),
    "constants": ("rules: {dice: {sides: 8}}\n", "1:16", "cannot change 'dice.sides'"),
    "no collection": ("- name: Doors\n", "1:1", "start the file with"),
    "no name": ("tables:\n  - rows: [a]\n", "2:5", "needs a 'name:'"),
    "missing key": ("tables:\n  - name: A\n", "2:5", "'rows' is missing"),
    "wrong type": (TABLE + "    text: [a]\n", "4:11", "should be text"),
    "source": (TABLE + "    source: printed\n", "4:13", "always the pack's name"),
    "dangling link": (TABLE + "    text: See [[Dors]].\n", "4:11", "Did you mean 'doors'?"),
    "dangling reference": (TABLE.replace("a,", "{name: a, then: dors},"), "3:28", "'doors'?"),
    "second document": (TABLE + "---\nterms: []\n", "5:1", "remove the '---'"),
    "tag": (TABLE + "    text: !important thing\n", "4:11", "quotes"),
    "control character": (TABLE + "    text: a\x07\n", "4:12", "U+0007"),
    "slip for a needed key": (TABLE.replace("rows", "rwos"), "3:5", "Did you mean 'rows'?"),
    "another word for a key": (TABLE + "    description: a\n", "4:5", "Did you mean 'text'?"),
    "comma in braces": (TABLE.replace("a,", "{name: Fog, so thick},"), "3:24", "a comma ends"),
    "cut by a comment": (TABLE + "    text: Room #4\n", "4:11", "ends the text at '#4'"),
    "cut by a comma": (TABLE.replace("a,", "$1,000,"), "3:12", "ends the text at ',000'"),
    "leading link": (TABLE + "    text: [[Flee]] at once\n", "4:", "starts with a [[link]]"),
    "only a link": (TABLE + "    text: [[Flee]]\n", "4:11", "starts with a [[link]]"),
    "two dangling links": (TABLE + "    text: a [[Qq]] [[Zz]]\n", "4:11", "called 'Zz'"),
    "list without brackets": ("moves:\n- name: A\n  after: Flee, Flee\n", "3:10", "in brackets"),
    "item in place of a name": (
        "moves:\n- name: A\n  requires: [{name: Debt}]\n",
        "3:14",
        "give only a name",
    ),
    "band": ("moves:\n- name: A\n  bands:\n    7-10: a\n", "4:5", "this key cannot be"),
    "game in a list's file": ("game: eldritch-world\n" + TABLE, "1:1", "belongs in pack.yml"),
    "curly quotes": ("tables:\n  - name: “Warning: eels”\n", "2:", "curly quotes"),
    "speech": (TABLE + '    text: "Run," she said\n', "4:11", "in single quotes"),
    "no space after a colon": (TABLE + "    text:hello\n", "4:5", "a space after the colon"),
    "key too far in": (TABLE.replace("    rows", "      rows"), "3:", "Line it up"),
    "stars for hyphens": ("tables:\n- name: A\n  rows:\n    * a\n", "4:", "not '* '"),
    "bullets": ("tables:\n- name: A\n  rows:\n    • a\n    • b\n", "4:5", "plain hyphen"),
    "entry too far in": ("tables:\n- name: A\n  rows:\n  - a\n    - b\n", "5:", "be joined"),
    "no hyphens": (TABLE + "    aliases:\n      a\n      b\n", "5:7", "each entry with '- '"),
    "rows on one line": (TABLE.replace("[a, b]", "a, b"), "3:11", "in brackets"),
    "open roll and no die": (TABLE.replace("[a, b]", "{6-: a, 7+: b}"), "2:5", "the table's die"),
    "gap in typed rolls": (TABLE.replace("a, b", "1-2 Dust, 4-6 Wet"), "3:", "add 'die:'"),
    "list twice": (TABLE + "tables: []\n", "4:1", "Join the two lists"),
    "one item alone": ("name: Doors\nrows: [a]\n", "1:1", "start the file with"),
    "the other game's list": ("spells: []\n", "1:1", "are for achtung-cthulhu"),
    "characters in a list": ("characters: []\n", "1:1", "a file of its own"),
    "band twice": ("moves:\n- name: A\n  bands: {miss: a, 6-: b}\n", "3:10", "the same thing"),
    "band as a list": ("moves:\n- name: A\n  bands: {7-9: [a]}\n", "3:16", "under 'picks:'"),
    "the book's id": ("moves:\n- {name: Flee, text: a}\n", "2:3", "the book's own Flee"),
    "same id": (TABLE + "  - name: DOORS\n    rows: [a]\n", "4:5", "id: my-doors"),
}


@pytest.mark.parametrize(("text", "place", "advice"), MISTAKES.values(), ids=MISTAKES)
def test_mistake(problems_in, text, place, advice):
    [problem] = problems_in({"t.yml": text})
    assert problem.startswith(f"t.yml:{place}")
    assert advice in problem


def test_every_problem_in_every_file_is_reported_at_once(problems_in):
    files = {"a.yml": TABLE + "    dye: d2\n    text: '[[Nowhere]]'\n", "b.yml": "\ta: b\n"}
    places = [problem.partition(": ")[0] for problem in problems_in(files)]
    assert places == ["a.yml:4:5", "a.yml:5:11", "b.yml:1:1"]


@pytest.mark.parametrize("name", ["tables.yml.txt", "tables.txt", "tables", "tables.ylm"])
def test_a_file_that_would_be_skipped_is_named(problems_in, name):
    [problem] = problems_in({name: TABLE})
    assert "would be skipped" in problem


@pytest.mark.parametrize(("file", "text"), [("a.yml", ""), ("Врач.yml", "name: Врач")])
def test_a_ready_character_that_can_have_no_id(problems_in, file, text):
    [problem] = problems_in({f"characters/{file}": text})
    assert "a ready character needs" in problem


def test_a_pack_inside_a_pack_is_named(problems_in):
    [problem] = problems_in({"more/pack.yml": "name: More\ngame: eldritch-world"})
    assert "a pack inside a pack" in problem


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ("", "needs the lines 'name: My Pack'"),
        ("name: House\ngame: eldritch-world", "is taken"),
        ("name: A\ngame: Eldrich World", "Did you mean 'eldritch-world'"),
        ("name: A\ngame: eldritch-world\nformat: 2", "format 2 is newer"),
    ],
)
def test_manifest(tmp_path, manifest, message):
    with pytest.raises(ProblemsFound, match=message):
        load_book(packs=[write_pack(tmp_path, {"pack.yml": manifest})], house=False)


def test_a_folder_without_a_manifest(tmp_path):
    with pytest.raises(ProblemsFound, match=r"needs one pack\.yml"):
        load_book(packs=[tmp_path], house=False)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(400))

LIMITS = {
    "alias bomb": ({"t.yml": BOMB}, "100,000 values"),
    "alias chain": ({"t.yml": CHAIN}, "20 levels"),
    "aliases": ({"t.yml": "a: &a x\nb: [" + "*a, " * 1001 + "]"}, "1,000 aliases"),
    "self reference": ({"t.yml": "a: &a [*a]"}, "no '&a' comes before"),
    "nesting": ({"t.yml": "[" * 200_000}, "20 levels"),
    "size": ({"t.yml": "#" * 1_000_001}, "1,000,000 bytes"),
    "files": ({f"{n}.yml": "" for n in range(1001)}, "1,000 files"),
}


@pytest.mark.parametrize(("files", "limit"), LIMITS.values(), ids=LIMITS)
def test_limit(problems_in, files, limit):
    [problem] = problems_in(files)
    assert limit in problem
