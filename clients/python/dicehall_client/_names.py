"""What to call each seat."""

import unicodedata

from . import models


def seat_names(room: models.Room) -> list[str]:
    """Names that look alike get their seat's number, as in "Sam (2)"."""
    names = [seat.name or f"Seat {number}" for number, seat in enumerate(room.seats, start=1)]
    numbered = [f"{name} ({number})" for number, name in enumerate(names, start=1)]
    told_apart = [numbered[n] if _is_shared(name, names) else name for n, name in enumerate(names)]
    # Someone may have taken the name "Sam (2)".
    return numbered if any(_is_shared(name, told_apart) for name in told_apart) else told_apart


def printable(name: str) -> str:
    """Without anything that a terminal would act on, whichever service sent it."""
    return "".join(each for each in name if unicodedata.category(each) != "Cc")


def _is_shared(name: str, names: list[str]) -> bool:
    return [_looks(each) for each in names].count(_looks(name)) > 1


def _looks(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).lower()
    return "".join(each for each in plain if unicodedata.category(each)[0] not in "CZ")
