"""Dice scheme 1, written from its description and from nothing in the service."""

import hashlib
import hmac


def check_dice(record, commitment):
    """How many rolls a finished round had, all of which must follow from the commitment."""
    secret = bytes.fromhex(record["fairness"]["secret"])
    assert hashlib.sha256(secret).hexdigest() == commitment
    mix = hashlib.sha256("\n".join(record["fairness"]["seeds"]).encode()).hexdigest()
    rolls, dice = [event for event in record["events"] if event["type"] == "rolled"], None
    for roll in rolls:
        parts = record["room_id"], record["round"], mix, roll["seat"], roll["turn"], roll["roll"], 0
        block = hmac.digest(secret, ":".join(map(str, parts)).encode(), "sha256")
        faces = [byte % 6 + 1 for byte in block if byte < 252]
        dice = [dice[n] if n in roll["held"] else faces[n] for n in range(5)]
        assert roll["dice"] == dice
    return len(rolls)
