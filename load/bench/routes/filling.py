"""What a hall holds apart from players and games, made through the engine and the stores."""

import asyncio
import contextlib
import random
import secrets
from collections.abc import Awaitable, Callable, Iterable, Sequence
from datetime import timedelta
from functools import partial
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, func, insert, select, text

from dicehall.app.features import Services
from dicehall.common import clock, ids
from dicehall.common.background import patiently
from dicehall.common.batches import batches
from dicehall.common.logs import configure_logs
from dicehall.common.settings import Settings
from dicehall.core.limits.quotas import Caller
from dicehall.core.notices.shapes import TournamentStartedNotice
from dicehall.core.notices.store import MOST_KEPT
from dicehall.core.players.store import Profile
from dicehall.core.rooms.orders import Order
from dicehall.core.variants.publications import MOST_PUBLISHED
from dicehall.features.history.tables import games
from dicehall.features.inbox.online_bots import OnlineBots
from dicehall.features.invitations.invitations import MOST_HELD
from dicehall.features.moderation.tables import actions
from dicehall.features.ratings.skill import Skill
from dicehall.features.ratings.store import RatingStore, Update
from dicehall.features.reports.tables import reports
from dicehall.features.tournaments import records, stages
from dicehall.features.tournaments.entries import FRESH
from dicehall.features.tournaments.tables import entrants, pairings, point_counts
from dicehall.features.tournaments.terms import CreateTournamentRequest, tournament_for
from dicehall.http.free_text import MOST_CHARACTERS
from dicehall_engine import OpenSeat, PlayerSeat, Resign, Roll, Score, create_room, legal_choices
from dicehall_engine.commands import Command, Rematch
from dicehall_engine.errors import Refusal
from dicehall_engine.variants import get_variant
from dicehall_engine.variants.definition import Rules

_Item = TypeVar("_Item")

LONGEST_RULES: dict[str, Any] = {
    "name": "🎲" * 40,
    "summary": "🎲" * 500,
    "dice": 6,
    "rolls": 5,
    "order": "forced",
    "boxes": [
        {"id": f"{number:032}", "label": "🎲" * 40, "description": "🎲" * 200}
        | {"faces": [1 + number % 6, 1 + number // 6], "points": 200}
        for number in range(24)
    ],
}

_AT_ONCE = 100
_LONGEST_TEXT = "x" * MOST_CHARACTERS
_CALLER = Caller("the benchmark")


async def call(
    redis_url: str, database_url: str, work: Callable[..., Awaitable[_Item]], *arguments: object
) -> _Item:
    """Call one of the functions below, with services on these stores."""
    configure_logs("error")
    services = Services(
        Settings(
            redis_url=redis_url, database_url=database_url, wait_for_replicas=0, rate_limit=False
        )
    )
    try:
        await services.core.redis.refresh()
        return await work(services, *arguments)
    finally:
        await services.core.close()


async def ratings(services: Services, players: Sequence[str]) -> None:
    async def rate(player: str) -> None:
        update = Update(player, "people", None, Skill(random.gauss(25, 2), 1, 10, 5))
        await RatingStore(services.core.redis).rate("yatzy", player, [update], remember_ms=1)

    await _for_each(players, rate)


async def blocks(services: Services, blocker: str, players: Sequence[str]) -> None:
    await _for_each(players, lambda each: services.blocks.block(blocker, each, _CALLER))


async def bots(services: Services, count: int) -> None:
    """They are online for less than a minute."""

    async def add(player: str) -> None:
        await services.core.player_store.create(player, b"", Profile("A bot", bot=True))
        await OnlineBots(services.core.redis).renew(player, "inbox")

    await _for_each([ids.new_id() for _ in range(count)], add)


async def notices(services: Services, player: str) -> None:
    for _ in range(MOST_KEPT):
        notice = TournamentStartedNotice(tournament_id=ids.new_id(), tournament_name="Spring cup")
        await services.core.notices.tell({player: notice})


async def running_rooms(services: Services, player: str, count: int) -> None:
    await _for_each(range(count), lambda _: _room(services, player, "yatzy", [PlayerSeat()] * 2))


async def invitations(services: Services, player: str, hosts: Sequence[str]) -> None:
    seats: list[PlayerSeat | OpenSeat] = [PlayerSeat(), OpenSeat(reserved_for=player)]

    async def invite(host: str) -> None:
        plan = partial(create_room, host=host, variant="yatzy", seats=seats)
        room = plan(ids.new_id(), now=clock.now(), secret=bytes(32)).room
        store = partial(services.core.referee.create_prepaid, room.id, plan, owner=host)
        await services.invitations.send(room, _CALLER, store)

    await _for_each(hosts[:MOST_HELD], invite)


async def longest_round(services: Services, player: str, moves_short: int = 0) -> str:
    """A room of Maxi Yatzy with eight seats, in which every roll has been used."""
    id = await _room(services, player, "maxi-yatzy", [PlayerSeat()] * 8)
    room = (await services.core.rooms.load(id)).record.room
    for _ in range(8 * 20 * 4 - moves_short):
        assert room.turn
        command: Command = Roll(player)
        if not room.turn.rolls_left:
            command = Score(player, random.choice(legal_choices(room)).category)
        room = (await services.core.referee.submit(id, Order(command))).record.room
    return id


async def many_rounds(services: Services, player: str) -> str:
    """A room with as many rounds as it keeps."""
    id = await _room(services, player, "yatzy", [PlayerSeat()])
    for _ in range(services.core.settings.rounds_kept):
        for command in (Resign(player), Rematch(player)):
            await services.core.referee.submit(id, Order(command))
    return id


async def published_variants(services: Services) -> None:
    """As many as there may be, each with the longest rules."""
    with contextlib.suppress(Refusal):
        for number in range(MOST_PUBLISHED):
            rules = msgspec.convert(LONGEST_RULES | {"name": f"Rules {number}"}, Rules)
            await services.core.publishing.publish(f"rules-{number}", rules)


async def reports_and_actions(services: Services, players: Sequence[str]) -> None:
    def add(connection: Connection) -> None:
        rows = [{"id": ids.new_id(), "player_id": each, "created_ms": 1} for each in players]
        report = {"app": "tavern", "by_service": False, "reason": "name", "status": "open"}
        action = {"players_app": "tavern", "action": "ban", "details": _LONGEST_TEXT}
        connection.execute(insert(reports).values(**report, note=_LONGEST_TEXT), rows)
        connection.execute(insert(actions).values(action), rows)

    await _write(services, add)


async def open_tournaments(services: Services, player: str, count: int) -> None:
    def add(connection: Connection) -> None:
        for _ in range(count):
            _add_tournament(connection, player, [player], "swiss", rounds=5)

    await _write(services, add)


async def open_swiss(services: Services, organiser: str, players: Sequence[str]) -> str:
    return await _write(
        services, lambda each: _add_tournament(each, organiser, players, "swiss", 5)
    )


async def ended_tournament(
    services: Services, organiser: str, players: Sequence[str], format: str, rounds: int, kept: int
) -> str:
    """Only its first games are `kept` in history, and the rest were forfeited."""

    def add(connection: Connection) -> str:
        id = _add_tournament(connection, organiser, players, format, rounds, has_ended=True)
        own = entrants.c.tournament == id
        numbers = list(connection.scalars(select(entrants.c.number).where(own)))
        game_ids = list(connection.scalars(select(games.c.id).limit(kept)))
        seats = 2 if format == "swiss" else 1
        result = {"points": [1, 0][:seats], "totals": [250, 200][:seats], "needs_review": False}
        rows = [
            {"round": round, "leader": leader, "follower": next(iter(others), None)}
            | {"room_id": ids.new_id(), "game_id": game_id}
            | {"status": "finished" if game_id else "forfeit"}
            for round in range(1, rounds + 1)
            for leader, *others in batches(random.sample(numbers, len(numbers)), seats)
            for game_id in [game_ids.pop() if game_ids else None]
        ]
        connection.execute(insert(pairings), [row | result | {"tournament": id} for row in rows])
        place = entrants.c["tournament", "points"]
        counts = select(*place, func.count()).where(own, entrants.c.points > 0).group_by(*place)
        connection.execute(insert(point_counts).from_select(point_counts.c.keys(), counts))
        return id

    return await _write(services, add)


def _add_tournament(
    connection: Connection,
    organiser: str,
    players: Sequence[str],
    format: Any,
    rounds: int,
    has_ended: bool = False,
) -> str:
    secret = secrets.token_bytes(32)
    terms = CreateTournamentRequest(
        variant="yatzy", format=format, rounds=rounds, entry="anyone", join_seconds=3600
    )
    shown = tournament_for(terms, get_variant("yatzy"), ids.new_id(), organiser, secret)
    shown.players, shown.description = len(players), _LONGEST_TEXT
    record = records.Record(shown, secret, created_ms=clock.now_ms())
    rows: list[dict[str, object]] = [FRESH | {"player_id": each} for each in players]
    if has_ended:
        stages.start(record)
        shown.round = record.paired = record.announced = 1 if shown.is_same_dice else rounds
        shown.ends_at = clock.now() - timedelta(seconds=1) if shown.is_same_dice else None
        record.end("finished")
        for row in rows:
            row |= {"played": rounds, "total": random.randint(100, 330) * rounds}
            merit = {"points": row["total"]} if shown.is_same_dice else {}
            row |= merit or {"match_points": random.randint(0, rounds)}
    records.add(connection, record)
    connection.execute(insert(entrants).values(tournament=shown.id, bot=False), rows)
    return shown.id


async def _write(services: Services, query: Callable[[Connection], _Item]) -> _Item:
    def write(connection: Connection) -> _Item:
        result = query(connection)
        if connection.dialect.name == "postgresql":
            # What autovacuum would soon do.
            connection.execute(text("ANALYZE tournaments, entrants, pairings, reports, actions"))
        return result

    return await patiently(partial(services.core.require_database().write, write))


async def _room(services: Services, host: str, variant: str, seats: Sequence[Any]) -> str:
    plan = partial(create_room, host=host, variant=variant, seats=seats, auto_start=True)
    await services.core.referee.create_prepaid(id := ids.new_id(), plan, owner=host)
    return id


async def _for_each(items: Iterable[_Item], work: Callable[[_Item], Awaitable[object]]) -> None:
    for some in batches(list(items), _AT_ONCE):
        await asyncio.gather(*map(work, some))
