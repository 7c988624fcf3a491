"""A reader who never unfolds the proof still gets the figures that it checks."""

import doctest
import re

from rulebook.load.book import load_book
from rulebook.render.examples import PROOF
from rulebook.render.sources import read_sources

CALL = re.compile(r'\{% call example\("(.*?)"\) %\}(.*?)\{% endcall %\}', re.DOTALL)
WORDS = [
    "zero|no|none|nothing|free|empty|nobody|neither",
    "one|once|a|an|single|first",
    "two|twice|both|second|pair",
    "three|third",
    "four|fourth",
    "five|fifth",
    *("six", "seven", "eight", "nine", "ten", "eleven", "twelve|dozen", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
]
STORIES = [
    (f"{source.file.parent.name}/{source.file.name}: {title}", text)
    for source in read_sources(load_book(), [])
    for title, text in CALL.findall(source.text)
]


def untold(text):
    story = PROOF.sub("", text).lower()
    told = {int(digits) for digits in re.findall(r"\d+", story)}
    told |= {number for number, words in enumerate(WORDS) if re.search(rf"\b({words})\b", story)}
    steps = doctest.DocTestParser().get_examples("".join(PROOF.findall(text)))
    return {int(digits) for step in steps for digits in re.findall(r"\d+", step.want)} - told


def test_every_checked_figure_is_in_its_story():
    assert len(STORIES) >= 60
    assert {title: untold(text) for title, text in STORIES if untold(text)} == {}


def test_an_untold_figure_is_seen():
    assert untold("She rolls seven.\n```pycon\n>>> 7, 8\n(7, 8)\n```") == {8}
