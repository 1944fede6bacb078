from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.opponents import Opponents, check_opponents
from ..models.pace import Pace, check_pace
from ..models.tournament_entry import TournamentEntry, check_tournament_entry
from ..models.tournament_format import TournamentFormat, check_tournament_format
from ..models.tournament_status import TournamentStatus, check_tournament_status

if TYPE_CHECKING:
    from ..models.tournament_options import TournamentOptions
    from ..models.variant_ref import VariantRef


T = TypeVar("T", bound="Tournament")


@_attrs_define(repr=False)
class Tournament(Model):
    """Anyone who knows its id can watch. `round` is 0 until the first has been paired. `rounds` may be null until the
    start. Only one on the same dice has a `commitment`, and once it has ended, a `secret`.

        Attributes:
            id (str):
            version (int):
            name (str):
            organiser_id (None | str):
            status (TournamentStatus):
            variant (VariantRef): The rules of a room, fixed when it is made.
            options (TournamentOptions):
            format (TournamentFormat):
            rounds (int | None):
            round (int):
            players (int):
            entry (TournamentEntry):
            admits (Opponents):
            max_players (int | None):
            pace (Pace):
            turn_seconds (int | None):
            join_seconds (int):
            pause_seconds (int):
            starts_at (datetime.datetime | None):
            ends_at (datetime.datetime | None):
            commitment (None | str):
            secret (None | str):
    """

    id: str
    version: int
    name: str
    organiser_id: None | str
    status: TournamentStatus
    variant: VariantRef
    options: TournamentOptions
    format: TournamentFormat
    rounds: int | None
    round: int
    players: int
    entry: TournamentEntry
    admits: Opponents
    max_players: int | None
    pace: Pace
    turn_seconds: int | None
    join_seconds: int
    pause_seconds: int
    starts_at: datetime.datetime | None
    ends_at: datetime.datetime | None
    commitment: None | str
    secret: None | str

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        version = self.version

        name = self.name

        organiser_id: None | str
        organiser_id = self.organiser_id

        status: str = self.status

        variant = self.variant.to_dict()

        options = self.options.to_dict()

        format: str = self.format

        rounds: int | None
        rounds = self.rounds

        round = self.round

        players = self.players

        entry: str = self.entry

        admits: str = self.admits

        max_players: int | None
        max_players = self.max_players

        pace: str = self.pace

        turn_seconds: int | None
        turn_seconds = self.turn_seconds

        join_seconds = self.join_seconds

        pause_seconds = self.pause_seconds

        starts_at: None | str
        if isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        ends_at: None | str
        if isinstance(self.ends_at, datetime.datetime):
            ends_at = self.ends_at.isoformat()
        else:
            ends_at = self.ends_at

        commitment: None | str
        commitment = self.commitment

        secret: None | str
        secret = self.secret

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "version": version,
                "name": name,
                "organiser_id": organiser_id,
                "status": status,
                "variant": variant,
                "options": options,
                "format": format,
                "rounds": rounds,
                "round": round,
                "players": players,
                "entry": entry,
                "admits": admits,
                "max_players": max_players,
                "pace": pace,
                "turn_seconds": turn_seconds,
                "join_seconds": join_seconds,
                "pause_seconds": pause_seconds,
                "starts_at": starts_at,
                "ends_at": ends_at,
                "commitment": commitment,
                "secret": secret,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.tournament_options import TournamentOptions  # noqa: PLC0415
        from ..models.variant_ref import VariantRef  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        version = d.pop("version")

        name = d.pop("name")

        def _parse_organiser_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        organiser_id = _parse_organiser_id(d.pop("organiser_id"))

        status = check_tournament_status(d.pop("status"))

        variant = VariantRef.from_dict(d.pop("variant"))

        options = TournamentOptions.from_dict(d.pop("options"))

        format = check_tournament_format(d.pop("format"))

        def _parse_rounds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rounds = _parse_rounds(d.pop("rounds"))

        round = d.pop("round")

        players = d.pop("players")

        entry = check_tournament_entry(d.pop("entry"))

        admits = check_opponents(d.pop("admits"))

        def _parse_max_players(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        max_players = _parse_max_players(d.pop("max_players"))

        pace = check_pace(d.pop("pace"))

        def _parse_turn_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        turn_seconds = _parse_turn_seconds(d.pop("turn_seconds"))

        join_seconds = d.pop("join_seconds")

        pause_seconds = d.pop("pause_seconds")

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

        starts_at = _parse_starts_at(d.pop("starts_at"))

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

        ends_at = _parse_ends_at(d.pop("ends_at"))

        def _parse_commitment(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        commitment = _parse_commitment(d.pop("commitment"))

        def _parse_secret(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        secret = _parse_secret(d.pop("secret"))

        tournament = cls(
            id=id,
            version=version,
            name=name,
            organiser_id=organiser_id,
            status=status,
            variant=variant,
            options=options,
            format=format,
            rounds=rounds,
            round=round,
            players=players,
            entry=entry,
            admits=admits,
            max_players=max_players,
            pace=pace,
            turn_seconds=turn_seconds,
            join_seconds=join_seconds,
            pause_seconds=pause_seconds,
            starts_at=starts_at,
            ends_at=ends_at,
            commitment=commitment,
            secret=secret,
        )

        return tournament
