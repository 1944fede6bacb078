"""What is kept between runs: a token for each service, and the commitments noted in each room."""

import hashlib
import json
import os
from pathlib import Path

import click


def saved_token(url: str) -> str | None:
    path = _folder(url) / "token"
    return path.read_text() if path.exists() else None


def save_token(url: str, token: str) -> None:
    _write(_folder(url) / "token", token)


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
    return Path(home) / _file_name(url)


def _file_name(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_text(text)
    draft.replace(path)
