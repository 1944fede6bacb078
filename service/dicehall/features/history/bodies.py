"""A game as it is stored. Its *body* is its events, compressed, and names nobody.

Each id or name in an event is kept apart as a *mention*, so that erasing rewrites no body.
"""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from dicehall.common import clock
from dicehall_engine.events import Event, Finished, Started
from dicehall_engine.room import Fairness
from dicehall_engine.rules.seating import seat_name
from dicehall_engine.variants import definition_of
from dicehall_engine.variants.definition import Rules

from .games import Game, GameRecord

OF_THE_ROOM = 0
"""The version of the mention that holds the room's metadata, which is its maker's."""

_STAND_IN = "erased-player"


class Mention(NamedTuple):
    version: int
    field: str
    player_id: str
    text: str


class StoredGame(msgspec.Struct):
    game: Game
    body: bytes
    mentions: list[Mention]
    hints: bool = False
    round_digest: bytes | None = None

    @property
    def named(self) -> set[str]:
        seated = {seat.player_id for seat in self.game.seats if seat.player_id}
        return seated | {mention.player_id for mention in self.mentions}


class _Body(msgspec.Struct):
    scheme: int
    first_version: int
    events: list[dict[str, Any]]
    """Without `version` and `round`. `at` is the milliseconds since the event before."""
    rules: Rules | UnsetType = UNSET
    """Unless its variant is built in."""


def pack(game: Game, scheme: int, events: Sequence[Event], rules: Rules | UnsetType) -> StoredGame:
    body, mentions, last_ms = _Body(scheme, events[0].version, [], rules), [], 0
    for event in events:
        fields, at_ms = msgspec.to_builtins(event), clock.to_ms(event.at)
        for field, player, anonymous in _personal_fields(game, fields):
            mentions.append(Mention(event.version, field, player, fields[field]))
            fields[field] = anonymous
        del fields["version"], fields["round"]
        fields["at"], last_ms = at_ms - last_ms, at_ms
        body.events.append(fields)
    return StoredGame(game, zlib.compress(msgspec.json.encode(body)), mentions)


def unpack(stored: StoredGame) -> GameRecord:
    body = msgspec.json.decode(zlib.decompress(stored.body), type=_Body)
    for mention in stored.mentions:
        if mention.version != OF_THE_ROOM:
            body.events[mention.version - body.first_version][mention.field] = mention.text
    events = msgspec.convert(list(_stamped(body, stored.game.round)), list[Event])
    started, finished = events[0], events[-1]
    assert isinstance(started, Started) and isinstance(finished, Finished)
    fairness = Fairness(
        body.scheme,
        started.commitment,
        started.seeds,
        finished.secret or None,
        finished.next_commitment,
    )
    rules = definition_of(stored.game.variant.resolve(body.rules))
    return GameRecord(**asdict(stored.game), events=events, fairness=fairness, rules=rules)


def _stamped(body: _Body, round: int) -> Iterator[dict[str, Any]]:
    at_ms = 0
    for version, fields in enumerate(body.events, body.first_version):
        at_ms += fields["at"]
        yield fields | {"version": version, "round": round, "at": clock.from_ms(at_ms)}


def _personal_fields(game: Game, event: dict[str, Any]) -> Iterator[tuple[str, str, str | None]]:
    """Each with whose it is, and what stands there once they are erased."""
    for field in ("player_id", "host_player_id"):
        if event.get(field):
            yield field, event[field], _STAND_IN
    if event.get("name") and (player := game.seats[event["seat"]].player_id):
        yield "name", player, seat_name(None, "player", event["seat"])
