from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.banned_notice import BannedNotice
    from ..models.bye_notice import ByeNotice
    from ..models.forfeit_lost_notice import ForfeitLostNotice
    from ..models.forfeit_won_notice import ForfeitWonNotice
    from ..models.invitation_declined_notice import InvitationDeclinedNotice
    from ..models.lost_on_time_notice import LostOnTimeNotice
    from ..models.match_missed_notice import MatchMissedNotice
    from ..models.removed_notice import RemovedNotice
    from ..models.renamed_notice import RenamedNotice
    from ..models.tournament_cancelled_notice import TournamentCancelledNotice
    from ..models.tournament_changed_notice import TournamentChangedNotice
    from ..models.tournament_finished_notice import TournamentFinishedNotice
    from ..models.tournament_started_notice import TournamentStartedNotice
    from ..models.unbanned_notice import UnbannedNotice
    from ..models.unranked_notice import UnrankedNotice


@attrs.define(repr=False)
class NoticeWebhookData(Model):
    """The player, and their notice as it was made.

    Attributes:
        player_id (str):
        external_id (None | str):
        notice (BannedNotice | ByeNotice | ForfeitLostNotice | ForfeitWonNotice | InvitationDeclinedNotice |
            LostOnTimeNotice | MatchMissedNotice | RemovedNotice | RenamedNotice | TournamentCancelledNotice |
            TournamentChangedNotice | TournamentFinishedNotice | TournamentStartedNotice | UnbannedNotice | UnrankedNotice):
    """

    player_id: str
    external_id: None | str
    notice: (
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
    )

    def to_dict(self) -> dict[str, Any]:
        from ..models.banned_notice import BannedNotice
        from ..models.bye_notice import ByeNotice
        from ..models.forfeit_lost_notice import ForfeitLostNotice
        from ..models.forfeit_won_notice import ForfeitWonNotice
        from ..models.invitation_declined_notice import InvitationDeclinedNotice
        from ..models.lost_on_time_notice import LostOnTimeNotice
        from ..models.match_missed_notice import MatchMissedNotice
        from ..models.removed_notice import RemovedNotice
        from ..models.renamed_notice import RenamedNotice
        from ..models.tournament_cancelled_notice import TournamentCancelledNotice
        from ..models.tournament_changed_notice import TournamentChangedNotice
        from ..models.tournament_finished_notice import TournamentFinishedNotice
        from ..models.tournament_started_notice import TournamentStartedNotice
        from ..models.unbanned_notice import UnbannedNotice

        fields: dict[str, Any] = {}
        fields["player_id"] = self.player_id
        external_id: None | str
        external_id = self.external_id
        fields["external_id"] = external_id
        notice: dict[str, Any]
        if isinstance(self.notice, TournamentStartedNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, TournamentChangedNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, TournamentCancelledNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, TournamentFinishedNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, RemovedNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, ByeNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, ForfeitWonNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, ForfeitLostNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, MatchMissedNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, InvitationDeclinedNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, LostOnTimeNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, BannedNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, UnbannedNotice):
            notice = self.notice.to_dict()
        elif isinstance(self.notice, RenamedNotice):
            notice = self.notice.to_dict()
        else:
            notice = self.notice.to_dict()

        fields["notice"] = notice
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.banned_notice import BannedNotice
        from ..models.bye_notice import ByeNotice
        from ..models.forfeit_lost_notice import ForfeitLostNotice
        from ..models.forfeit_won_notice import ForfeitWonNotice
        from ..models.invitation_declined_notice import InvitationDeclinedNotice
        from ..models.lost_on_time_notice import LostOnTimeNotice
        from ..models.match_missed_notice import MatchMissedNotice
        from ..models.removed_notice import RemovedNotice
        from ..models.renamed_notice import RenamedNotice
        from ..models.tournament_cancelled_notice import TournamentCancelledNotice
        from ..models.tournament_changed_notice import TournamentChangedNotice
        from ..models.tournament_finished_notice import TournamentFinishedNotice
        from ..models.tournament_started_notice import TournamentStartedNotice
        from ..models.unbanned_notice import UnbannedNotice
        from ..models.unranked_notice import UnrankedNotice

        player_id = src_dict["player_id"]

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(src_dict["external_id"])

        def _parse_notice(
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
                componentsschemas_notice_type_2 = TournamentCancelledNotice.from_dict(
                    data
                )

                return componentsschemas_notice_type_2
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_notice_type_3 = TournamentFinishedNotice.from_dict(
                    data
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
                componentsschemas_notice_type_9 = InvitationDeclinedNotice.from_dict(
                    data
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

        notice = _parse_notice(src_dict["notice"])

        return cls(
            player_id=player_id,
            external_id=external_id,
            notice=notice,
        )
