import pytest

from rulebook.load.book import load_book
from rulebook.load.character import load_character
from rulebook.model.problem import ProblemsFound
from rulebook.render.pages import render_pages
from tests.support import SAMPLES, write_files

CHARACTERS = SAMPLES / "characters"
LOOSE = """
Moves:
  - name: Tail a Suspect
    Profession: Detective
    Skill: AGI
    limit: Twice a Scene
    10+: You follow them home.
    7–9:
      text: Pick one.
      options: [They see you., {text: "You fall for {take} damage.", take: 2}]
    6−: {text: You are led into a trap., take: Threat}
  - {name: Gnaw, monster: Ghoul, text: It bites.}
  - {name: Unclaimed, type: Advanced, text: Nobody has this.}
professions:
  - {name: Verger, moves: First Aid, gear: [revolver, Keys], bonds: I rang for _____.}
drives:
  - {name: Penance, profession: [Detective, Verger]}
monsters:
  - {name: Mob, type: Human, threat: 2–4, terror: 0}
"""


def load_pack(folder, text):
    write_files(folder, {"pack.yml": "name: Mine\ngame: eldritch-world", "mine.yml": text})
    return load_book(packs=[folder], house=False)


def test_a_loosely_typed_pack_gives_the_clean_result(tmp_path):
    book = load_pack(tmp_path, LOOSE)
    game = book.games["eldritch-world"]
    tail, verger = game.moves["tail-a-suspect"], game.professions["verger"]
    assert (tail.type, tail.roll, tail.limit.uses, tail.limit.per) == (
        "basic",
        "agility",
        2,
        "scene",
    )
    assert (tail.bands["7-9"].pick, tail.bands["6-"].take) == (1, "threat")
    assert tail.options("7-9")[1].text == "You fall for 2 damage."
    assert tail.slug in game.professions["detective"].moves
    assert game.professions["detective"].drives == ("adventure", "bad-luck", "penance")
    assert "gnaw" in game.monsters["ghoul"].moves
    assert [piece.weapon for piece in verger.gear] == ["revolver", None]
    assert verger.bonds == ("I rang for ___.",)
    assert (game.monsters["mob"].threat, game.monsters["mob"].max_threat) == (2, 4)

    addresses = render_pages(book).addresses
    homes = [addresses[game.moves[slug].id] for slug in ("first-aid", "gnaw", "unclaimed")]
    assert [home.split("/")[-2] for home in homes] == ["detective", "monsters", "moves"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("moves: {name: A, roll: wits, 10+: Good.}", "Add 7-9"),
        ("moves: {name: A, 10+: a, 7-9: b, 6-: c}", "needs a Skill"),
        ("moves: {name: A, any_skill: yes}", "name the usual Skill"),
        ("moves: {name: A, roll: wit}", "Did you mean 'wits'"),
        ("moves: {name: A, roll: wits, 10+: a, 7-8: b, 6-: c}", "7-8"),
        ("moves: {name: A, roll: wits, bands: {10+: a, 7-8: b, 6-: c}}", "Did you mean '7-9'"),
        ("moves: {name: A, roll: wits, 10+: {text: a, pick: 3}, 7-9: b, 6-: c}", "there are 0"),
        ("moves: {name: A, roll: wits, picks: [x], 10+: a, 7-9: b, 6-: c}", "no band uses"),
        ("moves: {name: A, on_use: {take: lots}}", "'threat' or a whole number"),
        ("moves: {name: A, limit: now and then}", "once per Conflict"),
        ("moves: {name: A, requires: A}", "cannot require itself"),
        ("moves: {name: A, modifies: {moves: Shoot, drops_pick: jam}}", "no option with the id"),
        ("professions: {name: A, moves: Flee}", "'type: basic'"),
        ("monsters: {name: A, terror: 2}", "'threat' is missing"),
        ("monsters: {name: A, threat: 5-2, terror: 2}", "run upwards"),
        ("monsters: {name: A, type: god, threat: 9}", "cannot be fought"),
        ("monsters: {name: A, threat: 1, terror: 1, moves: Flee}", "'type: monster'"),
    ],
)
def test_a_mistake_says_how_to_mend_it(tmp_path, text, message):
    with pytest.raises(ProblemsFound, match=message):
        load_pack(tmp_path, text)


def test_a_mistake_in_a_band_is_placed_on_its_line(tmp_path):
    with pytest.raises(ProblemsFound) as found:
        load_pack(tmp_path, LOOSE.replace("take: Threat", "taek: 1"))
    assert [problem.line for problem in found.value.problems] == [11]


def test_a_typed_character_equals_the_clean_one(book):
    typed, clean = (CHARACTERS / name for name in ("detective-typed.yml", "detective.yml"))
    assert load_character(typed, book) == load_character(clean, book)


def test_counts_are_never_refused(book):
    veteran = load_character(CHARACTERS / "detective-veteran.yml", book)
    assert (len(veteran.moves), len(veteran.bonds), len(veteran.gear)) == (7, 9, 30)


def test_every_problem_in_a_character_is_reported_together(book):
    with pytest.raises(ProblemsFound) as found:
        load_character(CHARACTERS / "detective-wrong.yml", book)
    causes = {6: "'detective'?", 8: "only one Skill may be 3", 9: "needs First Aid", 10: "'gear'?"}
    assert [problem.line for problem in found.value.problems] == list(causes)
    assert all(causes[problem.line] in problem.message for problem in found.value.problems)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "is empty"), ("- a", "not a character"), ("backup: 1", "this is a backup")],
)
def test_a_file_that_holds_no_character(book, tmp_path, text, cause):
    with pytest.raises(ProblemsFound, match=cause):
        load_character(write_files(tmp_path, {"a.yml": text}) / "a.yml", book)


def test_a_skill_above_the_cap_is_refused(book, tmp_path):
    write_files(tmp_path, {"a.yml": "format: 1\ngame: eldritch-world\nskills: {STR: 4}"})
    with pytest.raises(ProblemsFound, match=r"above 3\. Lower Strength"):
        load_character(tmp_path / "a.yml", book)
