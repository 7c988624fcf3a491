import json
import shutil
from io import BytesIO

import pytest
from PIL import Image

from rulebook.load.book import BookLoader, load_book, open_pack
from rulebook.model.book import GAMES
from rulebook.model.fields import KEEP_LINKS
from rulebook.model.problem import ProblemsFound
from rulebook.render.bundle import bundle_text
from tests.support import ROOT, SAMPLES, edit, write_pack

FROZEN = SAMPLES / "bundles"


def meaning(book):
    games = [game.with_secrets for game in book.games.values()]
    return (
        [(game.packs, game.figures) for game in games],
        [
            (item.model_dump(context=KEEP_LINKS), item.secret)
            for game in games
            for item in game.items()
        ],
        [(page.address, page.markdown) for page in book.pack_pages],
        sorted((answer.target, each) for answer in book.answers for each in answer.questions),
    )


def assert_same_as_one_file(folder, file, house=True):
    loader = BookLoader(ROOT, [folder], house)
    book = loader.load()
    file.write_text(bundle_text(loader, book, open_pack(folder, [])[0], folder), encoding="utf-8")
    assert meaning(load_book(packs=[file], house=house)) == meaning(book)


@pytest.mark.parametrize("folder", sorted(SAMPLES.glob("packs/*")), ids=lambda path: path.name)
def test_a_file_gives_what_its_folder_gives(folder, tmp_path):
    assert_same_as_one_file(folder, tmp_path / "pack.json")


@pytest.mark.parametrize("game", GAMES)
def test_so_does_everything_that_house_content_uses(game, tmp_path):
    folder = shutil.copytree(ROOT / "data" / game / "house", tmp_path / "ours")
    edit(folder / "pack.yml", "name: house", "name: Ours")
    assert_same_as_one_file(folder, tmp_path / "ours.json", house=False)


def test_so_do_pictures_secrets_and_house_rules(tmp_path):
    Image.new("RGB", (30, 20), "teal").save(picture := BytesIO(), "PNG")
    files = {
        "oar.png": picture.getvalue(),
        "a.yml": "weapons: [{name: Oar, damage: 1, picture: oar.png, secret: true}]\n"
        "rules: {dread: {per_player: 2}}\nquestions: {Flee: 'Can I row away?'}",
        "boats.md": "![An oar](oar.png)",
    }
    assert_same_as_one_file(write_pack(tmp_path / "boats", files), tmp_path / "boats.json")
    (page,) = load_book(packs=[tmp_path / "boats.json"]).pack_pages
    assert page.pictures("oar.png").width == 30


def test_the_command_writes_a_file_that_checks(rulebook, tmp_path):
    files = {
        "a.yml": "weapons: [{name: Oar, damage: 1}]\nquestions: {Oar: 'Can I row?'}",
        "notes/one.md": "See [two](../two.md) and [[Oar]].",
        "two.md": "# Two",
    }
    result = rulebook("bundle", write_pack(tmp_path / "boats", files))
    assert (result.exit_code, "Test Pack, with 1 item," in result.output) == (0, True)
    assert rulebook("check", "--pack", tmp_path / "boats.json").exit_code == 0


def test_packs_may_be_named_in_any_script(tmp_path):
    packs = [write_pack(tmp_path / name, {}, name=name) for name in ("Книга", "海の本")]
    folders = {pack.folder for pack in load_book(packs=packs, house=False).games[GAMES[0]].packs}
    assert [each.isascii() for each in folders] == [True, True]


def test_a_pack_with_a_problem_writes_nothing(rulebook, tmp_path):
    pack = write_pack(tmp_path / "boats", {"a.yml": "weapons: [{name: Oar}]"})
    result = rulebook("bundle", pack)
    assert (result.exit_code, "'damage' is missing" in result.output) == (1, True)
    assert rulebook("bundle", pack, "-o", pack / "all.json").exit_code == 2
    assert not list(tmp_path.rglob("*.json"))


def test_format_1_still_opens():
    """Never edit these samples."""
    world, secret_war = load_book(packs=sorted(FROZEN.glob("*-1.json"))).games.values()
    assert world.professions["lighthouse-keeper"].moves == ("keep-watch", "used-to-the-dark")
    assert world.tables["on-the-tide-line"].ranges == [(1, 3), (4, 5), (6, 6)]
    assert secret_war.weapons["harpoon-gun"].salvo[0].effect == "snare"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:900], "damaged or cut short"),
        (lambda text: "weapons: []", "not a pack"),
        (lambda text: text.replace('"format":1', '"format":2,"new":1', 1), "format 2 is newer"),
        (lambda text: text.replace('"format":1', '"format":1,"format":1', 1), "repeats the key"),
        (lambda text: text.replace('"damage":', '"damage":-', 1), r"in items.weapons\[0\].damage"),
        (lambda text: text.replace('"weapons":[{', '"guns":[{', 1), "unknown key 'guns'"),
        (lambda text: text.replace('"markdown":"', r'"markdown":"\ud800'), "half a character"),
        (lambda text: text.replace('"path":"', '"path":"../'), r"in pages\[0\].path"),
        (lambda text: json.dumps({**json.loads(text), "pack": 1}), "no 'pack'"),
        (lambda text: text + " " * 20_000_000, "over the limit"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(spoil, cause, tmp_path):
    file = tmp_path / "bad.json"
    file.write_text(spoil((FROZEN / "eldritch-world-1.json").read_text("utf-8")), "utf-8")
    with pytest.raises(ProblemsFound, match=cause):
        load_book(packs=[file])
