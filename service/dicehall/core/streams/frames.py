"""The bytes of server-sent messages, spliced from JSON that is already encoded."""

from collections.abc import Sequence

from dicehall.core.rooms.formats import Cursor
from dicehall.core.rooms.publications import Publication

# With no blank line after it, which some readers would take for an empty message.
HEARTBEAT = b": heartbeat\n"


def event(cursor: Cursor, json: bytes) -> bytes:
    return b"id: %d.%b\n%b" % (cursor.version, cursor.commit.encode(), message(json))


def message(json: bytes) -> bytes:
    if not json.isascii():
        # Some line readers also break at these two, which a name may contain.
        json = json.replace(b"\xe2\x80\xa8", b"\\u2028").replace(b"\xe2\x80\xa9", b"\\u2029")
    return b"data: %b\n\n" % json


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
