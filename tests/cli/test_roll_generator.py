import json
from random import Random

import pytest

from rulebook.load.book import load_book
from rulebook.rules.generators import roll_generator
from tests.support import write_files

VOYAGE = """
tables:
  - name: Skies
    rows:
      - { name: Calm, tags: still, details: { short: the calm } }
      - { name: Gale, details: { short: the gale } }
  - name: Troubles
    rows:
      - { name: A torn sail, not_with: still, worded: "A sail torn by {sky}" }
      - { name: Thirst, items: { cause: Ghoul } }
generators:
  - name: Voyage
    lines:
      - { label: Sky, tables: Skies }
      - { label: Trouble, tables: Troubles, fills: { sky: Sky.short } }
    adventure:
      name: Into {Sky.short}
      players: 2-4
      running_time: An hour
      truth: "{Trouble}"
      thwarting: Landfall.
      scenes: { name: At sea, finale: yes }
      endings: { name: Land, text: Gulls. }
"""


def voyage(folder, old="", new=""):
    assert old in VOYAGE
    files = {"pack.yml": "name: Sea\ngame: eldritch-world", "sea.yml": VOYAGE.replace(old, new)}
    return write_files(folder, files)


def test_a_seed_repeats_and_json_holds_the_same_result(rulebook):
    told = rulebook("roll", "generator", "Mission", "--seed", 7).output
    result = json.loads(rulebook("roll", "generator", "mission", "--seed", 7, "--json").output)
    lines = {line["label"]: line["entries"] for line in result["lines"]}
    assert [label for label in lines if f"{label}: {lines[label][0]['name']}" not in told] == []
    assert lines["Opposition"][0]["items"][0]["id"].startswith("achtung-cthulhu/foe/")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mistery"], "Did you mean 'mystery'?"),
        (["names"], "eldritch-world/generator/names"),
        (["on-a-miss", "--adventure"], "makes no adventure"),
    ],
)
def test_a_wrong_call_says_why(rulebook, words, cause):
    done = rulebook("roll", "generator", *words)
    assert (done.exit_code, cause in done.output) == (2, True), done.output


def test_a_pack_s_generator_makes_an_adventure_that_loads(rulebook, tmp_path):
    pack = voyage(tmp_path)
    done = rulebook("roll", "generator", "voyage", "--pack", pack, "--adventure", "--seed", 1)
    (pack / "rolled.yml").write_text(done.output, "utf-8")
    game = load_book(packs=[pack]).games["eldritch-world"]
    assert {"into-the-calm", "into-the-gale"} & set(game.adventures)
    results = (roll_generator(game, game.generators["voyage"], Random(n)) for n in range(50))
    pairs = {(sky.name, trouble.name) for (sky,), (trouble,) in results}
    assert pairs == {("Calm", "Thirst"), ("Gale", "Thirst"), ("Gale", "A torn sail")}


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("not_with: still", "not_with: stil", 15, "Did you mean 'still'?"),
        ("Into {Sky.short}", "Into {Sky.shrot}", 17, "no line can fill {Sky.shrot}"),
        (", details: { short: the gale }", "", 15, "the row 'Gale' cannot fill {Sky.short}"),
        ("by {sky}", "by {wind}", 15, "has the blank {wind}"),
        ("cause: Ghoul", "cause: Goul", 10, "nothing is called 'Goul'"),
        ("finale: yes", "finale: no", 22, "no scene is the finale"),
        ("finale: yes", "finale: yes, fight: { foes: { foe: Goul } }", 22, "no monster 'Goul'"),
        ("players: 2-4", "players: some", 18, "expected a whole number"),
    ],
)
def test_a_mistake_is_placed(rulebook, tmp_path, old, new, line, cause):
    done = rulebook("roll", "generator", "voyage", "--pack", voyage(tmp_path, old, new))
    assert done.exit_code == 1
    placed = [each for each in done.output.splitlines() if f"sea.yml:{line}:" in each]
    assert any(cause in each for each in placed), done.output
