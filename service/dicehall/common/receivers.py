"""The settings of an app's webhooks."""

import base64
import re
from typing import Literal, get_args

import msgspec

from dicehall_engine.room import Mode, Pace

from . import setting_types as types

_SHORTEST_SECRET_BYTES = 24


NewsType = Literal[
    "invited",
    "turn",
    "finished",
    "rematch",
    "declined",
    "closed",
    "deadline_near",
    "timed_out",
    "tournament",
    "notice",
]


class Interests(msgspec.Struct, frozen=True, kw_only=True):
    """Which webhooks an app wants."""

    events: frozenset[NewsType] = frozenset({"invited", "turn", "finished", "rematch"})
    modes: frozenset[Mode] = frozenset({"online"})
    paces: frozenset[Pace] = frozenset(get_args(Pace))


class Receiver(Interests, frozen=True, forbid_unknown_fields=True):
    """Where an app's webhooks go."""

    url: str
    secret: str | tuple[str, ...]
    """Several sign side by side, while a receiver changes from one to another."""

    def __post_init__(self) -> None:
        if not types.is_web_url(self.url):
            raise ValueError("`url` must begin with http:// or https://, and contain no #")
        if not self.secrets:
            raise ValueError("`secret` must not be an empty list")
        for secret in self.secrets:
            _check_secret(secret)

    @property
    def secrets(self) -> tuple[str, ...]:
        return (self.secret,) if isinstance(self.secret, str) else self.secret


def _check_secret(secret: str) -> None:
    encoded = secret.removeprefix("whsec_").rstrip("=")
    if not re.fullmatch("[A-Za-z0-9+/]+", encoded) or len(encoded) % 4 == 1:
        raise ValueError("`secret` must be whsec_ and then base64")
    if len(base64.b64decode(f"{encoded}==")) < _SHORTEST_SECRET_BYTES:
        raise ValueError(
            f"`secret` must hold at least {_SHORTEST_SECRET_BYTES} bytes. "
            "Make one with: echo whsec_$(openssl rand -base64 32)"
        )
