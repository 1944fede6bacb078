"""A room as it is stored."""

from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dicehall.common import clock
from dicehall.storage.formats import from_a_later_release, require_known
from dicehall_engine.events import Event
from dicehall_engine.fairness import SCHEMES
from dicehall_engine.room import Mode, Room, Status
from dicehall_engine.variants import BUILT_IN


class Cursor(NamedTuple):
    """A place in a room's history. A failover can reuse a version, but never a commit id."""

    version: int
    commit: str = ""

    def __str__(self) -> str:
        return f"{self.version}.{self.commit}"

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        version, _, commit = text.partition(".")
        return cls(int(version), commit)


class CommandCounts(Struct, frozen=True):
    """What counts against quotas: commands in one minute, and optional events in this round."""

    minute: int = 0
    commands: dict[str, int] = {}
    optional_events: dict[int, int] = {}


class RoomMetadata(Struct, frozen=True):
    """It is kept out of the log, so that there is one copy to erase with its owner."""

    owner: str
    json: str


class RoomRecord(Struct, frozen=True):
    """A room, with all that belongs to it and is not in its events."""

    room: Room
    secret: bytes
    signing_key: bytes
    creation: bytes = b""
    """The receipt for a creation that had an idempotency key."""
    first_kept_round: int = 1
    round_ends: tuple[int, ...] = ()
    """The version of the checkpoint that follows each kept round."""
    dropped_through: int = 0
    """The last version of the rounds that are no longer kept."""
    usage: CommandCounts = CommandCounts()
    apps: dict[str, str] = {}
    """The app of each member or invitee who belongs to one."""
    metadata: RoomMetadata | None = None

    def with_app(self, player: str, app: str) -> "RoomRecord":
        """Those who have gone are forgotten, so that comings and goings cannot make it grow."""
        present = self.room.members | self.room.invitees
        apps = {each: own for each, own in self.apps.items() if each in present}
        return replace(self, apps=apps | {player: app})


class MemoryUsage(Struct, frozen=True, array_like=True):
    """The memory that a room takes, in bytes, and how much of it has been counted in a quota."""

    owner: str = ""
    """Who made the room: an API key's name, or a digest of an address."""
    paid: int = 0
    rounds: tuple[int, ...] = ()
    """Each kept round, with what led up to it."""
    moves: int = 0
    """Since then, the events that a round cannot do without."""
    optional: int = 0
    """And all the others."""


class Listing(Struct, frozen=True, array_like=True):
    """Enough of a room to choose and order saved games without loading them."""

    version: int
    at_ms: int
    status: Status
    variant: str
    mode: Mode
    host: str

    @classmethod
    def of(cls, room: Room) -> "Listing":
        at_ms = clock.to_ms(room.updated_at)
        return cls(
            room.version, at_ms, room.status, room.variant.id, room.mode, room.host_player_id
        )


encode = msgspec.json.Encoder().encode
decode_event = msgspec.json.Decoder(Event).decode
decode_checkpoint = msgspec.json.Decoder(Room).decode
decode_memory = msgspec.json.Decoder(MemoryUsage).decode
decode_listing = msgspec.json.Decoder(Listing).decode
_decode_record = msgspec.json.Decoder(RoomRecord).decode


def decode_record(format: bytes, stored: bytes) -> RoomRecord:
    require_known(format)
    record = _decode_record(stored)
    room = record.room
    if not room.custom_rules and room.variant.version not in BUILT_IN.get(room.variant.id, ()):
        raise from_a_later_release("rules version")
    if room.fairness.scheme not in SCHEMES:
        raise from_a_later_release("dice scheme")
    if room.result and not room.finished_at:
        # Format 3 did not keep it. From its next change on, this estimate stays as it is.
        return replace(record, room=replace(room, finished_at=room.updated_at))
    return record
