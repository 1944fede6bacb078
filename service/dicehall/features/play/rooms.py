import contextlib
from functools import partial
from typing import Annotated, Literal, cast

from litestar import Response, Router, delete, get, patch, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.core.players.identity import Player
from dicehall.core.players.tokens import Credential
from dicehall.core.rooms import signatures
from dicehall.core.rooms.formats import RoomRecord
from dicehall.core.rooms.referee import RoomAnswer, RoomPlan
from dicehall.core.rooms.view import RoomView, view
from dicehall.core.streams.waiter import Waiter
from dicehall.features.blocks.blocks import Blocks
from dicehall.features.invitations.invitations import Invitations
from dicehall.features.rulebook.routes import VariantName, Version
from dicehall.http import sample
from dicehall.http.answers import RoomResponse, room_headers, tags_in
from dicehall.http.call import Call, missing_token
from dicehall.http.commands import command, run_command, submit
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import allow_player, require_player
from dicehall.http.metadata import MetadataField
from dicehall.http.paths import ROOM, RoomId, in_path
from dicehall.http.problems import OPTION_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body, CommandRequest, Name, Throw, described, within
from dicehall.http.urls import Urls
from dicehall.http.waiting import Postponed, WaitSeconds
from dicehall_engine import commands
from dicehall_engine.errors import Forbidden, Malformed
from dicehall_engine.fairness import SEED_PATTERN
from dicehall_engine.room import MAX_SEATS, Pace, Room
from dicehall_engine.rules.creation import (
    COMPUTER_DELAY_MS,
    DEFAULT_COMPUTER_DELAY_MS,
    DEFAULT_SEATS,
    MAX_TEST_THROWS,
    TURN_SECONDS,
    OpenSeat,
    PlayerSeat,
    SeatPlan,
)
from dicehall_engine.rules.creation import create_room as new_room
from dicehall_engine.rules.guards import require_member
from dicehall_engine.variants.base import OptionValue

_SEAT = f"{ROOM}/seats/{{seat:str}}"
SeatNumber = Annotated[int, in_path("The seat's number, from 0.", 1, minimum=0)]

JOINING_PROBLEMS = (
    "invalid_name",
    "invalid_seed",
    "room_full",
    "room_closed",
    "too_many_changes",
    "too_many_rounds",
)


Seed = Annotated[
    str,
    described(
        "Mixed into the coming round's dice. Note the commitment first.",
        pattern=f"^{SEED_PATTERN}$",
    ),
]


TestDice = Annotated[
    list[Throw],
    described(
        "Throws for the first rolls, if the service allows dice for tests.",
        maxItems=MAX_TEST_THROWS,
    ),
]


class CreateRoomRequest(Body, kw_only=True):
    """A new room. The default is the caller and one open seat, at a `live` pace.

    A `correspondence` room starts with nobody connected, and by default allows three days a turn.
    """

    variant: VariantName
    variant_version: Version | None = None
    options: dict[str, OptionValue] | None = None
    seats: Annotated[
        tuple[SeatPlan, ...], described("In order of play.", minItems=1, maxItems=MAX_SEATS)
    ] = DEFAULT_SEATS
    auto_start: Annotated[bool, described("Begin as soon as /start would succeed.")] = False
    hints: Annotated[bool, described("Default: on, except in online rooms.")] | None = None
    turn_seconds: (
        Annotated[int, described("A person's time for a turn.", **within(TURN_SECONDS))] | None
    ) = None
    computer_delay_ms: Annotated[
        int, described("The pause before each computer move.", **within(COMPUTER_DELAY_MS))
    ] = DEFAULT_COMPUTER_DELAY_MS
    pace: Pace | UnsetType = UNSET
    test_dice: TestDice | UnsetType = UNSET
    metadata: MetadataField | UnsetType = UNSET

    def __post_init__(self) -> None:
        # Some generated clients send an empty list for one that was left out.
        self.test_dice = self.test_dice or UNSET


class SeatRequest(CommandRequest, kw_only=True):
    """A seat is asked for."""

    name: Name | None = None
    seed: Seed | None = None


class JoinRequest(CommandRequest, kw_only=True):
    """A seat is asked for. Someone invited needs no invite, nor does someone seated."""

    invite: str | None = None
    name: Name | None = None
    seed: Seed | None = None


class StartRequest(CommandRequest, kw_only=True):
    seed: Seed | None = None
    drop_open_seats: Annotated[
        bool, described("Start with those who came. Later seats then get lower numbers.")
    ] = False


class RematchRequest(CommandRequest, kw_only=True):
    agree: bool = True
    seed: Seed | None = None


class ChangeSeatRequest(CommandRequest, kw_only=True):
    name: Name | None = None
    difficulty: Annotated[str, described("`easy`, `medium`, `hard` or `expert`.")] | None = None
    kind: Annotated[Literal["computer"], described("Give an open seat to a computer.")] | None = (
        None
    )


class Access(Struct):
    """What only a room's members may know: the invite, and their own stream address."""

    seats: list[int]
    invite: str
    link: str
    events_url: str


class Admission(Struct):
    """A room and the caller's access to it."""

    room: RoomView
    access: Access


@post(
    "/v1/rooms",
    guards=[require_player],
    opt=Opt(
        headers=["Idempotency-Key", "X-API-Key"],
        problems=[
            "unknown_variant",
            "unknown_version",
            *OPTION_PROBLEMS,
            "invalid_seats",
            "invalid_name",
            "unknown_difficulty",
            "api_key_required",
            "idempotency_key_reused",
            "round_gone",
            "rate_limited",
            "room_busy",
            "player_not_found",
            "not_accepting_invitations",
            "too_many_invitations",
            "invalid_dice",
            "test_dice_off",
            "too_many_rounds",
            "log_damaged",
        ],
    ),
)
async def create_room(
    request: Call,
    core: NamedDependency[Core],
    player: CurrentPlayer,
    data: JSONBody[CreateRoomRequest],
    invitations: NamedDependency[Invitations],
) -> Response[Admission]:
    """Create a room

    The caller is its host. The variant, its version and its options are fixed for good. Anyone
    who knows the room's id can watch; sitting takes the invite, or a seat that is reserved.
    """
    metadata, profile = request.metadata(), await request.profile()
    core.limiter.require_key_to_create(request.caller, profile.app)
    if data.test_dice is not UNSET and not core.settings.allow_test_dice:
        raise Forbidden("test_dice_off", "`test_dice` needs a service run with --allow-test-dice.")
    asked = {name: value for name, value in asdict(data).items() if value is not UNSET}
    asked.pop("metadata", None)
    invited = [seat.reserved_for or "" for seat in data.seats if isinstance(seat, OpenSeat)]

    async def plan() -> RoomPlan:
        """Not for a repeated request, which must be answered even if its variant has gone."""
        asked["variant"] = await core.variants.use(data.variant, data.variant_version)
        names = await core.player_store.names(invited[:MAX_SEATS])
        return partial(new_room, host=player.id, person=profile, names=names, **asked)

    answer = await core.referee.create(
        player, plan, request.caller, request.attempt(data), invitations.send, metadata
    )
    location = f"{request.urls.own}/v1/rooms/{answer.record.room.id}"
    return Response(await admit(request, answer), headers={"location": location})


class RoomQuery(Struct, kw_only=True):
    after: (
        Annotated[int, Meta(ge=0, description="Wait until the room's version is no longer this.")]
        | None
    ) = None
    until: (
        Annotated[
            Literal["turn"],
            described("Wait until the caller is on turn, or the room is finished or closed."),
        ]
        | None
    ) = None
    wait: WaitSeconds | None = None

    def holds_in(self, room: Room, player: Player | None) -> bool:
        if self.wait and self.after is None and not self.until:
            raise Malformed("invalid_request", "Say what to `wait` for: `after` or `until=turn`.")
        if self.until and player is None:
            raise missing_token()
        if self.until and player and room.status not in ("finished", "closed"):
            is_on_turn = room.turn is not None and room.turn.seat in room.seats_of(player.id)
            return is_on_turn and room.version != self.after
        return room.version != self.after


@get(
    ROOM,
    guards=[allow_player],
    opt=Opt(headers=["If-None-Match"], problems=["missing_token", "too_many_streams"]),
)
async def get_room(
    request: Call, room_id: RoomId, params: NamedDependency[RoomQuery]
) -> Response[RoomView]:
    """Get a room

    With a token, polling also counts as being connected for 30 seconds. With `wait`, the answer
    comes as soon as `after` and `until` hold, or else when the time is up.
    """
    core, visitor = request.core, request.context.player  # A second dependency is dear for pollers.
    stored = await core.rooms.load(room_id)
    if visitor and await core.referee.note_poll(stored.record, visitor.id):
        stored = await core.rooms.load(room_id)
    if not params.holds_in(stored.record.room, visitor):
        is_member = bool(visitor and visitor.id in stored.record.room.members)
        who = request.context.origin, visitor.credential if visitor else None, is_member
        follow = partial(core.hub.follow_room, room_id, Waiter(stored.head), *who)
        if await request.postpone(params.wait, follow):
            return Postponed()
    if tags_in(request.headers.get("if-none-match", "")) & {"*", str(stored.head)}:
        return Response(cast(RoomView, b""), status_code=304, headers=room_headers(stored.head))
    return RoomResponse(core.referee.answer(stored.record, stored.head))


@get(f"{ROOM}/access", guards=[require_player], opt=Opt(problems=["not_seated"]))
async def get_access(
    request: Call, core: NamedDependency[Core], player: CurrentPlayer, room_id: RoomId
) -> Access:
    """Get the invite and stream address again

    For the host and those who are seated.
    """
    record = (await core.rooms.load(room_id)).record
    require_member(record.room, player.id)
    return access(record, player.credential, request.urls, core.settings.frontend_url)


@post(
    f"{ROOM}/join",
    status_code=200,
    guards=[require_player],
    opt=command("invalid_invite", *JOINING_PROBLEMS),
)
async def join_room(
    request: Call, room_id: RoomId, data: JSONBody[JoinRequest], blocks: NamedDependency[Blocks]
) -> Admission:
    """Take a seat

    The one reserved for the caller, or else the first open one that is not reserved. Someone
    already seated gets their own back, and between rounds may add a seed this way.
    """
    return await take_seat(request, blocks, room_id, data, data.invite)


@post(
    f"{ROOM}/start",
    status_code=200,
    guards=[require_player],
    opt=command(
        "invalid_seed",
        "not_host",
        "seats_open",
        "players_not_connected",
        "round_in_progress",
        "rematch_not_agreed",
        "room_closed",
        "too_many_rounds",
    ),
)
async def start_round(
    request: Call, player: CurrentPlayer, room_id: RoomId, data: JSONBody[StartRequest]
) -> Response[RoomView]:
    """Start the round

    For the host, once every other person is connected. No seat may be open, unless it is dropped.
    """
    start = commands.Start(player.id, data.seed, data.drop_open_seats or UNSET)
    return await run_command(request, room_id, start, data)


@post(
    f"{ROOM}/rematch",
    status_code=200,
    guards=[require_player],
    opt=command(
        "invalid_seed",
        "not_seated",
        "seats_open",
        "not_playing",
        "round_in_progress",
        "room_closed",
        "too_many_changes",
        "too_many_rounds",
        "no_rematch",
    ),
)
async def vote_rematch(
    request: Call, player: CurrentPlayer, room_id: RoomId, data: JSONBody[RematchRequest]
) -> Response[RoomView]:
    """Ask for, accept or decline a new round

    The last person's agreement starts it. Computers always agree.
    """
    return await run_command(
        request, room_id, commands.Rematch(player.id, data.agree, data.seed), data
    )


@delete(
    f"{ROOM}/rematch",
    status_code=200,
    guards=[require_player],
    opt=command("not_seated", "round_in_progress", "room_closed", "too_many_changes", "no_rematch"),
)
async def withdraw_rematch(
    request: Call, player: CurrentPlayer, room_id: RoomId, data: JSONBody[CommandRequest]
) -> Response[RoomView]:
    """Take a vote on a new round back

    `wants_rematch` is null again, which is no refusal. It is no error if the caller had not voted.
    """
    return await run_command(request, room_id, commands.WithdrawRematch(player.id), data)


@patch(
    _SEAT,
    guards=[require_player],
    opt=command(
        "invalid_name",
        "unknown_difficulty",
        "not_seated",
        "not_host",
        "not_your_seat",
        "unknown_seat",
        "not_a_computer",
        "room_closed",
        "too_many_changes",
        "seat_taken",
        "round_in_progress",
        "invalid_seats",
        "too_many_rounds",
    ),
)
async def change_seat(
    request: Call,
    player: CurrentPlayer,
    room_id: RoomId,
    seat: SeatNumber,
    data: JSONBody[ChangeSeatRequest],
) -> Response[RoomView]:
    """Rename a seat, change a computer's level, or seat a computer

    A player changes their own seats, and the host the computers'. The game stays as it is.
    Between rounds the host can give an open seat to a computer, which withdraws any invitation.
    """
    change = commands.ChangeSeat(player.id, seat, data.name, data.difficulty, data.kind or UNSET)
    return await run_command(request, room_id, change, data)


@delete(
    _SEAT,
    status_code=200,
    guards=[require_player],
    opt=command(
        "not_seated", "not_host", "unknown_seat", "seat_empty", "round_in_progress", "room_closed"
    ),
)
async def leave_seat(
    request: Call,
    player: CurrentPlayer,
    room_id: RoomId,
    seat: SeatNumber,
    data: JSONBody[CommandRequest],
) -> Response[RoomView]:
    """Leave a seat, or remove someone

    Leaving mid-round resigns first, and the seat opens when the round ends. The host may remove
    others between rounds, which changes the invite, and withdraw an invitation. The last person to
    leave closes the room.
    """
    return await run_command(request, room_id, commands.Leave(player.id, seat), data)


@delete(
    ROOM,
    status_code=200,
    guards=[require_player],
    opt=command("not_host", "round_in_progress", "room_closed"),
)
async def close_room(
    request: Call, player: CurrentPlayer, room_id: RoomId, data: JSONBody[CommandRequest]
) -> Response[RoomView]:
    """Close a room

    For the host, unless another person is mid-round. A closed room can be read for a day.
    """
    return await run_command(request, room_id, commands.Close(player.id), data)


async def take_seat(
    request: Call, blocks: Blocks, room_id: str, data: SeatRequest | JoinRequest, invite: str | None
) -> Admission:
    join, profile = commands.Join(request.player.id, data.name, data.seed), await request.profile()
    host = (await request.core.rooms.load(room_id)).record.room.host_player_id
    if invite and await blocks.has(host, request.player.id):
        # They are then refused just as anyone whose invite is wrong, unless they sit there already.
        invite = None
    return await admit(request, await submit(request, room_id, join, data, invite, profile))


def access(record: RoomRecord, holder: Credential, urls: Urls, frontend_url: str = "") -> Access:
    room, invite = record.room, signatures.invite(record)
    ticket = signatures.ticket(record, holder)
    return Access(
        seats=room.seats_of(holder.player_id),
        invite=invite,
        link=urls.invite_link(frontend_url, "room", room.id, invite),
        events_url=f"{urls.own}/v1/rooms/{room.id}/events?ticket={ticket}",
    )


async def admit(request: Call, answer: RoomAnswer) -> Admission:
    core, player = request.core, request.player.id
    # The command is stored, and must not be reported as failed for want of a lease.
    with contextlib.suppress(Unavailable):
        await core.referee.note_poll(answer.record, player)
    return Admission(
        view(answer.record.room, core.settings, answer.record.metadata),
        access(answer.record, request.player.credential, request.urls, core.settings.frontend_url),
    )


def _examples() -> list[object]:
    host = Credential(sample.HOST, sample.TOKEN_ID)
    own = access(RoomRecord(sample.room_at(4), b"", b"example"), host, Urls(*[sample.URL] * 2))
    return [
        CreateRoomRequest(variant="yahtzee", seats=(PlayerSeat("Player 1"), OpenSeat())),
        JoinRequest(invite=own.invite, name="Blue"),
        StartRequest(seed="any-random-text"),
        RematchRequest(seed="any-random-text"),
        ChangeSeatRequest(name="Blue"),
        CommandRequest(),
        sample.view_at(4),
        own,
        Admission(sample.view_at(2), own),
    ]


router = Router(
    "/",
    route_handlers=[
        create_room,
        get_room,
        get_access,
        join_room,
        start_round,
        vote_rematch,
        withdraw_rematch,
        change_seat,
        leave_seat,
        close_room,
    ],
    tags=["Rooms"],
    opt=RouterOpt(examples=_examples),
)
