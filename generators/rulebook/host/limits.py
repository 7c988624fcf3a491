"""What one relay will put up with."""

from dataclasses import dataclass
from time import monotonic


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 1_000_000
    room_bytes: int = 1_000_000
    rooms: int = 1_000
    connections: int = 4_000
    connections_in_a_room: int = 32
    messages_a_second: int = 100
    bytes_a_second: int = 1_000_000
    backlog: int = 500
    """Messages that may wait for one slow connection."""
    idle_seconds: float = 3_600
    """How long a room outlasts its last connection."""


class Allowance:
    """A steady rate, of which a few seconds' worth can be saved up."""

    SECONDS = 5

    def __init__(self, rate: int) -> None:
        self.rate, self.left, self.when = rate, float(rate * self.SECONDS), monotonic()

    def covers(self, amount: int) -> bool:
        now = monotonic()
        self.left = (
            min(self.rate * self.SECONDS, self.left + (now - self.when) * self.rate) - amount
        )
        self.when = now
        return self.left >= 0
