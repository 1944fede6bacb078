from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.exported_tournament_entry import (
    ExportedTournamentEntry,
    check_exported_tournament_entry,
)
from ..models.exported_tournament_format import (
    ExportedTournamentFormat,
    check_exported_tournament_format,
)
from ..models.exported_tournament_status import (
    ExportedTournamentStatus,
    check_exported_tournament_status,
)
from ..models.opponents import Opponents, check_opponents
from ..models.pace import Pace, check_pace
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.exported_tournament_options import ExportedTournamentOptions
    from ..models.variant_ref import VariantRef


@attrs.define(repr=False)
class ExportedTournament(Model):
    """The first line.

    Attributes:
        type (Literal['tournament']):
        id (str):
        version (int):
        name (str):
        description (None | str):
        organiser_id (None | str):
        status (ExportedTournamentStatus):
        cancellation_reason (None | str):
        variant (VariantRef): The rules of a room, fixed when it is made.
        options (ExportedTournamentOptions):
        format (ExportedTournamentFormat):
        rounds (int | None):
        round (int):
        players (int):
        entry (ExportedTournamentEntry):
        admits (Opponents):
        late_entry (bool):
        max_players (int | None):
        pace (Pace):
        turn_seconds (int | None):
        join_seconds (int):
        pause_seconds (int):
        starts_at (datetime.datetime | None):
        next_round_at (datetime.datetime | None):
        ends_at (datetime.datetime | None):
        commitment (None | str):
        secret (None | str):
    """

    type: Literal["tournament"]
    id: str
    version: int
    name: str
    description: None | str
    organiser_id: None | str
    status: ExportedTournamentStatus
    cancellation_reason: None | str
    variant: VariantRef
    options: ExportedTournamentOptions
    format: ExportedTournamentFormat
    rounds: int | None
    round: int
    players: int
    entry: ExportedTournamentEntry
    admits: Opponents
    late_entry: bool
    max_players: int | None
    pace: Pace
    turn_seconds: int | None
    join_seconds: int
    pause_seconds: int
    starts_at: datetime.datetime | None
    next_round_at: datetime.datetime | None
    ends_at: datetime.datetime | None
    commitment: None | str
    secret: None | str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["id"] = self.id
        fields["version"] = self.version
        fields["name"] = self.name
        description: None | str
        description = self.description
        fields["description"] = description
        organiser_id: None | str
        organiser_id = self.organiser_id
        fields["organiser_id"] = organiser_id
        status: str = self.status
        fields["status"] = status
        cancellation_reason: None | str
        cancellation_reason = self.cancellation_reason
        fields["cancellation_reason"] = cancellation_reason
        variant = self.variant.to_dict()
        fields["variant"] = variant
        options = self.options.to_dict()
        fields["options"] = options
        format_: str = self.format
        fields["format"] = format_
        rounds: int | None
        rounds = self.rounds
        fields["rounds"] = rounds
        fields["round"] = self.round
        fields["players"] = self.players
        entry: str = self.entry
        fields["entry"] = entry
        admits: str = self.admits
        fields["admits"] = admits
        fields["late_entry"] = self.late_entry
        max_players: int | None
        max_players = self.max_players
        fields["max_players"] = max_players
        pace: str = self.pace
        fields["pace"] = pace
        turn_seconds: int | None
        turn_seconds = self.turn_seconds
        fields["turn_seconds"] = turn_seconds
        fields["join_seconds"] = self.join_seconds
        fields["pause_seconds"] = self.pause_seconds
        starts_at: None | str
        if isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at
        fields["starts_at"] = starts_at
        next_round_at: None | str
        if isinstance(self.next_round_at, datetime.datetime):
            next_round_at = self.next_round_at.isoformat()
        else:
            next_round_at = self.next_round_at
        fields["next_round_at"] = next_round_at
        ends_at: None | str
        if isinstance(self.ends_at, datetime.datetime):
            ends_at = self.ends_at.isoformat()
        else:
            ends_at = self.ends_at
        fields["ends_at"] = ends_at
        commitment: None | str
        commitment = self.commitment
        fields["commitment"] = commitment
        secret: None | str
        secret = self.secret
        fields["secret"] = secret
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.exported_tournament_options import ExportedTournamentOptions
        from ..models.variant_ref import VariantRef

        type_ = cast(Literal["tournament"], src_dict["type"])
        if type_ != "tournament":
            raise ValueError(f"type must match const 'tournament', got '{type_}'")
        id = src_dict["id"]
        version = src_dict["version"]
        name = src_dict["name"]

        def _parse_description(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        description = _parse_description(src_dict["description"])

        def _parse_organiser_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        organiser_id = _parse_organiser_id(src_dict["organiser_id"])

        status = check_exported_tournament_status(src_dict["status"])

        def _parse_cancellation_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        cancellation_reason = _parse_cancellation_reason(
            src_dict["cancellation_reason"]
        )

        variant = VariantRef.from_dict(src_dict["variant"])

        options = ExportedTournamentOptions.from_dict(src_dict["options"])

        format_ = check_exported_tournament_format(src_dict["format"])

        def _parse_rounds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rounds = _parse_rounds(src_dict["rounds"])

        round_ = src_dict["round"]
        players = src_dict["players"]
        entry = check_exported_tournament_entry(src_dict["entry"])

        admits = check_opponents(src_dict["admits"])

        late_entry = src_dict["late_entry"]

        def _parse_max_players(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        max_players = _parse_max_players(src_dict["max_players"])

        pace = check_pace(src_dict["pace"])

        def _parse_turn_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        turn_seconds = _parse_turn_seconds(src_dict["turn_seconds"])

        join_seconds = src_dict["join_seconds"]
        pause_seconds = src_dict["pause_seconds"]

        def _parse_starts_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        starts_at = _parse_starts_at(src_dict["starts_at"])

        def _parse_next_round_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                next_round_at_type_0 = datetime.datetime.fromisoformat(data)

                return next_round_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        next_round_at = _parse_next_round_at(src_dict["next_round_at"])

        def _parse_ends_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ends_at_type_0 = datetime.datetime.fromisoformat(data)

                return ends_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ends_at = _parse_ends_at(src_dict["ends_at"])

        def _parse_commitment(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        commitment = _parse_commitment(src_dict["commitment"])

        def _parse_secret(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        secret = _parse_secret(src_dict["secret"])

        return cls(
            type=type_,
            id=id,
            version=version,
            name=name,
            description=description,
            organiser_id=organiser_id,
            status=status,
            cancellation_reason=cancellation_reason,
            variant=variant,
            options=options,
            format=format_,
            rounds=rounds,
            round=round_,
            players=players,
            entry=entry,
            admits=admits,
            late_entry=late_entry,
            max_players=max_players,
            pace=pace,
            turn_seconds=turn_seconds,
            join_seconds=join_seconds,
            pause_seconds=pause_seconds,
            starts_at=starts_at,
            next_round_at=next_round_at,
            ends_at=ends_at,
            commitment=commitment,
            secret=secret,
        )
