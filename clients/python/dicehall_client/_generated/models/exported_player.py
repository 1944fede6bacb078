from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.exported_player_unranked_by_type_0 import (
    ExportedPlayerUnrankedByType0,
    check_exported_player_unranked_by_type_0,
)
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.banned_notice import BannedNotice
    from ..models.block import Block
    from ..models.bye_notice import ByeNotice
    from ..models.exported_action import ExportedAction
    from ..models.exported_ban import ExportedBan
    from ..models.exported_entry import ExportedEntry
    from ..models.exported_evidence import ExportedEvidence
    from ..models.exported_mention import ExportedMention
    from ..models.exported_player_app_metadata_type_0 import (
        ExportedPlayerAppMetadataType0,
    )
    from ..models.exported_player_metadata_type_0 import ExportedPlayerMetadataType0
    from ..models.exported_renaming import ExportedRenaming
    from ..models.exported_skill import ExportedSkill
    from ..models.exported_stats import ExportedStats
    from ..models.forfeit_lost_notice import ForfeitLostNotice
    from ..models.forfeit_won_notice import ForfeitWonNotice
    from ..models.invitation_declined_notice import InvitationDeclinedNotice
    from ..models.lost_on_time_notice import LostOnTimeNotice
    from ..models.match_missed_notice import MatchMissedNotice
    from ..models.rating import Rating
    from ..models.removed_notice import RemovedNotice
    from ..models.renamed_notice import RenamedNotice
    from ..models.report import Report
    from ..models.seek import Seek
    from ..models.token_info import TokenInfo
    from ..models.tournament import Tournament
    from ..models.tournament_cancelled_notice import TournamentCancelledNotice
    from ..models.tournament_changed_notice import TournamentChangedNotice
    from ..models.tournament_finished_notice import TournamentFinishedNotice
    from ..models.tournament_started_notice import TournamentStartedNotice
    from ..models.unbanned_notice import UnbannedNotice
    from ..models.unranked_notice import UnrankedNotice


@attrs.define(repr=False)
class ExportedPlayer(Model):
    """The first line: all that is kept of the player besides their games.

    Attributes:
        type (Literal['player']):
        id (str):
        name (None | str):
        bot (bool):
        app (None | str):
        external_id (None | str):
        accepts_invitations (bool):
        metadata (ExportedPlayerMetadataType0 | None):
        app_metadata (ExportedPlayerAppMetadataType0 | None):
        tokens (list[TokenInfo]):
        ratings (list[Rating]):
        stats (list[ExportedStats]):
        room_ids (list[str]):
        hidden_room_ids (list[str]):
        invitation_room_ids (list[str]):
        seek (None | Seek):
        ranked (bool):
        banned_until (None | str):
        ban_reason (None | str):
        blocks (list[Block]):
        reports (list[Report]):
        tournaments (list[Tournament]):
        tournament_entries (list[ExportedEntry]):
        skills (list[ExportedSkill]):
        other_room_ids (list[str]):
        failed_matches (list[str]):
        unranked_by (ExportedPlayerUnrankedByType0 | None):
        last_unranked_at (datetime.datetime | None):
        latest_ban (ExportedBan | None):
        renaming (ExportedRenaming | None):
        actions (list[ExportedAction]):
        evidence (list[ExportedEvidence]):
        mentions (list[ExportedMention]):
        notices (list[BannedNotice | ByeNotice | ForfeitLostNotice | ForfeitWonNotice | InvitationDeclinedNotice |
            LostOnTimeNotice | MatchMissedNotice | RemovedNotice | RenamedNotice | TournamentCancelledNotice |
            TournamentChangedNotice | TournamentFinishedNotice | TournamentStartedNotice | UnbannedNotice |
            UnrankedNotice]):
    """

    type: Literal["player"]
    id: str
    name: None | str
    bot: bool
    app: None | str
    external_id: None | str
    accepts_invitations: bool
    metadata: ExportedPlayerMetadataType0 | None
    app_metadata: ExportedPlayerAppMetadataType0 | None
    tokens: list[TokenInfo]
    ratings: list[Rating]
    stats: list[ExportedStats]
    room_ids: list[str]
    hidden_room_ids: list[str]
    invitation_room_ids: list[str]
    seek: None | Seek
    ranked: bool
    banned_until: None | str
    ban_reason: None | str
    blocks: list[Block]
    reports: list[Report]
    tournaments: list[Tournament]
    tournament_entries: list[ExportedEntry]
    skills: list[ExportedSkill]
    other_room_ids: list[str]
    failed_matches: list[str]
    unranked_by: ExportedPlayerUnrankedByType0 | None
    last_unranked_at: datetime.datetime | None
    latest_ban: ExportedBan | None
    renaming: ExportedRenaming | None
    actions: list[ExportedAction]
    evidence: list[ExportedEvidence]
    mentions: list[ExportedMention]
    notices: list[
        BannedNotice
        | ByeNotice
        | ForfeitLostNotice
        | ForfeitWonNotice
        | InvitationDeclinedNotice
        | LostOnTimeNotice
        | MatchMissedNotice
        | RemovedNotice
        | RenamedNotice
        | TournamentCancelledNotice
        | TournamentChangedNotice
        | TournamentFinishedNotice
        | TournamentStartedNotice
        | UnbannedNotice
        | UnrankedNotice
    ]

    def to_dict(self) -> dict[str, Any]:
        from ..models.banned_notice import BannedNotice
        from ..models.bye_notice import ByeNotice
        from ..models.exported_ban import ExportedBan
        from ..models.exported_player_app_metadata_type_0 import (
            ExportedPlayerAppMetadataType0,
        )
        from ..models.exported_player_metadata_type_0 import ExportedPlayerMetadataType0
        from ..models.exported_renaming import ExportedRenaming
        from ..models.forfeit_lost_notice import ForfeitLostNotice
        from ..models.forfeit_won_notice import ForfeitWonNotice
        from ..models.invitation_declined_notice import InvitationDeclinedNotice
        from ..models.lost_on_time_notice import LostOnTimeNotice
        from ..models.match_missed_notice import MatchMissedNotice
        from ..models.removed_notice import RemovedNotice
        from ..models.renamed_notice import RenamedNotice
        from ..models.seek import Seek
        from ..models.tournament_cancelled_notice import TournamentCancelledNotice
        from ..models.tournament_changed_notice import TournamentChangedNotice
        from ..models.tournament_finished_notice import TournamentFinishedNotice
        from ..models.tournament_started_notice import TournamentStartedNotice
        from ..models.unbanned_notice import UnbannedNotice

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["id"] = self.id
        name: None | str
        name = self.name
        fields["name"] = name
        fields["bot"] = self.bot
        app: None | str
        app = self.app
        fields["app"] = app
        external_id: None | str
        external_id = self.external_id
        fields["external_id"] = external_id
        fields["accepts_invitations"] = self.accepts_invitations
        metadata: dict[str, Any] | None
        if isinstance(self.metadata, ExportedPlayerMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata
        fields["metadata"] = metadata
        app_metadata: dict[str, Any] | None
        if isinstance(self.app_metadata, ExportedPlayerAppMetadataType0):
            app_metadata = self.app_metadata.to_dict()
        else:
            app_metadata = self.app_metadata
        fields["app_metadata"] = app_metadata
        tokens = []
        for tokens_item_data in self.tokens:
            tokens_item = tokens_item_data.to_dict()
            tokens.append(tokens_item)

        fields["tokens"] = tokens
        ratings = []
        for ratings_item_data in self.ratings:
            ratings_item = ratings_item_data.to_dict()
            ratings.append(ratings_item)

        fields["ratings"] = ratings
        stats = []
        for stats_item_data in self.stats:
            stats_item = stats_item_data.to_dict()
            stats.append(stats_item)

        fields["stats"] = stats
        room_ids = self.room_ids

        fields["room_ids"] = room_ids
        hidden_room_ids = self.hidden_room_ids

        fields["hidden_room_ids"] = hidden_room_ids
        invitation_room_ids = self.invitation_room_ids

        fields["invitation_room_ids"] = invitation_room_ids
        seek: dict[str, Any] | None
        if isinstance(self.seek, Seek):
            seek = self.seek.to_dict()
        else:
            seek = self.seek
        fields["seek"] = seek
        fields["ranked"] = self.ranked
        banned_until: None | str
        banned_until = self.banned_until
        fields["banned_until"] = banned_until
        ban_reason: None | str
        ban_reason = self.ban_reason
        fields["ban_reason"] = ban_reason
        blocks = []
        for blocks_item_data in self.blocks:
            blocks_item = blocks_item_data.to_dict()
            blocks.append(blocks_item)

        fields["blocks"] = blocks
        reports = []
        for reports_item_data in self.reports:
            reports_item = reports_item_data.to_dict()
            reports.append(reports_item)

        fields["reports"] = reports
        tournaments = []
        for tournaments_item_data in self.tournaments:
            tournaments_item = tournaments_item_data.to_dict()
            tournaments.append(tournaments_item)

        fields["tournaments"] = tournaments
        tournament_entries = []
        for tournament_entries_item_data in self.tournament_entries:
            tournament_entries_item = tournament_entries_item_data.to_dict()
            tournament_entries.append(tournament_entries_item)

        fields["tournament_entries"] = tournament_entries
        skills = []
        for skills_item_data in self.skills:
            skills_item = skills_item_data.to_dict()
            skills.append(skills_item)

        fields["skills"] = skills
        other_room_ids = self.other_room_ids

        fields["other_room_ids"] = other_room_ids
        failed_matches = self.failed_matches

        fields["failed_matches"] = failed_matches
        unranked_by: None | str
        if isinstance(self.unranked_by, str):
            unranked_by = self.unranked_by
        else:
            unranked_by = self.unranked_by
        fields["unranked_by"] = unranked_by
        last_unranked_at: None | str
        if isinstance(self.last_unranked_at, datetime.datetime):
            last_unranked_at = self.last_unranked_at.isoformat()
        else:
            last_unranked_at = self.last_unranked_at
        fields["last_unranked_at"] = last_unranked_at
        latest_ban: dict[str, Any] | None
        if isinstance(self.latest_ban, ExportedBan):
            latest_ban = self.latest_ban.to_dict()
        else:
            latest_ban = self.latest_ban
        fields["latest_ban"] = latest_ban
        renaming: dict[str, Any] | None
        if isinstance(self.renaming, ExportedRenaming):
            renaming = self.renaming.to_dict()
        else:
            renaming = self.renaming
        fields["renaming"] = renaming
        actions = []
        for actions_item_data in self.actions:
            actions_item = actions_item_data.to_dict()
            actions.append(actions_item)

        fields["actions"] = actions
        evidence = []
        for evidence_item_data in self.evidence:
            evidence_item = evidence_item_data.to_dict()
            evidence.append(evidence_item)

        fields["evidence"] = evidence
        mentions = []
        for mentions_item_data in self.mentions:
            mentions_item = mentions_item_data.to_dict()
            mentions.append(mentions_item)

        fields["mentions"] = mentions
        notices = []
        for notices_item_data in self.notices:
            notices_item: dict[str, Any]
            if isinstance(notices_item_data, TournamentStartedNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, TournamentChangedNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, TournamentCancelledNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, TournamentFinishedNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, RemovedNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, ByeNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, ForfeitWonNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, ForfeitLostNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, MatchMissedNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, InvitationDeclinedNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, LostOnTimeNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, BannedNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, UnbannedNotice):
                notices_item = notices_item_data.to_dict()
            elif isinstance(notices_item_data, RenamedNotice):
                notices_item = notices_item_data.to_dict()
            else:
                notices_item = notices_item_data.to_dict()

            notices.append(notices_item)

        fields["notices"] = notices
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.banned_notice import BannedNotice
        from ..models.block import Block
        from ..models.bye_notice import ByeNotice
        from ..models.exported_action import ExportedAction
        from ..models.exported_ban import ExportedBan
        from ..models.exported_entry import ExportedEntry
        from ..models.exported_evidence import ExportedEvidence
        from ..models.exported_mention import ExportedMention
        from ..models.exported_player_app_metadata_type_0 import (
            ExportedPlayerAppMetadataType0,
        )
        from ..models.exported_player_metadata_type_0 import ExportedPlayerMetadataType0
        from ..models.exported_renaming import ExportedRenaming
        from ..models.exported_skill import ExportedSkill
        from ..models.exported_stats import ExportedStats
        from ..models.forfeit_lost_notice import ForfeitLostNotice
        from ..models.forfeit_won_notice import ForfeitWonNotice
        from ..models.invitation_declined_notice import InvitationDeclinedNotice
        from ..models.lost_on_time_notice import LostOnTimeNotice
        from ..models.match_missed_notice import MatchMissedNotice
        from ..models.rating import Rating
        from ..models.removed_notice import RemovedNotice
        from ..models.renamed_notice import RenamedNotice
        from ..models.report import Report
        from ..models.seek import Seek
        from ..models.token_info import TokenInfo
        from ..models.tournament import Tournament
        from ..models.tournament_cancelled_notice import TournamentCancelledNotice
        from ..models.tournament_changed_notice import TournamentChangedNotice
        from ..models.tournament_finished_notice import TournamentFinishedNotice
        from ..models.tournament_started_notice import TournamentStartedNotice
        from ..models.unbanned_notice import UnbannedNotice
        from ..models.unranked_notice import UnrankedNotice

        type_ = cast(Literal["player"], src_dict["type"])
        if type_ != "player":
            raise ValueError(f"type must match const 'player', got '{type_}'")
        id = src_dict["id"]

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(src_dict["name"])

        bot = src_dict["bot"]

        def _parse_app(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        app = _parse_app(src_dict["app"])

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(src_dict["external_id"])

        accepts_invitations = src_dict["accepts_invitations"]

        def _parse_metadata(data: object) -> ExportedPlayerMetadataType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = ExportedPlayerMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ExportedPlayerMetadataType0 | None, data)

        metadata = _parse_metadata(src_dict["metadata"])

        def _parse_app_metadata(data: object) -> ExportedPlayerAppMetadataType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                app_metadata_type_0 = ExportedPlayerAppMetadataType0.from_dict(data)

                return app_metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ExportedPlayerAppMetadataType0 | None, data)

        app_metadata = _parse_app_metadata(src_dict["app_metadata"])

        tokens = []
        _tokens = src_dict["tokens"]
        for tokens_item_data in _tokens:
            tokens_item = TokenInfo.from_dict(tokens_item_data)

            tokens.append(tokens_item)

        ratings = []
        _ratings = src_dict["ratings"]
        for ratings_item_data in _ratings:
            ratings_item = Rating.from_dict(ratings_item_data)

            ratings.append(ratings_item)

        stats = []
        _stats = src_dict["stats"]
        for stats_item_data in _stats:
            stats_item = ExportedStats.from_dict(stats_item_data)

            stats.append(stats_item)

        room_ids = cast(list[str], src_dict["room_ids"])

        hidden_room_ids = cast(list[str], src_dict["hidden_room_ids"])

        invitation_room_ids = cast(list[str], src_dict["invitation_room_ids"])

        def _parse_seek(data: object) -> None | Seek:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                seek_type_0 = Seek.from_dict(data)

                return seek_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Seek, data)

        seek = _parse_seek(src_dict["seek"])

        ranked = src_dict["ranked"]

        def _parse_banned_until(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        banned_until = _parse_banned_until(src_dict["banned_until"])

        def _parse_ban_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        ban_reason = _parse_ban_reason(src_dict["ban_reason"])

        blocks = []
        _blocks = src_dict["blocks"]
        for blocks_item_data in _blocks:
            blocks_item = Block.from_dict(blocks_item_data)

            blocks.append(blocks_item)

        reports = []
        _reports = src_dict["reports"]
        for reports_item_data in _reports:
            reports_item = Report.from_dict(reports_item_data)

            reports.append(reports_item)

        tournaments = []
        _tournaments = src_dict["tournaments"]
        for tournaments_item_data in _tournaments:
            tournaments_item = Tournament.from_dict(tournaments_item_data)

            tournaments.append(tournaments_item)

        tournament_entries = []
        _tournament_entries = src_dict["tournament_entries"]
        for tournament_entries_item_data in _tournament_entries:
            tournament_entries_item = ExportedEntry.from_dict(
                tournament_entries_item_data
            )

            tournament_entries.append(tournament_entries_item)

        skills = []
        _skills = src_dict["skills"]
        for skills_item_data in _skills:
            skills_item = ExportedSkill.from_dict(skills_item_data)

            skills.append(skills_item)

        other_room_ids = cast(list[str], src_dict["other_room_ids"])

        failed_matches = cast(list[str], src_dict["failed_matches"])

        def _parse_unranked_by(data: object) -> ExportedPlayerUnrankedByType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                unranked_by_type_0 = check_exported_player_unranked_by_type_0(data)

                return unranked_by_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ExportedPlayerUnrankedByType0 | None, data)

        unranked_by = _parse_unranked_by(src_dict["unranked_by"])

        def _parse_last_unranked_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                last_unranked_at_type_0 = datetime.datetime.fromisoformat(data)

                return last_unranked_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        last_unranked_at = _parse_last_unranked_at(src_dict["last_unranked_at"])

        def _parse_latest_ban(data: object) -> ExportedBan | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                latest_ban_type_0 = ExportedBan.from_dict(data)

                return latest_ban_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ExportedBan | None, data)

        latest_ban = _parse_latest_ban(src_dict["latest_ban"])

        def _parse_renaming(data: object) -> ExportedRenaming | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                renaming_type_0 = ExportedRenaming.from_dict(data)

                return renaming_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ExportedRenaming | None, data)

        renaming = _parse_renaming(src_dict["renaming"])

        actions = []
        _actions = src_dict["actions"]
        for actions_item_data in _actions:
            actions_item = ExportedAction.from_dict(actions_item_data)

            actions.append(actions_item)

        evidence = []
        _evidence = src_dict["evidence"]
        for evidence_item_data in _evidence:
            evidence_item = ExportedEvidence.from_dict(evidence_item_data)

            evidence.append(evidence_item)

        mentions = []
        _mentions = src_dict["mentions"]
        for mentions_item_data in _mentions:
            mentions_item = ExportedMention.from_dict(mentions_item_data)

            mentions.append(mentions_item)

        notices = []
        _notices = src_dict["notices"]
        for notices_item_data in _notices:

            def _parse_notices_item(
                data: object,
            ) -> (
                BannedNotice
                | ByeNotice
                | ForfeitLostNotice
                | ForfeitWonNotice
                | InvitationDeclinedNotice
                | LostOnTimeNotice
                | MatchMissedNotice
                | RemovedNotice
                | RenamedNotice
                | TournamentCancelledNotice
                | TournamentChangedNotice
                | TournamentFinishedNotice
                | TournamentStartedNotice
                | UnbannedNotice
                | UnrankedNotice
            ):
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_0 = TournamentStartedNotice.from_dict(
                        data
                    )

                    return componentsschemas_notice_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_1 = TournamentChangedNotice.from_dict(
                        data
                    )

                    return componentsschemas_notice_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_2 = (
                        TournamentCancelledNotice.from_dict(data)
                    )

                    return componentsschemas_notice_type_2
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_3 = (
                        TournamentFinishedNotice.from_dict(data)
                    )

                    return componentsschemas_notice_type_3
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_4 = RemovedNotice.from_dict(data)

                    return componentsschemas_notice_type_4
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_5 = ByeNotice.from_dict(data)

                    return componentsschemas_notice_type_5
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_6 = ForfeitWonNotice.from_dict(data)

                    return componentsschemas_notice_type_6
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_7 = ForfeitLostNotice.from_dict(data)

                    return componentsschemas_notice_type_7
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_8 = MatchMissedNotice.from_dict(data)

                    return componentsschemas_notice_type_8
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_9 = (
                        InvitationDeclinedNotice.from_dict(data)
                    )

                    return componentsschemas_notice_type_9
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_10 = LostOnTimeNotice.from_dict(data)

                    return componentsschemas_notice_type_10
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_11 = BannedNotice.from_dict(data)

                    return componentsschemas_notice_type_11
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_12 = UnbannedNotice.from_dict(data)

                    return componentsschemas_notice_type_12
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_notice_type_13 = RenamedNotice.from_dict(data)

                    return componentsschemas_notice_type_13
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_notice_type_14 = UnrankedNotice.from_dict(data)

                return componentsschemas_notice_type_14

            notices_item = _parse_notices_item(notices_item_data)

            notices.append(notices_item)

        return cls(
            type=type_,
            id=id,
            name=name,
            bot=bot,
            app=app,
            external_id=external_id,
            accepts_invitations=accepts_invitations,
            metadata=metadata,
            app_metadata=app_metadata,
            tokens=tokens,
            ratings=ratings,
            stats=stats,
            room_ids=room_ids,
            hidden_room_ids=hidden_room_ids,
            invitation_room_ids=invitation_room_ids,
            seek=seek,
            ranked=ranked,
            banned_until=banned_until,
            ban_reason=ban_reason,
            blocks=blocks,
            reports=reports,
            tournaments=tournaments,
            tournament_entries=tournament_entries,
            skills=skills,
            other_room_ids=other_room_ids,
            failed_matches=failed_matches,
            unranked_by=unranked_by,
            last_unranked_at=last_unranked_at,
            latest_ban=latest_ban,
            renaming=renaming,
            actions=actions,
            evidence=evidence,
            mentions=mentions,
            notices=notices,
        )
