import random
import time
from contextlib import suppress

import pytest
from pycrdt import create_update_message
from websockets import ConnectionClosed

from rulebook.host.room import Closing, Guest


def test_a_room_hears_its_own_guests_and_catches_up_a_late_one(hosted):
    join = hosted()
    desk, seat, stranger = join(), join(), join("other")
    assert seat.caught_up() == {}
    desk.put("view", "one")
    seat.expect("view", "one")
    assert (join().caught_up(), stranger.caught_up()) == ({"view": "one"}, {})


def test_presence_is_echoed_once_and_given_to_a_newcomer(hosted):
    join = hosted()
    desk, here = join(), b"\1\2hi"
    desk.socket.send(here)
    assert here in (desk.read(), desk.read())
    late = join()
    assert here in (late.read(), late.read())
    late.socket.send(here)
    late.put("view", "next")
    assert desk.read() != here


@pytest.mark.parametrize(
    "frame",
    [b"", "text", b"\7", b"\0", b"\0\11", b"\0\0\3\xff\xff\xff", b"\1" + bytes(20_000)]
    + [create_update_message(b"\1\1" + random.Random(seed).randbytes(9)) for seed in (1, 2)],
    ids=range(9),
)
def test_a_bad_frame_ends_only_its_own_connection(hosted, frame):
    join = hosted()
    desk, seat, bad = join(), join(), join()
    seat.caught_up()
    bad.socket.send(frame)
    assert bad.closing_code() == Closing.DAMAGED
    desk.put("view", "fine")
    seat.expect("view", "fine")


def test_a_message_over_the_limit_is_refused(hosted):
    join = hosted(message_bytes=1000)
    big = join()
    big.put("view", "x" * 1000)
    assert (big.closing_code(), join().caught_up()) == (1009, {})


def test_overwriting_never_fills_a_room_but_hoarding_does(hosted):
    join = hosted(room_bytes=5000)
    desk, seat = join(), join()
    for turn in range(50):
        desk.put("view", f"{turn:01000}")
    assert desk.caught_up() == join().caught_up() == {"view": f"{49:01000}"}
    seat.put("hoard", "x" * 5000)
    assert (seat.closing_code(), desk.closing_code()) == (Closing.ROOM_TOO_BIG, Closing.TRY_LATER)
    assert join().caught_up() == {}


@pytest.mark.parametrize(
    ("limit", "room"),
    [("rooms", "other"), ("connections", "other"), ("connections_in_a_room", "room")],
)
def test_one_too_many_is_told_to_try_later(hosted, limit, room):
    join = hosted(**{limit: 1})
    first = join()
    first.caught_up()
    assert (join(room).closing_code(), first.caught_up()) == (Closing.TRY_LATER, {})


@pytest.mark.parametrize("limit", [{"messages_a_second": 2}, {"bytes_a_second": 100}])
def test_a_flood_is_cut_off(hosted, limit):
    join = hosted(**limit)
    flood = join()
    with suppress(ConnectionClosed):
        for turn in range(300):
            flood.put("view", str(turn))
    assert flood.closing_code() == Closing.TOO_FAST


def test_a_guest_who_does_not_read_is_let_go():
    guest = Guest(backlog=3)
    for _ in range(9):
        guest.send(b"news")
    assert (guest.waiting.get_nowait(), guest.waiting.empty()) == (Closing.TRY_LATER, True)


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_an_idle_room_is_dropped_in_time_or_to_make_space(hosted):
    brief, small = hosted(idle_seconds=0.05), hosted(rooms=1)
    for join in (brief, small):
        desk = join()
        desk.put("view", "one")
        desk.caught_up()
        desk.socket.close()
    until(lambda: not brief.relay.rooms and small.relay.connections == 0)
    assert list(small.relay.rooms) == ["room"]
    small("other").caught_up()
    assert list(small.relay.rooms) == ["other"]
