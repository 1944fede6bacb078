"""The dice schemes: every throw follows from a secret that was committed to before play."""

import hashlib
import hmac
import re
from collections.abc import Sequence

from .dice import Dice
from .errors import Malformed

OWN_DICE, SAME_DICE = SCHEMES = 1, 2
"""In the second, all the rooms of a tournament share a secret and their throws."""
SECRET_BYTES = 32
SEED_PATTERN = "[A-Za-z0-9_-]{0,64}"

# 252 is the largest multiple of 6 that a byte can hold; the four bytes above would favour 1 to 4.
_BIASED_BYTES = bytes(range(252, 256))
_FACE_OF_BYTE = bytes(byte % 6 + 1 for byte in range(256))


def commitment_to(secret: bytes) -> str:
    if len(secret) != SECRET_BYTES:
        raise ValueError(f"A secret has {SECRET_BYTES} bytes, not {len(secret)}.")
    return hashlib.sha256(secret).hexdigest()


def derive_faces(
    secret: bytes,
    *,
    room_id: str,
    round: int,
    seeds: Sequence[str],
    seat: int,
    turn: int,
    roll: int,
    dice: int,
) -> Dice:
    """The face that each position gets in this roll, unless it is held."""
    mix = hashlib.sha256("\n".join(seeds).encode()).hexdigest()
    return _faces(secret, f"{room_id}:{round}:{mix}:{seat}:{turn}:{roll}", dice)


def same_faces(
    secret: bytes, *, tournament_id: str, round: int, turn: int, roll: int, dice: int
) -> Dice:
    return _faces(secret, f"{tournament_id}:{round}:{turn}:{roll}", dice)


def _faces(secret: bytes, throw: str, count: int) -> Dice:
    faces, block = b"", 0
    while len(faces) < count:
        message = f"{throw}:{block}".encode()
        faces += hmac.digest(secret, message, "sha256").translate(_FACE_OF_BYTE, _BIASED_BYTES)
        block += 1
    return tuple(faces[:count])


def check_seed(seed: str | None) -> str | None:
    if seed is not None and not re.fullmatch(SEED_PATTERN, seed):
        raise Malformed("invalid_seed", "`seed` has up to 64 characters from A-Z, a-z, 0-9, _, -.")
    return seed
