"""Reading settings that are more than a number or a word."""

import json
from collections.abc import Callable
from ipaddress import ip_network
from typing import Annotated, Any
from urllib.parse import urlsplit

import click
import msgspec

Positive = Annotated[int, msgspec.Meta(ge=1)]
Word = Annotated[str, msgspec.Meta(pattern=r"^[\w.-]{1,64}\Z")]

# A longer one may be a secret key, which must stay out of the logs.
_LONGEST_NAME_SHOWN = 20


class _Parsed(click.ParamType[Any]):
    def __init__(self, name: str, parse: Callable[[str], Any]) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not isinstance(value, str):
            return value
        try:
            return self._parse(value.removeprefix("\N{BYTE ORDER MARK}").strip())
        except ValueError as error:
            self.fail(str(error), param, ctx)


class JsonPairs(_Parsed):
    def __init__(self, value_type: Any, key_type: Any = str) -> None:
        super().__init__("json", self._pairs)
        self._shape = dict[key_type, value_type]

    def _pairs(self, text: str) -> tuple[tuple[str, Any], ...]:
        try:
            read = json.loads(text or "{}", object_pairs_hook=_each_once)
        except json.JSONDecodeError as error:
            raise ValueError(f"It is not JSON. {error}.") from None
        return tuple(msgspec.convert(read, self._shape).items())


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for typed, value in pairs:
        # A header loses its outer spaces, so a key that had any could never be sent.
        if (name := typed.strip()) in found:
            shown = name if len(name) <= _LONGEST_NAME_SHOWN else f"{name[:8]}..."
            raise ValueError(f'"{shown}" is there twice. Keep one of them.')
        found[name] = value
    return found


def _items(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _origin(text: str) -> str:
    return text if text == "*" else _web_url(text).rstrip("/")


def is_web_url(text: str) -> bool:
    parts = urlsplit(text)
    return parts.scheme in ("http", "https") and bool(parts.hostname) and "#" not in text


def _web_url(text: str) -> str:
    if not is_web_url(text):
        raise ValueError(f"{text!r} must begin with http:// or https://, and contain no #.")
    return text


WEB_URL = _Parsed("url", lambda text: text and _web_url(text))
ORIGINS = _Parsed("origins", lambda text: tuple(map(_origin, _items(text))))
NETWORKS = _Parsed("networks", lambda text: tuple(str(ip_network(each)) for each in _items(text)))
