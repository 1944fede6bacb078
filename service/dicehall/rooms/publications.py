"""What a room's channel carries: lines of text, since encoded JSON has no line breaks."""

from msgspec import Struct

from .formats import Cursor

PRESENCE_CHANGED = b"presence"


class Publication(Struct, frozen=True):
    parent: Cursor
    head: Cursor
    seats_changed: bool
    view: bytes
    events: list[bytes]

    def encode(self) -> bytes:
        (before, parent), (after, head) = self.parent, self.head
        header = f"{before}.{parent} {after}.{head} {int(self.seats_changed)}".encode()
        return b"\n".join((header, self.view, *self.events))

    @classmethod
    def decode(cls, message: bytes) -> "Publication":
        header, view, *events = message.split(b"\n")
        before, parent, after, head, seats_changed = header.decode().replace(".", " ").split(" ")
        cursors = Cursor(int(before), parent), Cursor(int(after), head)
        return cls(*cursors, seats_changed == "1", view, events)
