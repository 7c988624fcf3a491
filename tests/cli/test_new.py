import json
import re
import shlex

import jsonschema
import pytest
import yaml
from pypdf import PdfReader

from rulebook.load.book import load_book
from rulebook.model.book import GAMES
from tests.print.records_only import records_only
from tests.support import ROOT, write_files


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("house", [[], ["--no-house"]])
def test_a_new_pack_works(rulebook, tmp_path, game, house):
    pack = tmp_path / "my_pack"
    assert rulebook("new", "pack", pack, "--game", game).exit_code == 0
    assert rulebook("check", "--pack", pack, *house).exit_code == 0
    assert "My Pack" in {item.source for item in load_book(packs=[pack]).games[game].items()}


@pytest.mark.parametrize("game", GAMES)
def test_each_file_fits_the_schema_that_it_names(rulebook, tmp_path, game):
    rulebook("new", "pack", tmp_path, "--game", game)
    files = list(tmp_path.glob("*.yml"))
    assert len(files) == 4
    for file in files:
        text = file.read_text(encoding="utf-8")
        schema = tmp_path / re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
        jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_text(encoding="utf-8")))


def test_new_packs_load_together_and_each_refers_to_its_own_items(rulebook, tmp_path):
    packs = {tmp_path / f"{game} {number}": game for game in GAMES for number in (1, 2)}
    for pack, game in packs.items():
        rulebook("new", "pack", pack, "--game", game)
    assert rulebook("check", *(f"--pack={pack}" for pack in packs)).exit_code == 0

    world, secret_war = load_book(packs=list(packs)).games.values()
    keeper = world.professions["eldritch-world-2-lighthouse-keeper"]
    assert keeper.moves == ("eldritch-world-2-keep-watch", "eldritch-world-2-used-to-the-dark")
    assert keeper.gear[1].weapon == "eldritch-world-2-boat-hook"
    pilot = secret_war.foes["achtung-cthulhu-2-drowned-pilot"]
    assert pilot.weapons[0] == "achtung-cthulhu-2-harpoon-gun"


def test_nothing_is_overwritten(rulebook, tmp_path):
    write_files(tmp_path, {"tables.yml": "mine"})
    assert rulebook("new", "pack", tmp_path).exit_code == 2
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.sweep
@records_only()
def test_the_manual_leads_to_a_printed_record(rulebook, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (ROOT / "content/manual/packs.md").read_text(encoding="utf-8")
    for language, block in re.findall(r"```(sh|yaml)\n(.*?)```", manual, re.DOTALL):
        if language == "yaml":
            write_files(tmp_path, {re.search(r"Save this as `(.+?)`", manual)[1]: block})
            continue
        for line in block.splitlines():
            result = rulebook(*shlex.split(line)[1:])
            assert result.exit_code == 0, result.output

    record = PdfReader(re.search(r"Your record is `(.+?)`", manual)[1])
    [text] = [" ".join(page.extract_text().lower().split()) for page in record.pages]
    assert "hold a séance" in text
    assert "my pack" in text
    for name in ("search/rules.json", "api/v1/eldritch-world.json", "eldritch-world/index.html"):
        assert "Medium" in (tmp_path / "site" / name).read_text(encoding="utf-8")
