"""Packs written in format 1 must keep opening whole. Never edit these samples."""

from rulebook.load.book import load_book
from tests.support import SAMPLES


def test_format_1():
    book = load_book(packs=sorted((SAMPLES / "packs").glob("*-1")))
    world, secret_war = book.games.values()
    assert len(book.pack_pages) == 2

    keeper = world.professions["lighthouse-keeper"]
    assert keeper.moves == ("keep-watch", "used-to-the-dark")
    assert keeper.drives == ("bad-luck", "the-long-watch")
    assert keeper.gear[1].weapon == "boat-hook"
    assert world.moves["keep-watch"].bands["7-9"].picks[1].lose_sanity == 1
    assert world.moves["used-to-the-dark"].modifies[0].bonus == 1
    assert world.tables["on-the-tide-line"].ranges == [(1, 3), (4, 5), (6, 6)]

    gun = secret_war.weapons["harpoon-gun"]
    assert (gun.stress, gun.effects[0].effect, gun.salvo[0].effect) == (4, "piercing", "snare")
    assert secret_war.spells["call-the-undertow"].cost == 3
    assert secret_war.talents["sea-legs"].test.rerolls == 1
    assert secret_war.foes["drowned-pilot"].weapons[0] == "harpoon-gun"


def test_format_1_with_adventures():
    world, secret_war = load_book(packs=sorted(SAMPLES.glob("packs/*-adventure"))).games.values()

    lamp = world.adventures["frozen-the-second-lamp"]
    assert lamp.scenes[0].leads_to == ["the-kitchen", "the-oil-store"]
    assert [lamp.scenes[2].fight.foes[0].number(size) for size in lamp.players.sizes] == [
        1,
        1,
        2,
        2,
    ]

    water = secret_war.adventures["frozen-slack-water"]
    assert water.scenes[0].rolls[0].test.skill == "academia"
    assert water.scenes[1].price(secret_war, 4) == 2
    assert water.maps[0].zones[0].cover == 1
