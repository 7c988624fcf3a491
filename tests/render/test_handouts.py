import re
from html import unescape

import pytest

from rulebook.render.context import Context
from rulebook.render.handouts import columns_of_amounts
from tests.render.awkward_props import HANDOUTS, MARKUP, WORDS

each_kind = pytest.mark.parametrize("handout", HANDOUTS, ids=lambda handout: handout.kind)


@pytest.fixture
def typeset(book):
    context = Context(book, next(iter(book.games.values())))
    return lambda handout: context.part("adventure/handout", handout=handout)


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


@each_kind
def test_players_get_every_word_but_the_name_and_the_notes(typeset, handout):
    html = typeset(handout)
    texts = [each for each in WORDS.values() if isinstance(each, str)]
    for text in (*texts, *handout.columns, *(entry for row in handout.rows for entry in row)):
        assert all(line in words(html) for line in text.splitlines())
    assert handout.name not in html
    assert handout.notes not in html


@each_kind
def test_markup_stays_text(typeset, handout):
    texts = {key: MARKUP for key, value in WORDS.items() if isinstance(value, str)}
    html = typeset(handout.model_copy(update=texts | {"columns": (MARKUP,), "rows": ((MARKUP,),)}))
    assert "<script" not in html
    assert words(html).count(MARKUP) == len(texts) + 2


def test_a_postscript_follows_the_signature(typeset):
    assert "A. Quill Secretary P.S. Burn this." in words(typeset(HANDOUTS[0]))


def test_a_ledger_knows_its_columns_of_amounts():
    rows = (
        ("1", "3 May", "$4.10", "Rope"),
        ("2", "9 May", "12/6 ?", "40"),
        ("3", "", "owing", "2 barrels"),
        ("4",),
    )
    assert columns_of_amounts(rows) == {2}
