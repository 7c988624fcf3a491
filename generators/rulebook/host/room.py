"""One table's room. It speaks y-websocket, and holds nothing that it can read."""

import asyncio
from collections import deque
from enum import IntEnum
from typing import Any

from pycrdt import (
    Doc,
    YMessageType,
    YSyncMessageType,
    create_sync_message,
    create_update_message,
    handle_sync_message,
    read_message,
)

from rulebook.host.limits import Limits

EMPTY_UPDATE = b"\0\0"
MOST_PRESENCE_BYTES = 10_000


class Closing(IntEnum):
    """A y-websocket client connects again after any but the codes from 4400."""

    DAMAGED = 1007
    TOO_FAST = 1008
    TRY_LATER = 1013
    ROOM_TOO_BIG = 4413


class Guest:
    """What waits to be sent to one connection. A `Closing` is its last."""

    def __init__(self, backlog: int) -> None:
        self.waiting: asyncio.Queue[bytes | Closing] = asyncio.Queue(backlog)
        self.presence = b""
        self.closed = False

    def send(self, message: bytes) -> None:
        if self.waiting.full():
            self.close(Closing.TRY_LATER)
        elif not self.closed:
            self.waiting.put_nowait(message)

    def close(self, code: Closing) -> None:
        if not self.closed:
            while not self.waiting.empty():
                self.waiting.get_nowait()
            self.waiting.put_nowait(code)
        self.closed = True


class Room:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.guests: set[Guest] = set()
        self.doc: Doc[Any] = Doc()
        self.most_bytes = 0
        """No less than the document's size, which is costly to measure."""
        self.passed_on: deque[bytes] = deque(maxlen=8)
        """The latest presences, which every client that hears one sends straight back."""
        self.expiry: asyncio.TimerHandle | None = None

    def welcome(self, guest: Guest) -> None:
        guest.send(create_sync_message(self.doc))
        for other in self.guests:
            if other.presence:
                guest.send(other.presence)
        self.guests.add(guest)

    def take(self, guest: Guest, message: bytes) -> None:
        """Raises for a damaged message."""
        if YMessageType(message[0]) == YMessageType.AWARENESS:
            if len(message) > MOST_PRESENCE_BYTES:
                raise ValueError("Too big to be a presence.")
            # A client passes on others' too, but opens with its own.
            guest.presence = guest.presence or message
            if message not in self.passed_on:
                self.passed_on.append(message)
                # The echo tells the sender that its connection is alive.
                for each in self.guests:
                    each.send(message)
        elif YSyncMessageType(message[1]) == YSyncMessageType.SYNC_STEP1:
            guest.send(handle_sync_message(message[1:], self.doc) or b"")
        elif (update := read_message(message[2:])) != EMPTY_UPDATE:
            self._update(guest, update)

    def _update(self, guest: Guest, update: bytes) -> None:
        self.doc.apply_update(update)
        self.most_bytes += len(update)
        if self.most_bytes > self.limits.room_bytes and not self._compacts():
            # The others bring back the room as it was before this update.
            for each in self.guests:
                each.close(Closing.ROOM_TOO_BIG if each is guest else Closing.TRY_LATER)
        message = create_update_message(update)
        for other in self.guests - {guest}:
            other.send(message)

    def _compacts(self) -> bool:
        """Starts a new document from this one, or an empty one if this is over the limit."""
        whole, self.doc = self.doc.get_update(), Doc()
        fits = len(whole) <= self.limits.room_bytes
        self.doc.apply_update(whole if fits else EMPTY_UPDATE)
        self.most_bytes = len(whole) * fits
        return fits
