import contextlib
from datetime import datetime
from typing import Annotated

from litestar import Router, get
from litestar.di import NamedDependency
from msgspec import Struct

from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.core.rooms import signatures
from dicehall.core.rooms.formats import RoomRecord
from dicehall.core.rooms.replays import Round
from dicehall.http import sample
from dicehall.http.cursors import count_in
from dicehall.http.paths import ROOM, RoomId, in_path
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Page, PageQuery
from dicehall_engine.events import Event
from dicehall_engine.room import Fairness, Occupant, Result, Room, VariantRef
from dicehall_engine.variants import definition_of
from dicehall_engine.variants.definition import Rules

ROUND = f"{ROOM}/rounds/{{round:str}}"
RoundNumber = Annotated[int, in_path("The round's number, from 1.", 1, minimum=1)]
FINISHED = ("round_not_found", "round_in_progress", "round_gone", "log_damaged")


class RoundSummary(Struct):
    """How a round ended. `game_id` is null if the service has no database."""

    round: int
    result: Result
    game_id: str | None


class RoundRecord(Struct):
    """A finished round, from `started` to `finished`, with all that is needed to check its dice.

    `rules` are those by which it was scored. They are null in Poker Dice.
    """

    room_id: str
    round: int
    variant: VariantRef
    seats: list[Occupant]
    events: list[Event]
    result: Result
    fairness: Fairness
    finished_at: datetime
    test_dice: bool
    game_id: str | None
    rules: Rules | None


@get(f"{ROOM}/rounds", opt=Opt(problems=["log_damaged"], costly=True))
async def list_rounds(
    core: NamedDependency[Core], room_id: RoomId, params: NamedDependency[PageQuery]
) -> Page[RoundSummary]:
    """List the results of finished rounds

    Oldest first, as far back as the room keeps them.
    """
    after = count_in(params.after)
    record = (await core.rooms.load(room_id)).record
    ends = await core.replays.finished_rounds(record, after, params.limit + 1)
    await _let_games_arrive(core, room_id)
    items = [
        RoundSummary(room.round, room.result, _game_id(core, record, room))
        for room in ends[: params.limit]
        if room.result
    ]
    return Page(items, str(items[-1].round) if len(ends) > params.limit else None)


@get(ROUND, opt=Opt(problems=FINISHED, costly=True))
async def get_round(
    core: NamedDependency[Core], room_id: RoomId, round: RoundNumber
) -> RoundRecord:
    """Get a finished round

    It has all that is needed to check the round's dice.
    """
    record = (await core.rooms.load(room_id)).record
    played = await core.replays.round(record, round)
    await _let_games_arrive(core, room_id)
    return round_record(played, _game_id(core, record, played.after))


async def _let_games_arrive(core: Core, room_id: str) -> None:
    """A round can be read all the same if its game is held up."""
    with contextlib.suppress(Unavailable):
        await core.outbox.hurry_rounds(room_id)


def _game_id(core: Core, record: RoomRecord, finished: Room) -> str | None:
    return signatures.game_id(record, finished) if core.database else None


def round_record(played: Round, game_id: str | None) -> RoundRecord:
    room = played.after
    assert room.result
    return RoundRecord(
        room_id=room.id,
        round=room.round,
        variant=room.variant,
        seats=[
            Occupant(seat.kind, seat.player_id, seat.name, seat.difficulty, seat.bot)
            for seat in played.before.seats
        ],
        events=played.events,
        result=room.result,
        fairness=room.fairness,
        finished_at=room.updated_at,
        test_dice=room.test_dice,
        game_id=game_id,
        rules=definition_of(room.rules),
    )


def _examples() -> list[object]:
    record = round_record(sample.finished_round(), sample.GAME_ID)
    return [record, Page([RoundSummary(1, record.result, sample.GAME_ID)], None)]


router = Router(
    "/", route_handlers=[list_rounds, get_round], tags=["Rounds"], opt=RouterOpt(examples=_examples)
)
