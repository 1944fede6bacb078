"""The settings of an app's webhooks."""

import base64
import re

import msgspec

from . import setting_types as types


class Receiver(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Where an app's webhooks go."""

    url: str
    secret: str

    def __post_init__(self) -> None:
        if not types.is_web_url(self.url):
            raise ValueError("`url` must begin with http:// or https://, and contain no #")
        encoded = self.secret.removeprefix("whsec_")
        if not re.fullmatch("[A-Za-z0-9+/]+=*", encoded) or not base64.b64decode(f"{encoded}=="):
            raise ValueError("`secret` must be whsec_ and then base64")
