"""What a room's channel carries: lines of text, since encoded JSON has no line breaks."""

from msgspec import Struct

from .formats import Cursor

PRESENCE_CHANGED = b"presence"
REACTED = b"reaction "


class Reaction(Struct, frozen=True):
    player: str
    seat: int
    reaction: str

    def encode(self) -> bytes:
        return REACTED + f"{self.player} {self.seat} {self.reaction}".encode()

    @classmethod
    def decode(cls, message: bytes) -> "Reaction":
        player, seat, reaction = message.removeprefix(REACTED).decode().split(" ")
        return cls(player, int(seat), reaction)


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
