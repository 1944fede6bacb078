"""Making a room."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from .. import events
from ..dice import Dice, check_dice
from ..errors import Malformed
from ..fairness import OWN_DICE, SAME_DICE, commitment_to
from ..history import apply
from ..names import match_name
from ..room import (
    DIFFICULTIES,
    MAX_SEATS,
    Mode,
    Occupant,
    Pace,
    Person,
    TournamentRound,
    UnratedReason,
    VariantRef,
)
from ..variants import Variant, custom_rules, get_variant
from ..variants.base import Options
from .draft import Change, Draft
from .seating import COMPUTER_NAME, DEFAULT_DIFFICULTY, seat_name
from .starts import start_if_automatic

TURN_SECONDS = range(5, 7 * 24 * 3600 + 1)
CORRESPONDENCE_TURN_SECONDS = 3 * 24 * 3600
COMPUTER_DELAY_MS = range(10_001)
DEFAULT_COMPUTER_DELAY_MS = 600
MAX_TEST_THROWS = 200


class _SeatPlan(Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    pass


class PlayerSeat(_SeatPlan, frozen=True, tag="player"):
    """A seat for whoever makes the room. Several of them share one device."""

    name: str | None = None


class OpenSeat(_SeatPlan, frozen=True, tag="open"):
    """A seat for someone who has the invite, or else for the player whom it is `reserved_for`."""

    reserved_for: str | UnsetType = UNSET


class ComputerSeat(_SeatPlan, frozen=True, tag="computer"):
    """A seat that the server plays."""

    difficulty: str = DEFAULT_DIFFICULTY
    name: str = COMPUTER_NAME


SeatPlan = PlayerSeat | OpenSeat | ComputerSeat

DEFAULT_SEATS = (PlayerSeat(), OpenSeat())


def create_room(
    room_id: str,
    *,
    host: str,
    variant: str | Variant,
    now: datetime,
    secret: bytes,
    variant_version: int | None = None,
    options: Options | None = None,
    seats: Sequence[SeatPlan] = DEFAULT_SEATS,
    auto_start: bool = False,
    hints: bool | None = None,
    turn_seconds: int | None = None,
    computer_delay_ms: int = DEFAULT_COMPUTER_DELAY_MS,
    pace: Pace = "live",
    matched: bool = False,
    unrated_reason: UnratedReason | None = None,
    tournament: TournamentRound | None = None,
    closes_at: datetime | None = None,
    join_seconds: int | None = None,
    person: Person | None = None,
    test_dice: Sequence[Sequence[int]] | None = None,
    names: Mapping[str, str] | None = None,
) -> Change:
    """A new room, committed to `secret`: 32 random bytes that fix the first round's dice.

    `variant` is a built-in one's id, or what `load_rules` gave. `person` is the host. `test_dice`
    are throws that the first rolls take instead. `names` are those of the players for whom seats
    are reserved. Alone in a `tournament`, a player gets its same dice.
    """
    rules = get_variant(variant, variant_version) if isinstance(variant, str) else variant
    occupants = tuple(
        replace(seat, reserved_name=(names or {}).get(seat.reserved_for or "", UNSET))
        for seat in _occupants(seats, host, person or Person())
    )
    mode = _mode(occupants)
    scheme = SAME_DICE if tournament and mode == "solo" else OWN_DICE
    if turn_seconds is None and pace == "correspondence" and scheme == OWN_DICE:
        turn_seconds = CORRESPONDENCE_TURN_SECONDS
    check_turn_seconds(turn_seconds)
    _require_within("computer_delay_ms", computer_delay_ms, COMPUTER_DELAY_MS)
    created = events.Created(
        version=1,
        round=1,
        at=now,
        room_id=room_id,
        host_player_id=host,
        mode=mode,
        variant=VariantRef.of(rules, options),
        seats=occupants,
        auto_start=auto_start,
        hints=mode != "online" if hints is None else hints,
        turn_seconds=turn_seconds,
        computer_delay_ms=computer_delay_ms,
        scheme=scheme,
        commitment=commitment_to(secret),
        pace=UNSET if pace == "live" else pace,
        matched=matched or UNSET,
        unrated_reason=unrated_reason or UNSET,
        tournament=tournament or UNSET,
        closes_at=closes_at or UNSET,
        join_by=now + timedelta(seconds=join_seconds) if join_seconds else UNSET,
        test_throws=UNSET if test_dice is None else _test_throws(test_dice, rules.dice),
        rules=custom_rules(rules),
    )
    draft = Draft(apply(None, created), now, secret, events=[created])
    start_if_automatic(draft)
    return draft.change()


def check_turn_seconds(seconds: int | None) -> None:
    if seconds is not None:
        _require_within("turn_seconds", seconds, TURN_SECONDS)


def _occupants(seats: Sequence[SeatPlan], host: str, person: Person) -> tuple[Occupant, ...]:
    if not 1 <= len(seats) <= MAX_SEATS:
        raise Malformed("invalid_seats", f"`seats` must list 1 to {MAX_SEATS} seats.")
    if all(isinstance(seat, ComputerSeat) for seat in seats):
        raise Malformed("invalid_seats", "`seats` needs a seat that is not a computer's.")
    own = [number for number, seat in enumerate(seats) if isinstance(seat, PlayerSeat)]
    invited = [seat.reserved_for for seat in seats if isinstance(seat, OpenSeat)]
    placed = [each for each in invited if each is not UNSET] + [host] * bool(own)
    if len(set(placed)) < len(placed):
        raise Malformed("invalid_seats", "`reserved_for` names a player who has another seat.")
    # The host's further seats are for other people, who share the device.
    others = Person(bot=person.bot)
    return tuple(
        _occupant(seat, number, host, others if number in own[1:] else person)
        for number, seat in enumerate(seats)
    )


def _occupant(seat: SeatPlan, number: int, host: str, person: Person) -> Occupant:
    match seat:
        case PlayerSeat():
            name = seat_name(seat.name, "player", number, person.name)
            return Occupant("player", host, name, bot=person.bot or UNSET)
        case ComputerSeat():
            difficulty = match_name(seat.difficulty, DIFFICULTIES, "difficulty")
            return Occupant("computer", None, seat_name(seat.name, "computer", number), difficulty)
        case OpenSeat():
            return Occupant("open", reserved_for=seat.reserved_for)


def _test_throws(throws: Sequence[Sequence[int]], dice: int) -> tuple[Dice, ...]:
    if len(throws) > MAX_TEST_THROWS:
        raise Malformed("invalid_request", f"`test_dice` has at most {MAX_TEST_THROWS} throws.")
    return tuple(check_dice(throw, dice, f"test_dice[{n}]") for n, throw in enumerate(throws))


def _mode(seats: Sequence[Occupant]) -> Mode:
    kinds = {seat.kind for seat in seats}
    if "open" in kinds:
        return "online"
    if "computer" in kinds:
        return "computer"
    return "local" if len(seats) > 1 else "solo"


def _require_within(field: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise Malformed("invalid_request", f"`{field}` must be from {allowed[0]} to {allowed[-1]}.")
