import hashlib
import hmac
from collections import Counter

import pytest

from dicehall_engine import OpenSeat, PlayerSeat, decide
from dicehall_engine.commands import Join, Rematch, Resign, Roll, Start
from dicehall_engine.fairness import derive_faces
from tests.support.table import Table


def faces(secret=bytes(32), roll=1):
    return derive_faces(
        secret, room_id="r", round=1, seeds=["a", ""], seat=0, turn=1, roll=roll, dice=5
    )


def test_the_published_example():
    assert faces() == (3, 2, 5, 5, 6)


def test_a_block_with_too_few_usable_bytes_is_followed_by_the_next(monkeypatch):
    blocks = {b"0": bytes([252, 0, 255, 251] + [253] * 28), b"1": bytes([254, 7, 8, 9] + [0] * 28)}
    monkeypatch.setattr(hmac, "digest", lambda key, message, name: blocks[message[-1:]])
    assert faces() == (1, 6, 2, 3, 4)


def test_faces_are_evenly_spread():
    counts = Counter(face for roll in range(12_000) for face in faces(roll=roll))
    chi_squared = sum((count - 10_000) ** 2 / 10_000 for count in counts.values())
    assert len(counts) == 6
    assert chi_squared < 20.5  # The 99.9th percentile for five degrees of freedom.


def test_no_hold_shifts_the_other_dice():
    free, holding = Table.playing(), Table.playing()
    for table, held in ((free, []), (holding, [0, 1])):
        table.do(Roll("a"))
        table.do(Roll("a", held))
    assert free.room.turn.dice[2:] == holding.room.turn.dice[2:]


def test_seeds_serve_one_round_and_stay_until_the_next_starts():
    table = Table(seats=[PlayerSeat(), PlayerSeat(), OpenSeat()])
    table.do(Join("b", seed="guest"))
    table.do(Start("a", seed="host"))
    assert table.do(Join("b", seed="too-late")) == []
    table.play_out()
    table.do(Rematch("b", seed="again"))
    ended = table.room.fairness
    assert ended.seeds == ("host", "host", "guest")
    assert hashlib.sha256(bytes.fromhex(ended.secret)).hexdigest() == ended.commitment
    table.do(Rematch("a"))
    fairness = table.room.fairness
    assert (fairness.seeds, fairness.commitment) == (("", "", "again"), ended.next_commitment)
    assert (fairness.secret, fairness.next_commitment) == (None, None)


def test_the_engine_will_not_play_a_wrong_or_revealed_secret():
    table = Table.playing()
    with pytest.raises(ValueError, match="not the secret"):
        decide(table.room, Roll("a"), now=table.now, secret=bytes(32))
    with pytest.raises(ValueError, match="fresh secret"):
        decide(
            table.room, Resign("a"), now=table.now, secret=table.secret, fresh_secret=table.secret
        )
