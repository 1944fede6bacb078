"""What is kept between runs: a token for each service, and the commitments noted in each room."""

import hashlib
import json
import os
from pathlib import Path

import click

from ._errors import Unauthorized
from ._generated.blocking.client import Client


def restore_player(
    url: str, api_key: str | None, token: str | None, bot_name: str | None = None
) -> tuple[str, str]:
    """The id and token of the player of this token, or else of the one that is kept here.

    That one is made if they never were, or have expired. Each bot's name has a player of its own.
    """
    path = _folder(url) / (f"bot-{_file_name(bot_name)}" if bot_name else "token")
    known = token or (path.read_text() if path.exists() else None)
    with Client(url, token=known, api_key=api_key, retry_for=2) as client:
        try:
            player = client if known else client.sign_in(name=bot_name, bot=bool(bot_name))
            player.identify()
        except Unauthorized as refusal:
            if token or refusal.code != "invalid_token":
                raise
            player = client.sign_in(name=bot_name, bot=bool(bot_name))
    if player.token != known:
        _write(path, str(player.token))
    return player.identify(), str(player.token)


def noted_commitments(url: str, room_id: str) -> dict[int, str]:
    path = _notes(url, room_id)
    noted = json.loads(path.read_text()) if path.exists() else {}
    return {int(number): commitment for number, commitment in noted.items()}


def note_commitments(url: str, room_id: str, commitments: dict[int, str]) -> None:
    earlier = noted_commitments(url, room_id)
    if commitments.keys() - earlier.keys():
        _write(_notes(url, room_id), json.dumps(commitments | earlier))


def _notes(url: str, room_id: str) -> Path:
    return _folder(url) / f"{_file_name(room_id)}.json"


def _folder(url: str) -> Path:
    home = os.environ.get("DICEHALL_CLIENT_HOME") or click.get_app_dir("dicehall-client")
    return Path(home) / _file_name(url.rstrip("/"))


def _file_name(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_text(text)
    draft.replace(path)
