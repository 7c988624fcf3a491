import re
from html import unescape
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.model.adventure.map import Map
from rulebook.render.context import Context
from rulebook.render.maps import drawing
from rulebook.render.maps.layout import Layout
from rulebook.render.maps.lettering import LETTER
from rulebook.render.maps.shown import shown
from tests.render.awkward_props import HOUSE, LONG, MAPS, MARKUP, by, zone

HAIR = 1e-6


@st.composite
def maps(draw):
    names = [f"Zone {n}" for n in range(draw(st.integers(1, 12)))]
    pair = st.tuples(st.integers(0, 4), st.integers(0, 4))
    join = st.builds(
        by, st.sampled_from(["open", "door", "water"]), st.sampled_from(names), secret=st.booleans()
    )
    zones = [
        zone(
            name,
            *draw(st.lists(join, max_size=3, unique_by=lambda each: each["to"])),
            at=draw(st.none() | pair),
            size=[draw(st.integers(1, 3)), draw(st.integers(1, 2))],
            kind=draw(st.sampled_from(["room", "ground", "water", "cave"])),
            secret=draw(st.integers(0, 4)) == 4,
        )
        for name in names
    ]
    return Map.model_validate({"name": "Anywhere", "zones": zones})


def edges(area):
    return area.left, area.top, area.left + area.width, area.top + area.height


def overlap(one, other):
    return all(one[n] < other[n + 2] - HAIR and other[n] < one[n + 2] - HAIR for n in (0, 1))


def on_edge(point, area):
    box = edges(area)
    within = all(box[n] - HAIR <= point[n] <= box[n + 2] + HAIR for n in (0, 1))
    return within and not overlap((*point, *point), box)


@pytest.fixture
def figure(book):
    context = Context(book, next(iter(book.games.values())))
    return lambda map, gm: context.part("adventure/map", map=map, gm=gm)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(maps())
def test_zones_keep_apart_and_each_way_joins_its_own_two_without_crossing_a_third(map):
    zones, ways = shown(map, gm=True)
    layout = Layout(zones, ways)
    areas = {area.zone.id: area for area in layout.areas}
    assert not any(overlap(edges(a), edges(b)) for a, b in combinations(areas.values(), 2))
    for way, (corners, _) in zip(ways, layout.routes, strict=True):
        assert on_edge(corners[0], areas[way.start.id])
        assert on_edge(corners[-1], areas[way.end.id])
        for start, end in pairwise(corners):
            run = (*map_each(min, start, end), *map_each(max, start, end))
            assert not any(overlap(run, edges(area)) for area in areas.values())


def map_each(choose, start, end):
    return [choose(pair) for pair in zip(start, end, strict=True)]


def test_the_players_map_is_the_one_that_an_author_with_no_secrets_would_get(figure):
    honest = [
        {
            **each,
            "notes": "",
            "joins": [j for j in each["joins"] if not re.search("secret|Crypt", str(j))],
        }
        for each in HOUSE
        if not each.get("secret")
    ]
    players, gms = figure(MAPS[0], gm=False), figure(MAPS[0], gm=True)
    assert players == figure(Map.model_validate({"name": MAPS[0].name, "zones": honest}), gm=False)
    for secret in ("Crypt", "bookcase", "Poison", "Ladder", "ecret"):
        assert secret in gms
        assert secret not in players


def test_a_way_is_secret_if_either_of_its_zones_says_so():
    for first, second in ((True, False), (False, True)):
        zones = [
            zone("A", by("door", "B", secret=first)),
            zone("B", by("door", "A", secret=second)),
        ]
        map = Map.model_validate({"name": "Twice", "zones": zones})
        assert [len(shown(map, gm)[1]) for gm in (True, False)] == [1, 0]


def test_a_map_that_is_all_secret_shows_the_players_nothing(figure):
    map = Map.model_validate({"name": "Lair", "zones": [zone("Nest", secret=True)]})
    assert not figure(map, gm=False).strip()


def test_the_words_give_each_zones_cover_and_every_way_out(figure):
    words = " ".join(unescape(re.sub("<[^>]+>", "", figure(MAPS[0], gm=False))).split())
    assert "Kitchen. Cover 2. Copper pans. Leads to Hall; Cold store (by stairs)." in words
    assert "Study. Cover 1. Leads to Hall (by a door, locked)." in words


@pytest.mark.parametrize("map", MAPS, ids=lambda map: map.name[:20])
def test_names_fit_their_zones(map):
    for area in (shape.area for shape in drawing(map, gm=True).shapes):
        assert max(len(line) for line in area.name) * LETTER < area.width
        assert area.label_height < area.height


def test_a_name_that_is_cut_short_is_whole_in_the_key_and_markup_stays_text(figure):
    html = figure(MAPS[-1], gm=False)
    assert "<script" not in html
    assert f"<b>{LONG}.</b>" in unescape(html)
    assert f"<b>{MARKUP}.</b>" in unescape(html)
