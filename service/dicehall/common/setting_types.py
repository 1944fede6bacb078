"""Reading settings that are more than a number or a word."""

import ipaddress
from typing import Annotated, Any
from urllib.parse import urlsplit

import click
import msgspec

Positive = Annotated[int, msgspec.Meta(ge=1)]
Word = Annotated[str, msgspec.Meta(pattern=r"^[\w.-]{1,64}\Z")]


class _Parsed(click.ParamType[Any]):
    def parse(self, text: str) -> Any:
        raise NotImplementedError

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not isinstance(value, str):
            return value
        try:
            return self.parse(value.strip())
        except ValueError as error:
            self.fail(str(error), param, ctx)


class WebUrl(_Parsed):
    name = "url"

    def parse(self, text: str) -> str:
        return text and _web_url(text)


class Origins(_Parsed):
    name = "origins"

    def parse(self, text: str) -> tuple[str, ...]:
        return tuple(item if item == "*" else _web_url(item).rstrip("/") for item in _items(text))


class Networks(_Parsed):
    name = "networks"

    def parse(self, text: str) -> tuple[str, ...]:
        return tuple(str(ipaddress.ip_network(item)) for item in _items(text))


class JsonPairs(_Parsed):
    name = "json"

    def __init__(self, value_type: Any, key_type: Any = str) -> None:
        self._decoder = msgspec.json.Decoder(dict[key_type, value_type])

    def parse(self, text: str) -> tuple[tuple[str, Any], ...]:
        return tuple(self._decoder.decode(text or "{}").items())


def _items(text: str) -> list[str]:
    return text.replace(",", " ").split()


def is_web_url(text: str) -> bool:
    parts = urlsplit(text)
    return parts.scheme in ("http", "https") and bool(parts.hostname) and "#" not in text


def _web_url(text: str) -> str:
    if not is_web_url(text):
        raise ValueError(f"{text!r} must begin with http:// or https://, and contain no #.")
    return text
