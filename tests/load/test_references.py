"""A name leads to the item that its writer meant, and one mistake is reported once."""

import pytest

from rulebook.load.book import load_book
from rulebook.model.catalogue import MAX_HINTS
from rulebook.model.problem import ProblemsFound
from tests.support import copy_book, write_files, write_pack

USES = "professions:\n- {name: Diver, drives: [Debt], text: 'See [[Debt]].'}\n"


def test_names_in_another_script_stay_distinct(load_pack):
    text = (
        "drives: [{name: Долг, id: debt}, {name: Месть, id: revenge}]\n"
        "weapons: [{name: Топор, id: axe, damage: 1}]\n"
        "professions: [{name: Врач, id: medic, drives: месть, gear: [Фонарь, Топор]}]\n"
    )
    medic = load_pack({"t.yml": text}).professions["medic"]
    assert medic.drives == ("revenge",)
    assert [gear.weapon for gear in medic.gear] == [None, "axe"]


def test_a_name_means_the_packs_own_item_and_an_id_means_itself(load_pack):
    text = (
        "professions: [{name: Detective, id: my-detective}]\n"
        "drives: [{name: Mine, profession: Detective}, {name: Theirs, profession: detective}]\n"
    )
    drives = load_pack({"t.yml": text}).drives
    assert drives["mine"].profession == ("my-detective",)
    assert drives["theirs"].profession == ("detective",)


def test_a_pack_cannot_divert_the_books_links(load_pack):
    game = load_pack({"t.yml": "terms: [{name: Flee}, {name: Mine, text: '[[Flee]]'}]"})
    assert game.find("Flee").id == "eldritch-world/move/flee"
    assert game.terms["mine"].text == "[[eldritch-world/term/flee|Flee]]"


def test_two_packs_may_refer_to_each_other(tmp_path):
    first = write_pack(tmp_path / "a", {"t.yml": USES}, name="A")
    second = write_pack(tmp_path / "b", {"t.yml": "drives: {name: Debt, text: '[[Diver]]'}"})
    game = load_book(packs=[first, second], house=False).games["eldritch-world"]
    assert game.professions["diver"].drives == ("debt",)


@pytest.mark.parametrize(
    "broken",
    [
        "drives:\n- name: Debt\n  text: a: b\n",
        "drive:\n- name: Debt\n",
        "drives:\n  Debt:\n    text: You owe.\n",
        "- name: Debt\n",
    ],
)
def test_what_an_unread_file_defines_is_not_called_missing(problems_in, broken):
    found = problems_in(
        {"a.yml": broken, "b.yml": USES, "c.yml": "terms: {name: C, text: '[[Z]]'}"}
    )
    assert [problem.partition(":")[0] for problem in found] == ["a.yml", "c.yml"]


def test_a_syntax_error_in_the_core_data_is_one_problem(tmp_path):
    moves = copy_book(tmp_path) / "data/eldritch-world/keeper-moves.yml"
    write_files(moves.parent, {moves.name: moves.read_text(encoding="utf-8") + "a: b: c\n"})
    with pytest.raises(ProblemsFound) as found:
        load_book(tmp_path)
    assert [problem.file for problem in found.value.problems] == [moves]


def test_a_slip_in_the_manifest_hides_no_other(problems_in):
    files = {"pack.yml": "name: A\ngame: eldritch-world\nversion: 2", "t.yml": "tabels: [a]"}
    assert [problem.partition(":")[0] for problem in problems_in(files)] == ["pack.yml", "t.yml"]


def test_a_missing_house_item_says_that_house_content_is_out(problems_in):
    [problem] = problems_in({"t.yml": "drives: {name: Oath, profession: Doctor}"})
    assert "House content is left out" in problem


def test_a_new_attribute_is_refused_where_it_is_written(tmp_path):
    pack = write_pack(tmp_path, {"t.yml": "attributes: {name: Luck}"}, game="achtung-cthulhu")
    with pytest.raises(ProblemsFound, match=r"^\S*t\.yml:1:1: a pack cannot add attributes.*$"):
        load_book(packs=[pack])


def test_a_file_of_broken_links_names_each_but_seeks_only_so_many_near_matches(problems_in):
    terms = "".join(f"- {{name: T{n}, text: '[[Fleee{n}]]'}}\n" for n in range(MAX_HINTS + 5))
    found = problems_in({"t.yml": f"terms:\n{terms}"})
    assert len(found) == MAX_HINTS + 5
    assert sum("Did you mean" in problem for problem in found) == MAX_HINTS
