import pytest

from tests.support import copy_book, edit, write_files, write_pack


def test_the_book_has_no_problems(rulebook):
    result = rulebook("check")
    assert result.exit_code == 0
    assert result.output.startswith("No problems")


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("```pycon\n>>> 1 + 1\n3\n```", "6:1: example failed: 1 + 1 gives 2, not 3."),
        ("```pycon\n>>> 1\n1\n>>> nope\n1\n```", "8:1: example failed: nope raises NameError"),
        ("```pycon\n>>> x = 1\n```", "6:1: this example checks no result."),
        ("```python\n>>> 1\n2\n```", "6:1: this line would never run."),
        ("See [[Flea]].", "5:5: nothing is called 'Flea'. Did you mean 'flee'?"),
        ("[a](glosary.md)", "5:3: there is no page 'eldritch-world/glosary.md'. Did you mean"),
        ("[a](glossary.md#nope)", "5:3: 'eldritch-world/glossary.md' has no anchor 'nope'."),
        ("\n{{ rules.nope }}", "6:1: "),
        ("\n{% if %}", "6:1: Expected an expression"),
        ('{{ card("move/flee") }}', "already has its home"),
    ],
)
def test_a_page_problem_names_its_line(rulebook, tmp_path, body, problem):
    page = {"content/eldritch-world/zz.md": f"---\ntitle: New\n---\n\n{body}\n"}
    result = rulebook("check", "--no-house", "--book", write_files(copy_book(tmp_path), page))
    assert result.exit_code == 1
    assert "zz.md:" in result.stderr
    assert problem in result.stderr


def test_packs_listed_in_the_settings_are_loaded(rulebook, tmp_path):
    write_pack(copy_book(tmp_path) / "mine", {"t.yml": "tabels: []"})
    edit(tmp_path / "mkdocs.yml", "packs: []", "packs: [mine]")
    result = rulebook("--book", tmp_path, "check")
    assert result.exit_code == 1
    assert "t.yml:1:1: unknown key 'tabels'" in result.stderr


def test_a_file_that_is_not_read_is_listed(rulebook, tmp_path):
    result = rulebook("check", "--pack", write_pack(tmp_path, {"loot.csv": "1,Gold"}))
    assert result.exit_code == 0
    assert "loot.csv" in result.output


def test_a_folder_that_is_no_book(rulebook, tmp_path):
    result = rulebook("check", "--book", tmp_path)
    assert result.exit_code == 1
    assert "mkdocs.yml:1:1: there is no such file" in result.stderr


@pytest.mark.parametrize("call", [["nope"], ["check", "--pack", "no/such/folder"]])
def test_a_wrong_call_exits_with_2(rulebook, call):
    assert rulebook(*call).exit_code == 2


@pytest.mark.parametrize(("call", "meant"), [(["biuld"], "build"), (["roll", "tabel"], "table")])
def test_a_mistyped_command_gets_a_hint(rulebook, call, meant):
    assert f"Did you mean '{meant}'?" in rulebook(*call).stderr


def test_a_packs_pages_are_checked_beside_its_broken_data(rulebook, tmp_path):
    pack = write_pack(tmp_path, {"t.yml": "tabels: [a]", "lore.md": "[[Nowhere]]"})
    result = rulebook("check", "--no-house", "--pack", pack)
    assert "lore.md:1:3" in result.stderr
    assert "t.yml:1:1" in result.stderr
