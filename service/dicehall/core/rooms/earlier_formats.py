"""Converting a room that was stored in an earlier format.

Formats 1 and 2 kept each player's latest receipts in a field of their own, and format 1 had no
listing. A room of format 3 needs only its new number.
"""

import random

from msgspec.structs import replace

from dicehall.storage.client import RedisClient, Script
from dicehall.storage.formats import FORMAT
from dicehall.storage.replies import as_dict

from . import formats, keys
from .formats import Listing
from .idempotency import receipts_in
from .packs import checkpoint_in

_CONVERT = Script(__name__, "convert_room")


async def convert(redis: RedisClient, room_id: str) -> None:
    """It does nothing if the room changes meanwhile, so read the room again afterwards."""
    key = keys.room(room_id).state
    reply = await redis.ask("HGETALL", key)
    stored = {field.decode(): value for field, value in as_dict(reply).items()}
    if int(stored.get("format", FORMAT)) >= FORMAT:
        return
    if int(stored["format"]) == 3:
        await redis.run(_CONVERT, [key], stored["revision"], "[]", "format", FORMAT)
        return
    record = formats.decode_record(stored["format"], stored["record"])
    dropped = checkpoint_in(*map(stored.get, keys.round_fields(record.first_kept_round - 1)))
    old_fields = [field for field in stored if field.startswith("receipts:")]
    receipts = [
        (attempt.by(field.removeprefix("receipts:")), version)
        for field in old_fields
        for attempt, version in receipts_in(stored[field])
    ]
    receipts.sort(key=lambda each: each[1])
    fields: dict[str, str | bytes] = {
        "format": str(FORMAT),
        "revision": random.randbytes(4).hex(),
        "record": formats.encode(
            replace(record, dropped_through=dropped.version if dropped else 0)
        ),
        "listing": formats.encode(Listing.of(record.room)),
        "account": stored.get("account", b"[]"),
        "receipts": b"".join(attempt.receipt(version) for attempt, version in receipts),
    }
    deleted = formats.encode([*old_fields, "packable"])
    pairs = (part for pair in fields.items() for part in pair)
    await redis.run(_CONVERT, [key], stored["revision"], deleted, *pairs)
