"""The one function through which people, computers and clocks all change a room."""

from datetime import datetime
from typing import assert_never

from .. import commands
from ..commands import Command
from ..errors import Illegal
from ..fairness import commitment_to
from ..room import Person, Room
from . import absence, endings, erasure, invitations, moderation, moves, seating, starts
from .draft import Change, Draft, Presence


def decide(
    room: Room,
    command: Command,
    *,
    now: datetime,
    secret: bytes,
    fresh_secret: bytes | None = None,
    presence: Presence | None = None,
    person: Person | None = None,
) -> Change:
    """What the command does to the room, or a `Refusal`.

    `secret` is the one from the room's last change. `fresh_secret` takes its place if the round
    ends. With no `presence`, everyone is connected. `person` is who joins.
    """
    if commitment_to(secret) != room.fairness.open_commitment:
        raise ValueError("This is not the secret that the room committed to.")
    draft = Draft(room, max(now, room.updated_at), secret, fresh_secret, presence, person)
    carry_out(draft, command)
    return draft.change()


def carry_out(draft: Draft, command: Command) -> None:
    is_too_late = draft.room.closes_at and draft.room.closes_at <= draft.now
    match command:
        case commands.TimeOut() if is_too_late and draft.room.turn:
            seating.shut(draft)
        case _ if is_too_late and isinstance(command, commands.Move):
            raise Illegal("not_playing", "The tournament has ended. The sheet counts as it stands.")
        case commands.Roll():
            moves.roll(draft, command)
        case commands.Hold():
            moves.hold(draft, command)
        case commands.Score():
            moves.score(draft, command)
        case commands.Stand():
            moves.stand(draft, command)
        case commands.TimeOut():
            moves.time_out(draft)
        case commands.Start():
            starts.start(draft, command)
        case commands.AutoStart():
            starts.start_if_automatic(draft)
        case commands.Rematch():
            starts.rematch(draft, command)
        case commands.WithdrawRematch():
            starts.withdraw_rematch(draft, command)
        case commands.Resign():
            endings.resign(draft, command)
        case commands.Abandon():
            absence.abandon(draft, command)
        case commands.Skip():
            absence.skip(draft, command)
        case commands.Join():
            seating.join(draft, command)
        case commands.Decline():
            invitations.decline(draft, command.player)
        case commands.Withdraw():
            invitations.withdraw(draft, draft.room.open_seats)
        case commands.ChangeSeat() if command.kind:
            seating.give_to_computer(draft, command)
        case commands.ChangeSeat():
            seating.change_seat(draft, command)
        case commands.Leave():
            seating.leave(draft, command)
        case commands.Close():
            seating.close(draft, command)
        case commands.Erase():
            erasure.erase(draft, command.player)
        case commands.Eject():
            moderation.eject(draft, command.player)
        case commands.Rename():
            moderation.rename(draft, command)
        case commands.Shut():
            seating.shut(draft)
        case _:
            assert_never(command)
    seating.shut_if_match_is_broken(draft)
