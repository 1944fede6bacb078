"""What is kept between runs: a token for each service, and the commitments noted in each room."""

import hashlib
import json
import os
from pathlib import Path

import click

from ._errors import Unauthorized
from ._generated.blocking.client import Client


def restore_player(
    url: str, api_key: str | None, token: str | None, is_new: bool, bot_name: str | None = None
) -> tuple[str, str]:
    """The id and token of the player of this token, or else of the one that is kept here.

    That one is made if there is none, or if `is_new`. Each bot's name has a player of its own.
    """
    if token and is_new:
        raise ValueError("Give a token or ask for a new player, but not both.")
    path = _folder(url) / (f"bot-{_file_name(bot_name)}" if bot_name else "token")
    kept = path.read_text().strip() if path.exists() else None
    with Client(url, api_key=api_key, retry_for=2) as client:
        if token:
            return client.as_player(token).identify(), token
        if kept and not is_new:
            return _identify_kept(client.as_player(kept), path), kept
        player = client.sign_in(name=bot_name, bot=bool(bot_name))
    if kept:
        _write(path.with_name(f"{path.name}-former-{_file_name(kept)}"), kept)
    _write(path, str(player.token))
    return player.identify(), str(player.token)


def has_player(url: str) -> bool:
    return (_folder(url) / "token").exists()


def _identify_kept(player: Client, path: Path) -> str:
    """A refused token stays where it is: the service may have lost its data only for a while."""
    try:
        return player.identify()
    except Unauthorized as refusal:
        if refusal.code != "invalid_token":
            raise
        advice = (
            f"The service does not know the token in {path}. It may have ended, or the service may "
            "be running on other data. Try again later, or start afresh with --new-player."
        )
        raise Unauthorized(refusal.status, refusal.code, advice, None) from None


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
