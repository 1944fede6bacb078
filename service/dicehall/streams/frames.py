"""The bytes of server-sent messages, spliced from JSON that is already encoded."""

from collections.abc import Sequence

from dicehall.rooms.formats import Cursor
from dicehall.rooms.publications import Publication

# With no blank line after it, which some readers would take for an empty message.
HEARTBEAT = b": heartbeat\n"


def event(cursor: Cursor, json: bytes) -> bytes:
    return _with_id(*cursor, json)


def message(json: bytes) -> bytes:
    if not json.isascii():
        # Some line readers also break at these two, which a name may contain.
        json = json.replace(b"\xe2\x80\xa8", b"\\u2028").replace(b"\xe2\x80\xa9", b"\\u2029")
    return b"data: %b\n\n" % json


def change(publication: Publication) -> bytes:
    *earlier, last = publication.events
    version, commit = publication.head
    frames = _with_id(version, commit, b'%b,"room":%b}' % (last[:-1], publication.view))
    for json in reversed(earlier):
        version -= 1
        frames = _with_id(version, commit, json) + frames
    return frames


def snapshot(head: Cursor, view: bytes, gap: bool) -> bytes:
    flag = b',"gap":true' if gap else b""
    return event(head, b'{"type":"snapshot","version":%d%b,"room":%b}' % (head.version, flag, view))


def presence(connected: Sequence[int]) -> bytes:
    seats = ",".join(map(str, connected)).encode()
    return b'data: {"type":"presence","connected":[%b]}\n\n' % seats


def _with_id(version: int, commit: str, json: bytes) -> bytes:
    return b"id: %d.%b\n%b" % (version, commit.encode(), message(json))
