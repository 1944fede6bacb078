"""Checking a round's dice (scheme 1), with no code from the service."""

import hashlib
import hmac
from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import Any

from ._errors import VerificationFailed
from .models import RoundRecord


class Verified(int):
    """The number of rolls that were checked.

    Unless `commitment_was_noted`, the check shows only that the record agrees with itself.
    """

    commitment_was_noted: bool = False


def verify_round(
    record: RoundRecord | Mapping[str, Any],
    commitment: str | None = None,
    seeds: Mapping[int, str] | None = None,
) -> Verified:
    """Check every roll of a finished round, and give their number; or raise `VerificationFailed`.

    `commitment` is the one noted before play, and `seeds` are the ones sent, by seat. Without a
    commitment, this shows only that the record agrees with itself.
    """
    data = record.to_dict() if isinstance(record, RoundRecord) else record
    try:
        if data.get("test_dice"):
            raise VerificationFailed("This round had dice for tests, so it cannot be checked.")
        secret = _checked_secret(data["fairness"], commitment, seeds or {})
        rolls = Verified(_checked_rolls(data, secret))
    except (KeyError, IndexError, TypeError, ValueError, AttributeError) as error:
        raise VerificationFailed(
            f"This is not the record of a finished round: {error!r}."
        ) from None
    rolls.commitment_was_noted = commitment is not None
    return rolls


def _checked_secret(
    fairness: Mapping[str, Any], commitment: str | None, seeds: Mapping[int, str]
) -> bytes:
    if (scheme := _whole(fairness, "scheme")) != 1:
        raise VerificationFailed(f"Dice scheme {scheme} needs a later client.")
    secret = bytes.fromhex(fairness["secret"])
    actual = hashlib.sha256(secret).hexdigest()
    if actual != fairness["commitment"]:
        raise VerificationFailed("The secret does not match the record's commitment.")
    if commitment is not None and actual != commitment.strip().lower():
        raise VerificationFailed("The secret does not match the commitment noted before play.")
    for seat, seed in seeds.items():
        if fairness["seeds"][seat] != seed:
            raise VerificationFailed(f"The seed of seat {seat} is not the one that was sent.")
    return secret


def _checked_rolls(record: Mapping[str, Any], secret: bytes) -> int:
    events = record["events"]
    if (events[0]["type"], events[-1]["type"]) != ("started", "finished"):
        raise VerificationFailed("The record does not run from the round's start to its end.")
    mix = hashlib.sha256("\n".join(record["fairness"]["seeds"]).encode()).hexdigest()
    of = f"{record['room_id']}:{_whole(record, 'round')}:{mix}"
    latest: dict[int, Mapping[str, Any]] = {}
    for version, event in enumerate(events, _whole(events[0], "version")):
        if event["version"] != version:
            raise VerificationFailed(f"Event {version} is missing or out of place.")
        if event["type"] == "rolled":
            before = latest.get(event["seat"], {"turn": 0, "roll": 0})
            _check_roll(event, before, secret, of)
            latest[event["seat"]] = event
        elif event["type"] == "stood":
            seat = event["seat"]
            if event["dice"] != latest.get(seat, {}).get("dice"):
                raise VerificationFailed(f"Seat {seat} stood on dice that it had not rolled.")
    return sum(event["type"] == "rolled" for event in events)


def _check_roll(roll: Mapping[str, Any], before: Mapping[str, Any], secret: bytes, of: str) -> None:
    seat, turn, number, version = (_whole(roll, n) for n in ("seat", "turn", "roll", "version"))
    name, held = f"Roll {number} of turn {turn} by seat {seat} (event {version})", roll["held"]
    # A service that could skip a number could choose among throws.
    continues = (turn, number) == (before["turn"], before["roll"] + 1)
    opens = (turn, number) == (before["turn"] + 1, 1) and not held
    if not continues and not opens:
        raise VerificationFailed(f"{name} is out of order.")
    faces = islice(_faces(secret, f"{of}:{seat}:{turn}:{number}"), 5)
    expected = [before["dice"][n] if n in held else face for n, face in enumerate(faces)]
    if roll["dice"] != expected:
        raise VerificationFailed(f"{name} shows {roll['dice']}, but should show {expected}.")


def _whole(fields: Mapping[str, Any], name: str) -> int:
    """Numbers go into the dice as text, so 1, 1.0 and true must not give a choice of throws."""
    value = fields[name]
    if type(value) not in (int, float) or value % 1:
        raise VerificationFailed(f"`{name}` must be a whole number, not {value!r}.")
    return int(value)


def _faces(secret: bytes, message: str) -> Iterator[int]:
    for block in count():
        for byte in hmac.digest(secret, f"{message}:{block}".encode(), "sha256"):
            if byte < 252:
                yield byte % 6 + 1
