"""Reading an invite link, the URL of a room, a game or a tournament, or a bare id."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

_ROOM_URL = re.compile(r"(https?://.+)/v1/rooms/(\w+)(?:[/?].*)?")
_GAME_URL = re.compile(r"(https?://.+)/v1/games/(\w+)(?:[/?].*)?")
_TOURNAMENT_URL = re.compile(r"(https?://.+)/v1/tournaments/(\w+)(?:[/?].*)?")


class TournamentLink(NamedTuple):
    api: str | None
    id: str
    invite: str | None = None


class Link(NamedTuple):
    api: str | None
    room: str
    invite: str | None = None


def parse_game_link(text: str) -> tuple[str, str] | None:
    """The service and the game's id."""
    match = _GAME_URL.fullmatch(_unwrapped(text))
    return (match[1], match[2]) if match else None


def find_tournament_link(text: str) -> TournamentLink | None:
    """None for anything else, a bare id too."""
    fields = dict(parse_qsl(_unwrapped(text).partition("#")[2]))
    if "tournament" in fields:
        return TournamentLink(fields.get("api"), fields["tournament"], fields.get("invite"))
    match = _TOURNAMENT_URL.fullmatch(_unwrapped(text))
    return TournamentLink(match[1], match[2]) if match else None


def parse_tournament_link(text: str) -> TournamentLink:
    return find_tournament_link(text) or TournamentLink(None, _unwrapped(text))


def game_in(id_or_link: str) -> str:
    link = parse_game_link(id_or_link)
    return link[1] if link else _unwrapped(id_or_link)


def _unwrapped(text: str) -> str:
    return text.strip().strip("<>\"'")


def parse_link(text: str) -> Link:
    text = _unwrapped(text)
    fields = dict(parse_qsl(text.partition("#")[2]))
    if "room" in fields:
        return Link(fields.get("api"), fields["room"], fields.get("invite"))
    if match := _ROOM_URL.fullmatch(text):
        return Link(match[1], match[2])
    if text.isalnum():
        return Link(None, text)
    raise ValueError("This is not a link to a room. In a shell, put the whole link in quotes.")
