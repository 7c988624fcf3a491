"""A pack gives a tool the same data, whether it was built in or installed."""

import json
import shutil

import pytest

from rulebook.load.book import BookLoader, load_book, open_pack
from rulebook.render.bundle import bundle_text
from rulebook.render.schemas import schema_files
from tests.support import ROOT, edit, write_pack

ADDITIONS = {
    "eldritch-world": """
moves:
  - {name: Tail Them, profession: Detective, text: "Use [[Flee|your legs]]."}
  - {name: Gnaw, monster: Ghoul, secret: true, text: It gnaws.}
drives: [{name: Spite, profession: Detective}]
monsters: [{name: The Vicar, threat: 1-3, terror: 1, secret: true, details: {Parish: Dunwich}}]
professions: [{name: Sexton, gives: [{name: Dig, text: You dig.}], moves: [Tail Them]}]
rules: {dread: {per_player: 2}}
tables: [{name: Dens, rows: [{name: A pit, tags: deep, suits: Ghoul, items: {guard: Cultist}}]}]
generators:
  - name: Hunt
    lines: [{label: Den, tables: Dens}]
    adventure:
      {name: "{Den.name}", players: 2-4, running_time: An hour, truth: "[[Flee]]", thwarting: Win.,
       scenes: {name: Below, finale: yes, fight: {foes: {foe: "{Den.guard.id}"}}},
       endings: {name: Out, text: Air.}}
""",
    "achtung-cthulhu": """
weapons: [{name: Boathook, stress: 3, effects: Snare, secret: true}]
rules: {momentum: {max: 8}, prices: {create_truth: 3}}
""",
}


def assert_agree(typescript, game_id, folder, bare, house=True):
    schema = json.loads(schema_files()[f"schema/{game_id}-bundle.json"])
    loader = BookLoader(ROOT, [folder], house)
    built = loader.load()
    text = bundle_text(loader, built, open_pack(folder, [])[0], folder)
    bare, wanted = bare.games[game_id], built.games[game_id]
    cases = [(bare, schema, text, False), (bare.with_secrets, schema, text, True)]
    got = typescript(ROOT / "tests/parity/library", "install", cases)
    for made, game in zip(got, (wanted, wanted.with_secrets), strict=True):
        # The book's own prose keeps the figures that it was built with.
        keys = {"rules", "figures", *json.loads(text)["items"]} - {"adventures"}
        for key, part in game.model_dump(mode="json", include=keys).items():
            assert made[key] == part


@pytest.mark.parametrize("game_id", ADDITIONS)
def test_additions_to_the_books_own_items(game_id, book, typescript, tmp_path):
    added = write_pack(tmp_path / "added", {"a.yml": ADDITIONS[game_id]}, game_id)
    assert_agree(typescript, game_id, added, book)


@pytest.mark.parametrize("game_id", ADDITIONS)
def test_all_of_house_content(game_id, typescript, tmp_path):
    folder = shutil.copytree(ROOT / "data" / game_id / "house", tmp_path / "ours")
    edit(folder / "pack.yml", "name: house", "name: Ours")
    assert_agree(typescript, game_id, folder, load_book(house=False), house=False)
