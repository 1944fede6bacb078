"""Reading the fields of one object in someone's rules, and saying what would be right."""

from collections.abc import Mapping, Sequence
from typing import NoReturn, TypeVar

import msgspec
from msgspec import Struct

from ..errors import Malformed
from ..names import check_text, match_name

_Value = TypeVar("_Value")
_Word = TypeVar("_Word", bound=str)
_LONGEST_QUOTED = 40


class Fields:
    """Each reader gives None for a field that is left out. Null and `[]` count as left out."""

    def __init__(self, given: object, shape: type[Struct], place: str) -> None:
        self.place = place
        names = ", ".join(shape.__struct_fields__)
        if not isinstance(given, Mapping):
            self.refuse(f"expected an object, with fields from: {names}.")
        for name in given.keys() - shape.__struct_fields__:
            quoted = ascii(name)[1:-1][:_LONGEST_QUOTED] if isinstance(name, str) else name
            self.refuse(f"there is no field `{quoted}`. Use: {names}.")
        self.given = {name: value for name, value in given.items() if value not in (None, [])}

    def refuse(self, reason: str) -> NoReturn:
        raise Malformed("invalid_rules", f"In {self.place}, {reason}")

    def required(self, name: str, value: _Value | None) -> _Value:
        if value is None:
            self.refuse(f"`{name}` is required.")
        return value

    def number(self, name: str, allowed: range) -> int | None:
        right = f"a whole number from {allowed[0]} to {allowed[-1]}"
        number = self.of_type(name, int, right)
        if number is not None and number not in allowed:
            self.refuse(f"`{name}` must be {right}.")
        return number

    def numbers(self, name: str, allowed: range, most: int) -> list[int] | None:
        right = f"a list of up to {most} whole numbers, each from {allowed[0]} to {allowed[-1]}"
        numbers = self.of_type(name, list[int], right)
        if numbers and (len(numbers) > most or any(each not in allowed for each in numbers)):
            self.refuse(f"`{name}` must be {right}.")
        return numbers

    def flag(self, name: str) -> bool:
        return bool(self.of_type(name, bool, "true or false"))

    def word(self, name: str, allowed: Sequence[_Word]) -> _Word | None:
        right = f"one of: {', '.join(allowed)}"
        typed = self.of_type(name, str, right)
        try:
            return None if typed is None else match_name(typed, allowed, name)
        except Malformed:
            self.refuse(f"`{name}` must be {right}.")

    def text(self, name: str, longest: int) -> str | None:
        typed = self.of_type(name, str, "text")
        try:
            return check_text(typed, name, longest)
        except Malformed as refusal:
            self.refuse(refusal.detail)

    def of_type(self, name: str, kind: type[_Value], right: str) -> _Value | None:
        if name not in self.given:
            return None
        try:
            return msgspec.convert(self.given[name], kind, strict=False)
        except (msgspec.ValidationError, UnicodeError):
            self.refuse(f"`{name}` must be {right}.")
