"""The built-in games on a score sheet, each read from the file beside this one that has its id.

Released rules never change: a correction is a new version.
"""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct

from ..base import Option, Options, OptionValue, first_seat
from ..definition import Rules
from ..sheet import SheetVariant


class _Value(Struct, forbid_unknown_fields=True):
    value: OptionValue
    label: str
    changes: dict[str, Any] = {}


class _Option(Struct, forbid_unknown_fields=True):
    id: str
    label: str
    description: str
    values: list[_Value]
    """The first is the default."""
    since_version: int = 1

    def offered(self) -> Option:
        labels = {each.value: each.label for each in self.values}
        return Option(self.id, self.label, self.description, labels, self.values[0].value)


class _File(Struct, forbid_unknown_fields=True):
    rules: dict[str, Any]
    options: list[_Option] = []

    def under(self, variant: SheetVariant, options: Options) -> SheetVariant:
        rules = self.rules
        for option in self.options:
            for each in option.values:
                if each.value == options.get(option.id):
                    rules = _changed(rules, each.changes)
        identity = {"id": variant.id, "version": variant.version, "options": variant.options}
        return SheetVariant.of(msgspec.convert(rules, Rules), **identity)


def versions_of(id: str) -> Iterator[SheetVariant]:
    file = msgspec.convert(tomllib.loads((files(__name__) / f"{id}.toml").read_text()), _File)
    usual = SheetVariant.of(
        msgspec.convert(file.rules, Rules), id=id, version=1, options=(), with_options=file.under
    )
    for version in sorted({1, *(option.since_version for option in file.options)}):
        offered = (each.offered() for each in file.options if each.since_version <= version)
        yield replace(usual, version=version, options=(first_seat("fixed"), *offered))


def _changed(rules: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    return dict(rules) | {
        name: _changed(rules[name], value) if isinstance(value, dict) else value
        for name, value in changes.items()
    }
