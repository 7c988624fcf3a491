import json

import jsonschema
import pytest
import yaml
from jsonschema.exceptions import best_match

from rulebook.model.book import GAMES
from rulebook.render.schemas import schema_files
from tests.support import ROOT


@pytest.mark.parametrize("game_id", GAMES)
def test_published_data_fits_its_published_schema(site, game_id):
    data = json.loads((site / f"api/v1/{game_id}.json").read_text())
    schema = json.loads((site / f"schema/{game_id}.json").read_text())
    jsonschema.validate(data, schema)
    del data["rules"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data, schema)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_address_leads_to_its_item(site, book, game_id):
    addresses = json.loads((site / f"api/v1/{game_id}.json").read_text())["addresses"]
    for item in book.games[game_id].items():
        page, anchor = addresses[item.id].split("#")
        assert f'id="{anchor}"' in (site / page / "index.html").read_text(), item.id


@pytest.mark.parametrize("game_id", GAMES)
def test_an_editor_accepts_our_own_pack(game_id):
    schema = json.loads(schema_files()[f"schema/{game_id}-pack.json"])
    validator = jsonschema.Draft202012Validator(schema)
    for file in (ROOT / "data" / game_id / "house").rglob("*.yml"):
        if file.name != "pack.yml" and file.parent.name != "characters":
            errors = validator.iter_errors(yaml.safe_load(file.read_text(encoding="utf-8")))
            assert (error := best_match(errors)) is None, (
                f"{file}: {error.json_path}: {error.message}"
            )
    assert not validator.is_valid({"tables": [{"name": "Doors", "rws": ["Ajar"]}]})
