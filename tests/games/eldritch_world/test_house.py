import re
from itertools import permutations

import pytest

from rulebook.games.eldritch_world.model.profession import BLANK
from rulebook.games.eldritch_world.rules import record
from rulebook.print.aids import PLAYERS
from tests.support import ROOT

TAGS_PAGE = (ROOT / "content/eldritch-world/house/weapon-tags.md").read_text(encoding="utf-8")
ADVANTAGES, DRAWBACKS = (
    {tag.lower() for tag in re.findall(r"^(.+)\n: ", section, re.MULTILINE)}
    for section in TAGS_PAGE.split("## Drawbacks")
)


def house(collection, type=None):
    items = [item for item in collection.values() if item.source == "house"]
    return [item for item in items if type is None or item.type == type]


def outclasses(one, other):
    """Hand and ranged weapons use different Skills, so they are not peers."""
    tags, other_tags = set(one.tags), set(other.tags)
    return (
        bool(one.ammo) == bool(other.ammo)
        and one.damage >= other.damage
        and one.ammo >= other.ammo
        and tags & ADVANTAGES >= other_tags & ADVANTAGES
        and tags & DRAWBACKS <= other_tags & DRAWBACKS
    )


def outclassed(weapons):
    return [(a.name, b.name) for a, b in permutations(weapons, 2) if outclasses(a, b)]


def test_no_weapon_equals_or_beats_a_peer_on_every_statistic(game):
    assert len(house(game.weapons)) >= 12
    assert outclassed(game.weapons.values()) == []


@pytest.mark.parametrize(
    ("change", "beats", "is_beaten"),
    [
        ({}, True, True),
        ({"damage": 4}, True, False),
        ({"ammo": 5}, False, True),
        ({"tags": ("quiet",)}, True, False),
        ({"tags": ("two-handed",)}, False, True),
        ({"damage": 4, "tags": ("two-handed",)}, False, False),
    ],
)
def test_the_weapon_check_notices_a_rival_to_the_revolver(game, change, beats, is_beaten):
    rival = game.weapons["revolver"].model_copy(update={"name": "Rival", **change})
    found = outclassed([*game.weapons.values(), rival])
    assert (("Rival", "Revolver") in found, ("Revolver", "Rival") in found) == (beats, is_beaten)


def test_the_tags_in_use_are_the_tags_explained(game):
    assert {tag for weapon in house(game.weapons) for tag in weapon.tags} == ADVANTAGES | DRAWBACKS


def test_every_profession_and_drive_that_the_game_names_is_written(game):
    assert {each.name for each in game.professions.values()} == set(game.rules.creation.professions)
    assert {each.name for each in game.drives.values()} == set(game.rules.creation.drives)
    offered = {slug for each in game.professions.values() for slug in each.drives}
    assert offered == {slug for slug, drive in game.drives.items() if drive.experience}


def test_each_profession_has_the_detectives_shape(game):
    for each in game.professions.values():
        assert len(each.drives) in (2, 3), each.name
        assert len(game.moves_of(each, "basic")) in (2, 3), each.name
        assert len(game.moves_of(each, "advanced")) == 5, each.name
        assert [bond.count(BLANK) for bond in each.bonds] == [1] * 5, each.name
        assert each.gear and len(each.gear_choices) == 4, each.name
        needed = {slug for move in game.moves_of(each) for slug in move.requires}
        assert needed <= set(each.moves), each.name


def test_professions_share_no_move_but_first_aid(game):
    shared = [slug for slug, move in game.moves.items() if len(game.owners_of(move)) > 1]
    assert shared == ["first-aid"]


def test_every_move_has_a_trigger_and_every_7_to_9_a_choice(game):
    for move in house(game.moves):
        assert move.trigger.startswith("When "), move.name
        if move.roll:
            assert 0 < move.bands["7-9"].pick < len(move.options("7-9")), move.name


def test_a_move_states_its_limit_and_quotes_only_figures_that_it_has(game):
    for move in house(game.moves):
        assert not re.search(r"\{[a-z_]+\}", move.model_dump_json()), move.name
        if stated := re.search(r"(Once|twice) per (\w+)", move.text):
            uses = {"Once": 1, "twice": 2}[stated[1]]
            assert (move.limit.uses, move.limit.per) == (uses, stated[2].lower()), move.name


def test_human_foes_are_within_the_thugs_ranges(game):
    thugs, foes = game.monsters["common-thugs"], house(game.monsters, "human")
    assert foes
    for foe in foes:
        assert thugs.threat <= foe.threat <= thugs.max_threat, foe.name
        assert thugs.terror <= foe.terror <= thugs.max_terror, foe.name


def test_monsters_are_on_the_printed_scale_with_a_move_of_their_own(game):
    monsters = house(game.monsters, "mythos")
    assert monsters
    for monster in monsters:
        assert 6 <= monster.threat <= 9, monster.name
        assert monster.terror - monster.threat in (1, 2), monster.name
        assert monster.moves, monster.name


def test_any_new_investigator_survives_one_sight_of_a_god_but_not_two(game):
    terror = game.monsters["god-or-titan"].terror
    for wits, will in permutations(game.rules.creation.skills, 2):
        assert terror < game.rules.sanity.base + wits + will <= 2 * terror


def test_ready_investigators_are_legal_starting_characters(game):
    assert sorted(r.character.profession for r in house(game.characters)) == sorted(
        game.professions
    )
    for ready in house(game.characters):
        who = ready.character
        profession = game.professions[who.profession]
        assert who.concept and who.drive in profession.drives, who.name
        assert sorted(value for _, value in who.skills) == [-1, 0, 1, 2], who.name
        assert who.moves in [(move.slug,) for move in game.moves_of(profession, "basic")], who.name
        assert who.gear_choice in [piece.name for piece in profession.gear_choices], who.name
        assert not (who.gear or who.weapons or who.experience), who.name
        assert record.lacks_supplies(game, who) == [], who.name


def test_ready_investigators_each_have_one_bond_inside_the_party_and_one_outside(game):
    party = {r.name.removeprefix("Dr "): r.character.bonds for r in house(game.characters)}
    printed = list(party)[:PLAYERS]
    for name, bonds in party.items():
        (friend,), strangers = ([other for other in party if other in bond] for bond in bonds)
        assert friend != name and strangers == []
        assert friend in printed, "the game-night PDF holds only these"


def test_tables_need_only_d6s_and_repeat_no_row(game):
    tables = house(game.tables)
    assert sum(len(table.rows) >= 20 for table in tables) >= 12
    for table in tables:
        assert table.die in ("d6", "2d6", "d66"), table.name
        assert len({row.name for row in table.rows}) == len(table.rows), table.name


def test_a_mystery_has_its_parts(game):
    lines = game.generators["mystery"].lines
    labels = ["Horror", "Motive", "Places", "Witnesses", "Clues", "Weakness", "Lair", "Finale"]
    assert [line.label for line in lines] == labels
    assert lines[-1].pick == "monsters"
