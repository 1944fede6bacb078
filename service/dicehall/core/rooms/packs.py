"""A finished round as one compressed value: its checkpoint, and then its lines of the log."""

import zlib
from typing import NamedTuple

from dicehall_engine.room import Room

from .formats import decode_checkpoint

# Text that every round has, which zlib then need not store. It is part of the format: never edit.
_COMMON_TEXT = (
    b'{"type":"created","room_id":"","host_player_id":"","scheme":1}{"type":"joined","seed":null}'
    b'{"type":"rematch_voted","seats":[0],"agree":true}{"type":"started","commitment":"'
    b'{"type":"stood","hand":"two_pair","rolls":3,"strength":{"type":"held"{"type":"finished"'
    b'{"id":"","version":1,"updated_at":"","mode":"online","variant":{"id":"yahtzee","version":1,'
    b'"options":{"first_seat":"rotate"}},"host_player_id":"","seats":[{"kind":"player",'
    b'"player_id":"","name":"Player 1","difficulty":null,"wins":0,"resigned":false,'
    b'"wants_rematch":null,"left":false,"timeouts_in_a_row":0,"next_seed":""},{"kind":"computer"}],'
    b'"fairness":{"scheme":1,"commitment":"","seeds":["",""],"secret":"","next_commitment":""},'
    b'"auto_start":true,"hints":false,"turn_seconds":null,"computer_delay_ms":600,'
    b'"status":"finished","round":1,"draws":0,"turn":null,"sheets":[{"boxes":{"ones":0,"twos":0,'
    b'"threes":0,"fours":0,"fives":0,"sixes":0,"one_pair":0,"two_pairs":0,"three_of_a_kind":0,'
    b'"four_of_a_kind":0,"full_house":0,"small_straight":0,"large_straight":0,"yahtzee":0,'
    b'"yatzy":0,"chance":0},"upper_total":0,"upper_bonus":0,"extra_bonus":0,"total":0}],'
    b'"hands":null,"result":{"winner":0,"places":[1,2],"totals":[],"reason":"completed"},'
    b'"started_version":3,"ever_joined":true,"removals":0,"pace":"live","matched":false}'
    b' {"type":"scored","version":1,"round":1,"at":"Z","seat":0,"turn":1,"category":"chance",'
    b'"points":0,"bonus":0}\n {"type":"rolled","version":1,"round":1,"at":"000Z","seat":1,'
    b'"turn":1,"roll":1,"held":[],"dice":[1,2,3,4,5]}\n'
)


class Pack(NamedTuple):
    checkpoint: bytes
    lines: list[bytes]

    @property
    def room(self) -> Room:
        return decode_checkpoint(self.checkpoint)

    def encode(self) -> bytes:
        compressor = zlib.compressobj(zdict=_COMMON_TEXT)
        return compressor.compress(b"\n".join([self.checkpoint, *self.lines])) + compressor.flush()

    @classmethod
    def decode(cls, packed: bytes) -> "Pack":
        checkpoint, *lines = zlib.decompressobj(zdict=_COMMON_TEXT).decompress(packed).split(b"\n")
        return cls(checkpoint, lines)


def checkpoint_in(plain: bytes | None, packed: bytes | None) -> Room | None:
    """From a round's two fields, of which a room has at most one."""
    if plain:
        return decode_checkpoint(plain)
    return Pack.decode(packed).room if packed else None
