"""Turning stored news into notices. News is deleted only once told, and no notice is made twice."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from dicehall.core import Core
from dicehall.core.notices import shapes
from dicehall.core.notices.shapes import Notice

from . import news, records, standings
from .news import Item
from .shapes import Tournament
from .standings import Ranked
from .terms import TIMES_AND_CLOCK

_TOLD_AT_ONCE = 200


async def tell_all(core: Core, id: str) -> None:
    database = core.require_database()
    while items := await database.read(news.untold, id, _TOLD_AT_ONCE):
        shown = (await database.read(records.load, id)).tournament
        if told := list(takewhile(lambda each: each.entrant, items)):
            for item in told:
                await _tell(core, shown, item, {item.player_id: _for_one(shown, item)})
        else:
            await _tell_everyone(core, shown, items[0])
        await database.write(news.note_told, [each.number for each in told or items[:1]])


async def _tell_everyone(core: Core, shown: Tournament, item: Item) -> None:
    database, after = core.require_database(), item.told_through
    while some := await database.read(news.audience, item, after, _TOLD_AT_ONCE):
        if item.type == "finished":
            ranked = await database.read(standings.ranked, shown, some)
            notices = {each.entrant.player_id: _finished(shown, each) for each in ranked}
        else:
            notices = dict.fromkeys((each.player_id for each in some), _for_all(shown, item))
        await _tell(core, shown, item, notices)
        if len(some) < _TOLD_AT_ONCE:
            return
        await database.write(news.note_progress, item.number, after := some[-1].number)


async def _tell(
    core: Core, shown: Tournament, item: Item, notices: Mapping[str | None, Notice]
) -> None:
    await core.notices.tell(
        {player: notice for player, notice in notices.items() if player},
        key=str(item.at_ms) if item.type == "changed" else "",
        at_ms=item.at_ms,
        organiser=shown.organiser_id,
    )


def _for_all(shown: Tournament, item: Item) -> Notice:
    if item.type == "started":
        return shapes.TournamentStartedNotice(**_about(shown), ends_at=shown.ends_at)
    if item.type == "changed":
        terms = {name: getattr(shown, name) for name in TIMES_AND_CLOCK}
        return shapes.TournamentChangedNotice(**_about(shown), **terms)
    return shapes.TournamentCancelledNotice(
        **_about(shown), reason=shown.cancellation_reason or "organiser"
    )


def _finished(shown: Tournament, row: Ranked) -> Notice:
    return shapes.TournamentFinishedNotice(
        **_about(shown),
        rank=row.rank,
        players=shown.players,
        points=row.points,
        withdrawn=row.entrant.withdrawn,
        disqualified=not row.entrant.eligible,
    )


def _for_one(shown: Tournament, item: Item) -> Notice:
    about = _about(shown) | {"round": item.round, "room_id": item.room_id}
    if item.type == "removed":
        return shapes.RemovedNotice(**about, by=item.cause, disqualified=not item.eligible)
    if item.type == "bye":
        return shapes.ByeNotice(**about, points=1)
    forfeit = shapes.ForfeitWonNotice if item.type == "forfeit_won" else shapes.ForfeitLostNotice
    return forfeit(**about, reason=item.cause)


def _about(shown: Tournament) -> dict[str, Any]:
    return {"tournament_id": shown.id, "tournament_name": shown.name}
