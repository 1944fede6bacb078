"""A variant's skills and leaderboards share a slot, so that a round changes them all at once."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

import msgspec

from dicehall.common import clock
from dicehall.core.players.store import LONGER_LIFETIME_MS
from dicehall.storage.client import RedisClient, Script
from dicehall.storage.pipeline import Argument

from .skill import POINTS_PER_UNIT, PROVISIONAL_ROUNDS, Skill

Board = Literal["people", "bots"]

_RATE = Script(__name__, "rate_round")
_RELIST = Script(__name__, "relist")
_READ_SKILLS = Script(__name__, "read_skills")
_READ_BOARD = Script(__name__, "read_board")

# Four seats, 24 turns each, and three days a turn.
_LONGEST_ROUND_MS = 4 * 24 * 3 * clock.DAY_MS

_decode = msgspec.json.Decoder(Skill).decode


class Update(NamedTuple):
    player: str
    board: Board
    before: Skill | None
    after: Skill


class RatingChange(NamedTuple):
    before: int
    after: int


class SortKey(msgspec.Struct, frozen=True):
    """Where a player stood on a board. It stays good as a cursor, whoever moves."""

    score: str
    player: str

    def __str__(self) -> str:
        return f"{self.score}_{self.player}"


class BoardPage(NamedTuple):
    skipped: int
    rated_higher: int
    """How many of those skipped have a higher rating than the first here."""
    rows: list[tuple[SortKey, Skill | None]]


class RatingStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def skill(self, variant: str, player: str) -> Skill | None:
        stored = await self._redis.ask("GET", _skill_key(variant, player))
        return _decode(stored) if stored else None

    async def skills(self, variant: str, players: Sequence[str]) -> dict[str, Skill]:
        """Of those who have one."""
        stored = await self._redis.run(_READ_SKILLS, [_skill_key(variant, id) for id in players])
        return {id: _decode(each) for id, each in zip(players, stored, strict=True) if each}

    async def note_opening(self, variant: str, room_id: str, skills: list[Skill | None]) -> None:
        """Each seat's skill as a round begins. It names nobody, and so may outlast an erasure."""
        key = _opening_key(variant, room_id)
        await self._redis.ask(
            "SET", key, msgspec.json.encode(skills), "NX", "PX", _LONGEST_ROUND_MS
        )

    async def opening(self, variant: str, room_id: str) -> list[Skill | None]:
        key = _opening_key(variant, room_id)
        return msgspec.json.decode(
            await self._redis.ask("GET", key) or b"[]", type=list[Skill | None]
        )

    async def forget_opening(self, variant: str, room_id: str) -> None:
        await self._redis.ask("DEL", _opening_key(variant, room_id))

    async def rate(
        self, variant: str, room_id: str, updates: Sequence[Update], remember_ms: int
    ) -> bool:
        """Once for each room. False if a skill is no longer as it was before."""
        keys = [_mark_key(variant, room_id)]
        arguments: list[Argument] = [remember_ms, LONGER_LIFETIME_MS]
        for player, board, before, after in updates:
            keys += [_skill_key(variant, player), _board_key(variant, board)]
            arguments += [player, before.rounds if before else 0]
            arguments += [msgspec.json.encode(after), "" if after.is_provisional else str(after.mu)]
        changes = [((each.before or Skill()).rating, each.after.rating) for each in updates]
        arguments.append(msgspec.json.encode(changes))
        return bool(await self._redis.run(_RATE, keys, *arguments, durable=True))

    async def changes(self, variant: str, room_id: str) -> list[RatingChange]:
        mark = await self._redis.ask("GET", _mark_key(variant, room_id))
        # An earlier format's mark is only a 1.
        return [] if mark in (None, b"1") else msgspec.json.decode(mark, type=list[RatingChange])

    async def shorten_mark(self, variant: str, room_id: str, remember_ms: int) -> None:
        await self._redis.ask("PEXPIRE", _mark_key(variant, room_id), remember_ms)

    async def board(
        self, variant: str, board: Board, limit: int, after: SortKey | None, around: str | None
    ) -> BoardPage | None:
        """Up to one more than the limit. None if the player to be `around` is not on it."""
        start = {"after": after} if after else {"around": around} if around else {}
        page = {
            "limit": limit,
            "skills": _skill_key(variant, ""),
            "points_per_unit": POINTS_PER_UNIT,
        }
        keys = [_board_key(variant, board)]
        reply = await self._redis.run(_READ_BOARD, keys, msgspec.json.encode(page | start))
        if reply is None:
            return None
        rows = [
            (SortKey(score.decode(), player.decode()), skill and _decode(skill))
            for player, score, skill in reply[2:]
        ]
        return BoardPage(reply[0], reply[1], rows)

    async def renew(self, variant: str, player: str) -> None:
        boards = [_board_key(variant, board) for board in get_args(Board)]
        for key in (_skill_key(variant, player), *boards):
            await self._redis.ask("PEXPIRE", key, LONGER_LIFETIME_MS)

    async def relist(self, variant: str, board: Board, player: str) -> None:
        keys = _skill_key(variant, player), _board_key(variant, board)
        await self._redis.run(_RELIST, keys, player, PROVISIONAL_ROUNDS, LONGER_LIFETIME_MS)

    async def unlist(self, variant: str, player: str) -> None:
        for key in (_board_key(variant, board) for board in get_args(Board)):
            await self._redis.ask("ZREM", key, player)

    async def remove(self, variant: str, player: str) -> None:
        await self.unlist(variant, player)
        await self._redis.ask("DEL", _skill_key(variant, player), durable=True)


def _prefix(variant: str) -> str:
    return f"dicehall:{{ratings-{variant}}}"


def _skill_key(variant: str, player: str) -> str:
    return f"{_prefix(variant)}:skill:{player}"


def _mark_key(variant: str, room_id: str) -> str:
    """It says that a room's round has been rated, and what that changed."""
    return f"{_prefix(variant)}:rated:{room_id}"


def _opening_key(variant: str, room_id: str) -> str:
    return f"{_prefix(variant)}:opening:{room_id}"


def _board_key(variant: str, board: Board) -> str:
    return f"{_prefix(variant)}:board:{board}"
