from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.create_tournament_request_admits_type_0 import (
    CreateTournamentRequestAdmitsType0,
    check_create_tournament_request_admits_type_0,
)
from ..models.create_tournament_request_entry_type_0 import (
    CreateTournamentRequestEntryType0,
    check_create_tournament_request_entry_type_0,
)
from ..models.create_tournament_request_format import (
    CreateTournamentRequestFormat,
    check_create_tournament_request_format,
)
from ..models.create_tournament_request_pace_type_0 import (
    CreateTournamentRequestPaceType0,
    check_create_tournament_request_pace_type_0,
)
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.create_tournament_request_options_type_0 import (
        CreateTournamentRequestOptionsType0,
    )


@attrs.define(repr=False)
class CreateTournamentRequest(Model):
    """With no `starts_at`, the organiser starts it. Only on the same dice may it have passed.

    Attributes:
        variant (str): A variant's id, such as `yatzy` or `poker-dice`.
        format (CreateTournamentRequestFormat):
        options (CreateTournamentRequestOptionsType0 | None | Unset):
        name (None | str | Unset):
        description (None | str | Unset):
        rounds (int | None | Unset):
        entry (CreateTournamentRequestEntryType0 | None | Unset):
        admits (CreateTournamentRequestAdmitsType0 | None | Unset):
        late_entry (bool | None | Unset):
        max_players (int | None | Unset):
        pace (CreateTournamentRequestPaceType0 | None | Unset):
        turn_seconds (int | None | Unset):
        join_seconds (int | None | Unset):
        pause_seconds (int | None | Unset):
        starts_at (datetime.datetime | None | Unset):
        ends_at (datetime.datetime | None | Unset):
    """

    variant: str
    format: CreateTournamentRequestFormat
    options: CreateTournamentRequestOptionsType0 | None | Unset = UNSET
    name: None | str | Unset = UNSET
    description: None | str | Unset = UNSET
    rounds: int | None | Unset = UNSET
    entry: CreateTournamentRequestEntryType0 | None | Unset = UNSET
    admits: CreateTournamentRequestAdmitsType0 | None | Unset = UNSET
    late_entry: bool | None | Unset = UNSET
    max_players: int | None | Unset = UNSET
    pace: CreateTournamentRequestPaceType0 | None | Unset = UNSET
    turn_seconds: int | None | Unset = UNSET
    join_seconds: int | None | Unset = UNSET
    pause_seconds: int | None | Unset = UNSET
    starts_at: datetime.datetime | None | Unset = UNSET
    ends_at: datetime.datetime | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.create_tournament_request_options_type_0 import (
            CreateTournamentRequestOptionsType0,
        )

        fields: dict[str, Any] = {}
        fields["variant"] = self.variant
        format_: str = self.format
        fields["format"] = format_
        options: dict[str, Any] | None | Unset
        if isinstance(self.options, Unset):
            options = UNSET
        elif isinstance(self.options, CreateTournamentRequestOptionsType0):
            options = self.options.to_dict()
        else:
            options = self.options
        fields["options"] = options
        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name
        fields["name"] = name
        description: None | str | Unset
        if isinstance(self.description, Unset):
            description = UNSET
        else:
            description = self.description
        fields["description"] = description
        rounds: int | None | Unset
        if isinstance(self.rounds, Unset):
            rounds = UNSET
        else:
            rounds = self.rounds
        fields["rounds"] = rounds
        entry: None | str | Unset
        if isinstance(self.entry, Unset):
            entry = UNSET
        elif isinstance(self.entry, str):
            entry = self.entry
        else:
            entry = self.entry
        fields["entry"] = entry
        admits: None | str | Unset
        if isinstance(self.admits, Unset):
            admits = UNSET
        elif isinstance(self.admits, str):
            admits = self.admits
        else:
            admits = self.admits
        fields["admits"] = admits
        late_entry: bool | None | Unset
        if isinstance(self.late_entry, Unset):
            late_entry = UNSET
        else:
            late_entry = self.late_entry
        fields["late_entry"] = late_entry
        max_players: int | None | Unset
        if isinstance(self.max_players, Unset):
            max_players = UNSET
        else:
            max_players = self.max_players
        fields["max_players"] = max_players
        pace: None | str | Unset
        if isinstance(self.pace, Unset):
            pace = UNSET
        elif isinstance(self.pace, str):
            pace = self.pace
        else:
            pace = self.pace
        fields["pace"] = pace
        turn_seconds: int | None | Unset
        if isinstance(self.turn_seconds, Unset):
            turn_seconds = UNSET
        else:
            turn_seconds = self.turn_seconds
        fields["turn_seconds"] = turn_seconds
        join_seconds: int | None | Unset
        if isinstance(self.join_seconds, Unset):
            join_seconds = UNSET
        else:
            join_seconds = self.join_seconds
        fields["join_seconds"] = join_seconds
        pause_seconds: int | None | Unset
        if isinstance(self.pause_seconds, Unset):
            pause_seconds = UNSET
        else:
            pause_seconds = self.pause_seconds
        fields["pause_seconds"] = pause_seconds
        starts_at: None | str | Unset
        if isinstance(self.starts_at, Unset):
            starts_at = UNSET
        elif isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at
        fields["starts_at"] = starts_at
        ends_at: None | str | Unset
        if isinstance(self.ends_at, Unset):
            ends_at = UNSET
        elif isinstance(self.ends_at, datetime.datetime):
            ends_at = self.ends_at.isoformat()
        else:
            ends_at = self.ends_at
        fields["ends_at"] = ends_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.create_tournament_request_options_type_0 import (
            CreateTournamentRequestOptionsType0,
        )

        variant = src_dict["variant"]
        format_ = check_create_tournament_request_format(src_dict["format"])

        def _parse_options(
            data: object,
        ) -> CreateTournamentRequestOptionsType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                options_type_0 = CreateTournamentRequestOptionsType0.from_dict(data)

                return options_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(CreateTournamentRequestOptionsType0 | None | Unset, data)

        options = _parse_options(src_dict.get("options", UNSET))

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(src_dict.get("name", UNSET))

        def _parse_description(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        description = _parse_description(src_dict.get("description", UNSET))

        def _parse_rounds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rounds = _parse_rounds(src_dict.get("rounds", UNSET))

        def _parse_entry(
            data: object,
        ) -> CreateTournamentRequestEntryType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                entry_type_0 = check_create_tournament_request_entry_type_0(data)

                return entry_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(CreateTournamentRequestEntryType0 | None | Unset, data)

        entry = _parse_entry(src_dict.get("entry", UNSET))

        def _parse_admits(
            data: object,
        ) -> CreateTournamentRequestAdmitsType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                admits_type_0 = check_create_tournament_request_admits_type_0(data)

                return admits_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(CreateTournamentRequestAdmitsType0 | None | Unset, data)

        admits = _parse_admits(src_dict.get("admits", UNSET))

        def _parse_late_entry(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        late_entry = _parse_late_entry(src_dict.get("late_entry", UNSET))

        def _parse_max_players(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        max_players = _parse_max_players(src_dict.get("max_players", UNSET))

        def _parse_pace(
            data: object,
        ) -> CreateTournamentRequestPaceType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                pace_type_0 = check_create_tournament_request_pace_type_0(data)

                return pace_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(CreateTournamentRequestPaceType0 | None | Unset, data)

        pace = _parse_pace(src_dict.get("pace", UNSET))

        def _parse_turn_seconds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        turn_seconds = _parse_turn_seconds(src_dict.get("turn_seconds", UNSET))

        def _parse_join_seconds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        join_seconds = _parse_join_seconds(src_dict.get("join_seconds", UNSET))

        def _parse_pause_seconds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        pause_seconds = _parse_pause_seconds(src_dict.get("pause_seconds", UNSET))

        def _parse_starts_at(data: object) -> datetime.datetime | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None | Unset, data)

        starts_at = _parse_starts_at(src_dict.get("starts_at", UNSET))

        def _parse_ends_at(data: object) -> datetime.datetime | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ends_at_type_0 = datetime.datetime.fromisoformat(data)

                return ends_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None | Unset, data)

        ends_at = _parse_ends_at(src_dict.get("ends_at", UNSET))

        return cls(
            variant=variant,
            format=format_,
            options=options,
            name=name,
            description=description,
            rounds=rounds,
            entry=entry,
            admits=admits,
            late_entry=late_entry,
            max_players=max_players,
            pace=pace,
            turn_seconds=turn_seconds,
            join_seconds=join_seconds,
            pause_seconds=pause_seconds,
            starts_at=starts_at,
            ends_at=ends_at,
        )
