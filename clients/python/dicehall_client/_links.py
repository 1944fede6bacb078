"""Reading an invite link, the URL of a room, a game or a tournament, or a bare id."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

_ROOM_URL = re.compile(r"(https?://.+)/v1/rooms/(\w+)(?:[/?].*)?")
_GAME_URL = re.compile(r"(https?://.+)/v1/games/(\w+)(?:[/?].*)?")
_TOURNAMENT_URL = re.compile(r"(https?://.+)/v1/tournaments/(\w+)(?:[/?].*)?")
# The punctuation of a sentence, some of which a browser has escaped.
_WRAPPING = re.compile(r"^[^a-z0-9#]+|(?:[^a-z0-9]|%2[02]|%3E|%60|%C2%BB|%E2%80%..)+$", re.I)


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
    return (match[1], match[2].lower()) if match else None


def find_tournament_link(text: str) -> TournamentLink | None:
    """None for anything else, a bare id too."""
    fields = _fields_of(text)
    if "tournament" in fields:
        return TournamentLink(fields.get("api"), fields["tournament"], fields.get("invite"))
    match = _TOURNAMENT_URL.fullmatch(_unwrapped(text))
    return TournamentLink(match[1], match[2].lower()) if match else None


def parse_tournament_link(text: str) -> TournamentLink:
    return find_tournament_link(text) or TournamentLink(None, _unwrapped(text).lower())


def game_in(id_or_link: str) -> str:
    link = parse_game_link(id_or_link)
    return link[1] if link else _unwrapped(id_or_link).lower()


def bare_id(text: str) -> str | None:
    text = _unwrapped(text)
    return text.lower() if text.isalnum() else None


def _unwrapped(text: str) -> str:
    """Without what it picked up in a message or a web page."""
    return _WRAPPING.sub("", text).replace("&amp;", "&")


def _fields_of(link: str) -> dict[str, str]:
    fields = parse_qsl(_unwrapped(link).partition("#")[2])
    return {name: value if name == "api" else value.lower() for name, value in fields}


def parse_link(text: str) -> Link:
    fields = _fields_of(text)
    if "room" in fields:
        return Link(fields.get("api"), fields["room"], fields.get("invite"))
    if match := _ROOM_URL.fullmatch(_unwrapped(text)):
        return Link(match[1], match[2].lower())
    if room_id := bare_id(text):
        return Link(None, room_id)
    raise ValueError("This is not a link to a room. In a shell, put the whole link in quotes.")
