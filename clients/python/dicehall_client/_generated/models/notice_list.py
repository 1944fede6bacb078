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
class NoticeList(Model):
    """

    Attributes:
        items (list[BannedNotice | ByeNotice | ForfeitLostNotice | ForfeitWonNotice | InvitationDeclinedNotice |
            LostOnTimeNotice | MatchMissedNotice | RemovedNotice | RenamedNotice | TournamentCancelledNotice |
            TournamentChangedNotice | TournamentFinishedNotice | TournamentStartedNotice | UnbannedNotice |
            UnrankedNotice]):
        next (None | str):
    """

    items: list[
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
    next: None | str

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
        items = []
        for items_item_data in self.items:
            items_item: dict[str, Any]
            if isinstance(items_item_data, TournamentStartedNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, TournamentChangedNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, TournamentCancelledNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, TournamentFinishedNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, RemovedNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, ByeNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, ForfeitWonNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, ForfeitLostNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, MatchMissedNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, InvitationDeclinedNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, LostOnTimeNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, BannedNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, UnbannedNotice):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, RenamedNotice):
                items_item = items_item_data.to_dict()
            else:
                items_item = items_item_data.to_dict()

            items.append(items_item)

        fields["items"] = items
        next_: None | str
        next_ = self.next
        fields["next"] = next_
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

        items = []
        _items = src_dict["items"]
        for items_item_data in _items:

            def _parse_items_item(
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

            items_item = _parse_items_item(items_item_data)

            items.append(items_item)

        def _parse_next_(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        next_ = _parse_next_(src_dict["next"])

        return cls(
            items=items,
            next=next_,
        )
