import gzip
import json

import pytest

from rulebook.load.book import load_book
from rulebook.render.search.words import terms
from tests.search.asking import MODULE, places, read_questions, write_index
from tests.support import SAMPLES, write_pack

NAMES = ["Снайпер", "深きもの", "Σκύλος", "قناص", "צלף", "저격수", "निशानची", "มือปืน", "Xạ thủ", "☠"]


@pytest.fixture(scope="module")
def index(book, tmp_path_factory):
    return write_index(book, tmp_path_factory.mktemp("index"))


def test_each_known_question_finds_its_rule(typescript, index):
    rows = read_questions(SAMPLES / "queries/questions.tsv")
    found = places(typescript, index, rows)
    assert [row for row, place in zip(rows, found, strict=True) if place > 3] == []


def test_the_retired_questions_still_meet_the_target(typescript, index):
    found = places(typescript, index, read_questions(SAMPLES / "queries/retired.tsv"))
    assert sum(place <= 3 for place in found) >= 0.9 * len(found)
    assert found.count(1) >= 0.7 * len(found)


def test_the_index_is_small(index):
    assert len(gzip.compress(index.read_bytes())) < 170_000


def test_every_core_rule_has_questions(book):
    answered = {answer.target for answer in book.answers}
    kinds = ("move", "keeper-move", "action", "attack", "spend", "gain", "effect", "ruling")
    rules = [item for game in book.games.values() for item in game.items() if item.kind in kinds]
    assert [each.id for each in rules if each.source != "house" and each.id not in answered] == []


def test_both_runtimes_read_every_word_alike(typescript, book, index):
    published = json.loads(index.read_text(encoding="utf-8"))
    texts = [f"{entry['name']} {entry['text']}" for entry in published["entries"]]
    texts += [" ".join(answer.questions) for answer in book.answers]
    texts += [*NAMES, "ΣΚΥΛΟΣ Straße İzmir Re-roll 7–9 6- d20s constructor will I", "ｶﾞ ½ a_b"]
    found = typescript(MODULE, "terms", [[text] for text in texts], published["english"])
    assert found == [list(terms(text)) for text in texts]


def test_a_packs_names_and_questions_are_found(typescript, tmp_path):
    items = "".join(f"- {{name: {name}, id: n{at}}}\n" for at, name in enumerate(NAMES))
    questions = """
Questions:
  Снайпер: Who is on the roof? кто на крыше
  Flee:
    - can I outswim the tide
  eldritch-world/packs/test-pack/marsh/: |
    where do the eels spawn
    what smells of peat
"""
    files = {"a.yml": f"terms:\n{items}{questions}", "marsh.md": "# The Marsh"}
    book = load_book(packs=[write_pack(tmp_path / "pack", files)], house=False)
    wanted = {name: name for name in NAMES} | {
        "снай": "Снайпер",
        "СНАЙПИР": "Снайпер",
        "深き": "深きもの",
        "ΣΚΥΛΟΣ": "Σκύλος",
        "xa thu": "Xạ thủ",
        "somebody is on the roof": "Снайпер",
        "на крыше": "Снайпер",
        "outswimming tides": "Flee",
        "smell of peat": "The Marsh",
    }
    cases = [("eldritch-world", query) for query in wanted]
    found = typescript(MODULE, "ask", cases, write_index(book, tmp_path))
    assert [each[0]["name"] for each in found] == list(wanted.values())
