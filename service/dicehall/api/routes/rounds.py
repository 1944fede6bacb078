from dicehall.api.answers import RoundList, RoundRecord, RoundSummary
from dicehall.api.call import Call
from dicehall.api.cursors import require_cursor
from dicehall.api.operations import Routes
from dicehall.api.reply import Reply
from dicehall.api.requests import PageQuery
from dicehall.rooms.archive import Round
from dicehall_engine.room import Occupant

from .rooms import ROOM

routes = Routes("Rounds", "Finished rounds, and the means to check their dice.")

ROUND = f"{ROOM}/rounds/{{round}}"
FINISHED = "round_not_found round_in_progress round_gone"


@routes("GET", f"{ROOM}/rounds", RoundList, costly=True)
async def list_rounds(call: Call, query: PageQuery) -> Reply:
    """List the results of finished rounds

    Oldest first, as far back as the room keeps them.
    """
    after = require_cursor(query.after).version if query.after else 0
    record = (await call.load_room()).record
    ends = await call.services.archive.finished_rounds(record, after, query.limit + 1)
    items = [RoundSummary(room.round, room.result) for room in ends[: query.limit] if room.result]
    return Reply.json(RoundList(items, str(items[-1].round) if len(ends) > query.limit else None))


@routes("GET", ROUND, RoundRecord, problems=FINISHED, costly=True)
async def get_round(call: Call) -> Reply:
    """Get a finished round"""
    return Reply.json(round_record(await round_in_path(call)))


async def round_in_path(call: Call) -> Round:
    record = (await call.load_room()).record
    return await call.services.archive.round(record, call.path_number("round"))


def round_record(played: Round) -> RoundRecord:
    room = played.after
    assert room.result
    return RoundRecord(
        room_id=room.id,
        round=room.round,
        variant=room.variant,
        seats=[
            Occupant(seat.kind, seat.player_id, seat.name, seat.difficulty)
            for seat in played.before.seats
        ],
        events=played.events,
        result=room.result,
        fairness=room.fairness,
        finished_at=room.updated_at,
    )
