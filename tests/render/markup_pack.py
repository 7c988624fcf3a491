"""A pack whose text looks like markup, with a page that has every kind of block."""

import yaml

from tests.support import SAMPLES, write_pack

MARKUP = (
    """<x-tag a="b"> {{ 7*7 }} {% raw %} *stars* [a](javascript:b) {: onclick="c" } `d` &amp;"""
)


def _adventure(item):
    def texts(*keys):
        return dict.fromkeys(keys, MARKUP)

    scene = texts("name", "summary", "time", "read_aloud", "notes", "teaches", "problem", "misses")
    scene |= {"if_they": {MARKUP: MARKUP}, "exits": "end"}
    scene |= dict.fromkeys(("people", "map", "handouts"), "odd")
    scene |= {"clues": item | texts("found"), "spends": item | {"cost": 1}}
    scene |= {"rolls": item | texts("miss") | {"move": "Flee"}}
    fight = {"foes": {"foe": "Ghoul", "zone": "odd"}, "advantages": item | {"clues": "odd"}}
    end = {"name": "End", "finale": True, "notes": "Roll [[Omens]], or [[Flee]]."}
    return item | {
        **texts("warnings", "running_time", "truth", "thwarting", "notes"),
        "players": "2-5",
        "people": item | texts("manner", "want", "knows"),
        "scenes": [scene | {"fight": fight}, end],
        "handouts": item | texts("heading", "signed", "notes") | {"kind": "letter"},
        "maps": item | {"zones": item | texts("notes")},
        "endings": item | texts("when"),
    }


def write_markup_pack(folder):
    item = {"id": "odd", "name": MARKUP, "text": MARKUP}
    data = {name: [item] for name in ("terms", "drives")}
    data["tables"] = [item | {"rows": [MARKUP]}]
    data["tables"] += [{"name": "Omens", "secret": True, "rows": ["A hidden omen"]}]
    data["adventures"] = [_adventure(item)]
    page = (
        "# <x-tag> {{ 7*7 }}\n\n<x-tag onclick='c'>{{ 7*7 }}</x-tag> [a](javascript:b)\n\n"
        "**Bold**, [[table/odd|a rule]], [away](https://example.org/) and [on](Next.md).\n\n"
        "```pycon\n>>> 1\n2\n```\n"
    )
    files = {"d.yml": yaml.safe_dump(data), "lore.md": page, "Next.md": "Text."}
    files["the-bell.md"] = (SAMPLES / "extended.md").read_bytes()
    return write_pack(folder, files, name="<x-tag> Pack")
