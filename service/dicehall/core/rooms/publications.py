"""What a room's channel carries: lines of text, since encoded JSON has no line breaks."""

from msgspec import Struct

from .formats import Cursor

PRESENCE_CHANGED = b"presence"
REACTED = b"reaction "


class Reaction(Struct, frozen=True):
    seat: int
    reaction: str
    kept_from: frozenset[str]
    """Those who have blocked its sender."""

    def encode(self) -> bytes:
        return REACTED + " ".join([str(self.seat), self.reaction, *self.kept_from]).encode()

    @classmethod
    def decode(cls, message: bytes) -> "Reaction":
        seat, reaction, *kept_from = message.removeprefix(REACTED).decode().split(" ")
        return cls(int(seat), reaction, frozenset(kept_from))


class Publication(Struct, frozen=True):
    parent: Cursor
    head: Cursor
    seats_changed: bool
    view: bytes
    events: list[bytes]

    def encode(self) -> bytes:
        header = f"{self.parent} {self.head} {self.seats_changed:d}".encode()
        return b"\n".join((header, self.view, *self.events))

    @classmethod
    def decode(cls, message: bytes) -> "Publication":
        header, view, *events = message.split(b"\n")
        parent, head, seats_changed = header.decode().split(" ")
        return cls(Cursor.parse(parent), Cursor.parse(head), seats_changed == "1", view, events)
