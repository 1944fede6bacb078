"""Reading the names that people type."""

import unicodedata
from collections.abc import Collection
from typing import TypeVar

from .errors import Malformed

MAX_NAME_LENGTH = 40

_Name = TypeVar("_Name", bound=str)
_SEPARATORS = str.maketrans("", "", " -_")
# Hangul fillers and the empty Braille cell, which people paste to get a blank name.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_LAYOUT = str.maketrans("\u2028\u2029", "  ", _DIRECTION_MARKS)


def match_name(typed: str, valid: Collection[_Name], kind: str) -> _Name:
    """The valid name that `typed` stands for, whatever its letter case and separators."""
    for name in valid:
        if name == typed:
            return name
    for name in valid:
        if plain_name(name) == plain_name(typed):
            return name
    raise Malformed(f"unknown_{kind}", f"Unknown {kind}. Use one of: {', '.join(valid)}.")


def check_person_name(name: str | None, field: str = "name") -> str | None:
    return check_text(name, field, MAX_NAME_LENGTH)


def check_text(text: str | None, field: str, longest: int) -> str | None:
    """One line of text as it is kept, or None if there is nothing in it to see."""
    if text is None:
        return None
    if not text.isprintable() and any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        raise Malformed("invalid_name", f"`{field}` must not contain control characters.")
    text = tidy_name(text)
    if len(text) > longest:
        raise Malformed(
            "invalid_name", f"`{field}` must have at most {longest} characters, not {len(text)}."
        )
    return None if all(map(_is_invisible, text)) else text


def tidy_name(name: str) -> str:
    """Without outer spaces, or anything that would reorder or break the text around it."""
    return name.translate(_LAYOUT).strip()


def _is_invisible(character: str) -> bool:
    is_space_or_mark = unicodedata.category(character) in ("Zs", "Zl", "Zp", "Cf", "Mn")
    return is_space_or_mark or character in _BLANK_LETTERS


def plain_name(name: str) -> str:
    """Names that are equal in this form stand for the same thing."""
    return name.translate(_SEPARATORS).casefold()
