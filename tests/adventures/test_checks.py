"""Each proof, on a starter adventure that passes until one thing in it is changed."""

import re

import pytest

from tests.support import write_files

WORLD, WAR = "eldritch-world", "achtung-cthulhu"
CELLAR = "      - { name: Cellar, exits: The Oil Store }\n"
KITCHEN_ON = "after his son.\n            leads_to: The Oil Store"
# fmt: off
BROKEN = {
    "unreached": (WORLD, "      - name: The Oil Store", CELLAR + "      - name: The Oil Store",
        "name: Cellar", "'Cellar' cannot be reached from 'The Landing'"),
    "no finale": (WAR, "finale: yes", "finale: no", "name: The Mole", "no scene is the finale"),
    "one Clue": (WAR, "roll: Read the books\n            leads_to: The Mole", "given: yes",
        "name: Never relieved", "hangs on the Clue 'Never relieved'"),
    "one roll": (WAR, "found: Madame", "roll: Read the books\n            found: Madame",
        "name: Read the books", "hangs on the roll 'Read the books'"),
    "scene": (WORLD, "leads_to: The Kitchen", "leads_to: The Kitchin",
        "The Kitchin", "no scene 'the-kitchin'. Did you mean 'the-kitchen'?"),
    "foe": (WORLD, "foe: Ghoul", "foe: Goul", "Goul", "there is no monster 'Goul'"),
    "god": (WORLD, "foe: Ghoul", "foe: Cthulhu", "Cthulhu", "cannot be fought"),
    "nobody": (WORLD, "{ 2: 1, 4: 2 }", "{ 4: 2 }", "Ghoul", "at a table of 2"),
    "handout": (WAR, "handouts: Orders", "handouts: Memo", "Memo", "no handout 'memo'"),
    "Clue's handout": (WORLD, "handout: Telegram from the depot", "handout: Memo",
        "Memo", "no handout 'memo'"),
    "person": (WORLD, "people: Abel Crane", "people: Enoch", "Enoch", "no person 'enoch'"),
    "roll": (WAR, "roll: Read the books", "roll: Swim", "Swim", "this scene has no roll 'swim'"),
    "advantage": (WAR, "clues: Never relieved", "clues: Tea", "Tea", "no Clue 'tea'"),
    "foe's zone": (WORLD, "zone: Oil store", "zone: Attic", "Attic", "no zone 'attic'"),
    "start": (WAR, "start: Quay", "start: Attic", "Attic", "'Port Sombre' has no zone 'attic'"),
    "hazard": (WAR, "Stun, zone: Sea steps", "Stun, zone: Attic", "Attic", "no zone 'attic'"),
    "zone out of play": (WAR, "start: Quay", "start: Quay\n        zones: [Mole, Sea steps]",
        "start: Quay", "'quay' is not in play here"),
    "map": (WAR, "map: Port Sombre", "map: Dover", "Dover", "no map 'dover'"),
    "no map": (WORLD, "        map: Gannet Rock\n", "", "Oil store", "this scene has no 'map'"),
    "join": (WAR, "joins: Mole", "joins: Attic", "Attic", "this map has no zone 'attic'"),
    "island": (WAR, ", joins: Mole", "", "name: Quay", "no way leads from 'Quay' to 'Mole'"),
    "same name": (WAR, "name: A full harbour", "name: Relieved", "Relieved", "another ending"),
    "ledger": (WAR, "stamp: Secret", "columns: [Ship, Lost]\n        rows: [[Kestrel]]",
        "Kestrel", "1 entries for 2 columns"),
    "sizes": (WAR, "players: 2-5", "players: 5-2", "5-2", "smaller table first"),
    "Dread": (WORLD, "{ 2: 1, 4: 2 }", "4", "name: The Oil Store",
        "needs 9 Dread, but with 2 players only 8 is sure to be there after The Landing"),
    "Threat": (WAR, "count: { 4: 1 }", "count: { 4: 1, 5: 6 }", "name: The Mole",
        "needs 12 Threat, but with 5 players only 11 is sure to be there after The Harbour Office"),
}
# fmt: on


@pytest.mark.parametrize("case", BROKEN)
def test_a_fault_is_reported_once_at_its_line(starter, case):
    game, old, new, line, message = BROKEN[case]
    pack = starter(game)
    pack.edit(old, new)
    [found] = pack.problems()
    assert line in found[0]
    assert message in found[1]


@pytest.mark.parametrize(
    ("game", "old", "new"),
    [
        (WORLD, "{ 2: 1, 4: 2 }", "3"),
        (WORLD, "{ 2: 1, 4: 2 }, zone: Oil store }", "9 }\n          optional: yes"),
        (WAR, "count: { 4: 1 }", "count: { 4: 1, 5: 5 }"),
        (WAR, "cost: 2,", "cost: 5, required: no,"),
        (WAR, "cost: 2,", "cost: 5, required: yes,"),
    ],
)
def test_a_pool_that_is_just_enough_passes(starter, game, old, new):
    pack = starter(game)
    pack.edit(old, new)
    assert pack.load().scenes[-1].finale


def test_an_exit_or_an_ending_mends_a_dead_end(starter):
    pack = starter(WORLD)
    pack.edit(KITCHEN_ON, "after his son.")
    pack.edit("        clues:", "        exits: The Oil Store\n        clues:")
    [(line, message)] = pack.problems()
    assert (line, message[:28]) == ("- name: The Kitchen", "'The Kitchen' has no way on.")
    pack.edit("people: Abel Crane", "endings: Two lights")
    assert pack.load().scenes[1].endings == ("two-lights",)


def test_the_command_fails_with_the_file_and_line(starter, rulebook):
    pack = starter(WAR)
    pack.edit(", joins: Mole", "")
    result = rulebook("check", "--pack", pack.pack)
    assert result.exit_code == 1
    assert re.search(r"adventure\.yml:\d\d:\d+: this map is not connected", result.output)


def test_parts_are_joined_in_order_and_blamed_in_their_own_files(starter):
    pack = starter(WAR)
    ending = "part_of: slack water\nendings:\n  - {{name: {}, text: The end.}}\n"
    write_files(pack.pack, {"z.yml": ending.format("Last"), "a/b.yml": ending.format("Third")})
    assert [each.id for each in pack.load().endings][1:] == ["a-full-harbour", "third", "last"]

    write_files(
        pack.pack,
        {
            "x.yml": "part_of: Slack Waters\nnotes: Hurry.",
            "y.yml": "part_of: Slack Water\ntruth: Another.",
            "z.yml": "part_of: Slack Water\nscenes:\n  - {name: Attic, exits: The Mole}",
        },
    )
    unknown, repeated, unreached = pack.problems()
    assert "Did you mean 'test-slack-water'?" in unknown[1]
    assert repeated[1].startswith("'truth' is also in adventure.yml")
    assert unreached[0] == "- {name: Attic, exits: The Mole}"
