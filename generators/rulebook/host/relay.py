"""The relay's connections, and which rooms it keeps."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from rulebook.host.limits import Allowance, Limits
from rulebook.host.room import Closing, Guest, Room

LONGEST_NAME = 100


class Relay:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.rooms: dict[str, Room] = {}
        self.connections = 0

    async def attend(self, socket: WebSocket) -> None:
        name = socket.path_params["room"]
        await socket.accept()
        if (room := self._room_with_space(name)) is None:
            return await socket.close(Closing.TRY_LATER)
        guest = Guest(self.limits.backlog)
        room.welcome(guest)
        self.connections += 1
        tasks = [
            asyncio.create_task(each)
            for each in (self._read(socket, room, guest), _write(socket, guest))
        ]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            self.connections -= 1
            room.guests.remove(guest)
            if not room.guests:
                loop = asyncio.get_running_loop()
                room.expiry = loop.call_later(self.limits.idle_seconds, self._drop, name)

    def _room_with_space(self, name: str) -> Room | None:
        limits = self.limits
        if self.connections >= limits.connections or len(name) > LONGEST_NAME:
            return None
        if name not in self.rooms and len(self.rooms) >= limits.rooms:
            idle = next((each for each, room in self.rooms.items() if not room.guests), None)
            if idle is None:
                return None
            self._drop(idle)
        room = self.rooms[name] = self.rooms.get(name) or Room(limits)
        if room.expiry:
            room.expiry.cancel()
        return room if len(room.guests) < limits.connections_in_a_room else None

    def _drop(self, name: str) -> None:
        if expiry := self.rooms.pop(name).expiry:
            expiry.cancel()

    async def _read(self, socket: WebSocket, room: Room, guest: Guest) -> None:
        messages = Allowance(self.limits.messages_a_second)
        size = Allowance(self.limits.bytes_a_second)
        while (event := await socket.receive())["type"] == "websocket.receive":
            message = event.get("bytes") or b""
            if not (messages.covers(1) and size.covers(len(message))):
                guest.close(Closing.TOO_FAST)
            try:
                if not guest.closed:
                    room.take(guest, message)
            # A panic in pycrdt is no `Exception`. Nothing above waits, so none is a cancellation.
            except BaseException:
                guest.close(Closing.DAMAGED)


async def _write(socket: WebSocket, guest: Guest) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(message := await guest.waiting.get(), bytes):
            await socket.send_bytes(message)
        await socket.close(message)
