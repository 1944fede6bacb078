"""A record as a whole: its secret, its events from start to end, and its result."""

import hashlib
import hmac
import json
import re
from collections.abc import Mapping
from itertools import count, islice

from .._errors import VerificationFailed
from ..models import GameRecord, RoundRecord
from .checks import Fields, insist, insist_on, whole
from .replay import Replay
from .variants import is_built_in

_NO_RECORD = LookupError, TypeError, ValueError, AttributeError, ZeroDivisionError, RecursionError


class Verified(int):
    """The number of rolls that were checked.

    Unless `commitment_was_noted`, the check shows only that the record agrees with itself.
    With `rules_from_record`, the variant is not built in, and was scored by the record's `rules`.
    """

    commitment_was_noted: bool = False
    rules_from_record: bool = False


def verify_round(
    record: RoundRecord | GameRecord | Fields,
    commitment: str | None = None,
    seeds: Mapping[int, str] | None = None,
) -> Verified:
    """Check a finished round or a game, and count its rolls; or raise `VerificationFailed`.

    The rolls must follow from the commitment, and the scores and the result from the rolls.
    `commitment` is the one noted before play, and `seeds` are the ones sent, by seat. Without a
    commitment, this shows only that the record agrees with itself.
    """
    try:
        fields = record.to_dict() if isinstance(record, RoundRecord | GameRecord) else dict(record)
        data = json.loads(json.dumps(fields), parse_float=_number)
        insist(not data.get("test_dice"), "This round had dice for tests, so it cannot be checked.")
        secret = _checked_secret(data["fairness"], commitment, seeds or {})
        rolls = Verified(_checked_rolls(data, secret))
    except _NO_RECORD as error:
        raise VerificationFailed(
            f"This is not the record of a finished round: {error!r}."
        ) from None
    rolls.commitment_was_noted = commitment is not None
    rolls.rules_from_record = not is_built_in(data["variant"]["id"])
    return rolls


def _number(text: str) -> int | float:
    """Some programs save every number as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _checked_secret(fairness: Fields, commitment: str | None, seeds: Mapping[int, str]) -> bytes:
    scheme = whole(fairness, "scheme")
    insist(scheme in (1, 2), f"Dice scheme {scheme} needs a later client.")
    insist(
        scheme == 1 or fairness["secret"],
        "Only its game shows the secret, once the tournament has ended.",
    )
    insist(re.fullmatch("[0-9a-f]{64}", fairness["secret"]), "The secret is not 32 bytes in hex.")
    secret = bytes.fromhex(fairness["secret"])
    actual = hashlib.sha256(secret).hexdigest()
    insist(actual == fairness["commitment"], "The secret does not match the record's commitment.")
    insist(
        commitment is None or actual == commitment.strip().lower(),
        "The secret does not match the commitment noted before play.",
    )
    for seat, seed in seeds.items():
        insist(
            fairness["seeds"][seat] == seed,
            f"The seed of seat {seat} is not the one that was sent.",
        )
    return secret


def _checked_rolls(record: Fields, secret: bytes) -> int:
    events, fairness, number = record["events"], record["fairness"], whole(record, "round")
    first, last, seeds = events[0], events[-1], fairness["seeds"]
    insist(
        (first["type"], last["type"]) == ("started", "finished"),
        "The record does not run from the round's start to its end.",
    )
    insist(len(seeds) == len(record["seats"]), "The record does not have one seed for each seat.")
    for version, event in enumerate(events, whole(first, "version")):
        insist(event["version"] == version, f"Event {version} is missing or out of place.")
        insist_on(event, round=number)
    insist_on(first, commitment=fairness["commitment"], seeds=seeds)
    insist_on(last, secret=fairness["secret"], next_commitment=fairness["next_commitment"])

    replay = Replay(record, lambda roll, dice: _throw(secret, _message(record, roll), dice))
    insist_on(first, seat=replay.seat_on_turn)
    for event in events[1:-1]:
        replay.take(event)
    due = replay.result_at(last)
    insist_on(last["result"], f"The result in event {last['version']}", **due)
    insist_on(record["result"], "The record's result", **due)
    return sum(event["type"] == "rolled" for event in events)


def _message(record: Fields, roll: str) -> str:
    """For `seat:turn:roll`."""
    if record["fairness"]["scheme"] == 2:
        tournament = record["tournament"]
        insist(len(record["seats"]) == 1, "A game on the same dice has one seat.")
        return f"{tournament['id']}:{whole(tournament, 'round')}:{roll.partition(':')[2]}"
    mix = hashlib.sha256("\n".join(record["fairness"]["seeds"]).encode()).hexdigest()
    return f"{record['room_id']}:{whole(record, 'round')}:{mix}:{roll}"


def _throw(secret: bytes, message: str, dice: int) -> list[int]:
    blocks = (hmac.digest(secret, f"{message}:{block}".encode(), "sha256") for block in count())
    return list(islice((byte % 6 + 1 for block in blocks for byte in block if byte < 252), dice))
