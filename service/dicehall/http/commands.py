"""What the routes that change a room share."""

from collections.abc import Awaitable

from dicehall.core.players.store import Profile
from dicehall.core.rooms.orders import Order
from dicehall.core.rooms.referee import RoomAnswer
from dicehall_engine.commands import Command

from .answers import RoomResponse, tags_in
from .call import Call
from .routes import Opt
from .shapes import CommandRequest

_CONFLICTS = ("version_conflict", "precondition_failed", "idempotency_key_reused", "room_busy")


def command(*problems: str) -> Opt:
    return Opt(
        headers=["Idempotency-Key", "If-Match"],
        problems=[*problems, *_CONFLICTS, "round_gone", "log_damaged", "rate_limited"],
    )


def submit(
    request: Call,
    room_id: str,
    command: Command,
    data: CommandRequest,
    invite: str | None = None,
    profile: Profile | None = None,
) -> Awaitable[RoomAnswer]:
    if_match = request.headers.get("if-match")
    attempt = request.attempt(command, data.expected_version)
    order = Order(
        command,
        caller=request.context.origin,
        attempt=attempt and attempt.by(request.player.id),
        expected_version=data.expected_version,
        expected_tags=tags_in(if_match) if if_match else None,
        invite=invite,
        profile=profile,
    )
    return request.core.referee.submit(room_id, order)


async def run_command(
    request: Call, room_id: str, command: Command, data: CommandRequest
) -> RoomResponse:
    return RoomResponse(await submit(request, room_id, command, data))
