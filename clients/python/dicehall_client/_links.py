"""Reading an invite link, a room's URL or a bare room id."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

_ROOM_URL = re.compile(r"(https?://.+)/v1/rooms/(\w+)(?:[/?].*)?")


class Link(NamedTuple):
    api: str | None
    room: str
    invite: str | None = None


def parse_link(text: str) -> Link:
    text = text.strip().strip("<>\"'")
    fields = dict(parse_qsl(text.partition("#")[2]))
    if "room" in fields:
        return Link(fields.get("api"), fields["room"], fields.get("invite"))
    if match := _ROOM_URL.fullmatch(text):
        return Link(match[1], match[2])
    if text.isalnum():
        return Link(None, text)
    raise ValueError("This is not a link to a room. In a shell, put the whole link in quotes.")
