"""The bytes of server-sent messages, spliced from JSON that is already encoded."""

from collections.abc import Sequence

import msgspec

from dicehall.common.json_text import on_one_line
from dicehall.core.rooms.formats import Cursor
from dicehall.core.rooms.publications import Publication, Reaction

# With no blank line after it, which some readers would take for an empty message.
KEEP_ALIVE = b": keep-alive\n"


def event(cursor: Cursor, json: bytes) -> bytes:
    return b"id: %d.%b\n%b" % (cursor.version, cursor.commit.encode(), message(json))


def message(json: bytes) -> bytes:
    return b"data: %b\n\n" % on_one_line(json)


def reaction(said: Reaction) -> bytes:
    return message(
        msgspec.json.encode({"type": "reaction", "seat": said.seat, "reaction": said.reaction})
    )


def change(publication: Publication) -> bytes:
    *earlier, last = publication.events
    messages = [*earlier, b'%b,"room":%b}' % (last[:-1], publication.view)]
    commit = publication.head.commit
    return b"".join(
        event(Cursor(version, commit), json)
        for version, json in enumerate(messages, publication.parent.version + 1)
    )


def snapshot(head: Cursor, view: bytes, gap: bool) -> bytes:
    flag = b',"gap":true' if gap else b""
    return event(head, b'{"type":"snapshot","version":%d%b,"room":%b}' % (head.version, flag, view))


def presence(connected: Sequence[int]) -> bytes:
    seats = ",".join(map(str, connected)).encode()
    return b'data: {"type":"presence","connected":[%b]}\n\n' % seats
