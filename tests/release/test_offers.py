"""What the release offered keeps working. More may be added, and nothing taken away."""

import inspect
import io
import json
import subprocess
import tarfile
from importlib import import_module
from pkgutil import resolve_name

import pytest

from rulebook.cli import main
from rulebook.model.book import GAMES
from rulebook.render.site import render_site
from tests.release import offered
from tests.release.offered import COMMIT, FROZEN, lost
from tests.support import ROOT

ROLLS = [
    "table cost-of-war --dice 3",
    "table wartime-nationalities --seed 1",
    "move flee --modifier 1 --dice 3,4",
    "test --attribute 9 --skill 2 --dice 3,10",
    "stress 3 --effect vicious --dice 1,5,6",
]


@pytest.fixture(scope="module")
def files(book):
    return render_site(book).files


def game_data(files):
    return [json.loads(files[f"api/v1/{game}.json"]) for game in GAMES]


def json_documents(files, rulebook):
    table = "achtung-cthulhu/tables/cost-of-war/cost-of-war"
    names = [name for name in files if name.startswith(("api/", table)) and name.endswith("json")]
    rolls = {f"roll {each}": rulebook("roll", *each.split(), "--json").output for each in ROLLS}
    return {name.removesuffix(".json"): files[name] for name in names} | rolls


def test_addresses(full_site):
    names = (file.relative_to(full_site).as_posix() for file in full_site.rglob("*.*"))
    assert lost("addresses.tsv", offered.addresses(names)) == {}


def test_item_ids_and_their_pages(files):
    data = game_data(files)
    assert lost("items.tsv", offered.item_addresses(data)) == {}
    for item_id, address in (pair for game in data for pair in game["addresses"].items()):
        assert address.endswith("#" + "-".join(item_id.split("/")[1:]))


def test_json_keys(files, rulebook):
    assert lost("json-keys.tsv", offered.json_keys(json_documents(files, rulebook))) == {}


def test_commands_and_flags():
    assert lost("flags.tsv", offered.flags(main)) == {}


def test_functions_and_their_arguments():
    for line in (FROZEN / "functions.tsv").read_text("utf-8").splitlines():
        name, *arguments = line.split("\t")
        import_module(name.partition(":")[0])
        parameters = inspect.signature(resolve_name(name)).parameters
        assert list(parameters)[: len(arguments)] == arguments, name
        added = list(parameters.values())[len(arguments) :]
        assert all(each.default is not each.empty for each in added), name


def test_a_loss_is_noticed():
    now = offered.flags(main)
    now["rulebook build"].remove("--no-pdf")
    assert lost("flags.tsv", now) == {"rulebook build": {"--no-pdf"}}


@pytest.fixture(scope="module")
def released_book(tmp_path_factory):
    """From the repository's history, which a shallow clone lacks."""
    parts = ["mkdocs.yml", "content", "data", "overrides"]
    archive = subprocess.check_output(["git", "archive", COMMIT, *parts], cwd=ROOT)
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
    return folder


def test_its_book_and_the_imports_in_its_examples_pass_the_check(rulebook, released_book):
    result = rulebook("check", "--book", released_book)
    assert result.exit_code == 0, result.output
    assert result.output.endswith("and 138 examples.\n")


@pytest.mark.feature
def test_its_book_builds(rulebook, released_book, tmp_path):
    result = rulebook("build", "--no-pdf", "--book", released_book, "--out", tmp_path)
    assert result.exit_code == 0, result.output
    assert (
        "eldritch-world.dice.island.js" in (tmp_path / "eldritch-world/dice/index.html").read_text()
    )
    assert (tmp_path / "assets/built/eldritch-world.dice.island.js").exists()
