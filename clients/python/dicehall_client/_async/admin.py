"""What an app's or a moderator's API key may do."""

from collections.abc import AsyncGenerator, Callable
from datetime import date
from functools import partial
from typing import Any, Literal, Unpack

from dicehall_client import models
from dicehall_client._arguments import (
    HistoryFilters,
    Metadata,
    Rules,
    as_query,
    as_text,
    given,
    with_fields,
    with_rules,
)
from dicehall_client._generated import models as bodies
from dicehall_client._generated import requests

from .session import Session


class AsyncAdmin:
    """A client's `admin`. Lists are fetched a page at a time, as they are read."""

    def __init__(self, session: Session) -> None:
        self._session = session

    async def players(
        self, *, name: str | None = None, external_id: str | None = None
    ) -> AsyncGenerator[models.GovernedPlayer, None]:
        """Those who have a name, an app or a game. `name` is any part of one."""
        filters = given(name=name, external_id=external_id)
        async for item in self._items(requests.admin_list_players, filters):
            yield models.GovernedPlayer.from_dict(item)

    async def player(self, player_id: str) -> models.GovernedPlayer:
        """One player."""
        request = requests.admin_get_player(player_id)
        return models.GovernedPlayer.from_dict(await self._session.read(request))

    async def change_player(
        self,
        player_id: str,
        *,
        name: str | None = None,
        metadata: Metadata | None = None,
        app_metadata: Metadata | None = None,
        ranked: bool | None = None,
    ) -> models.GovernedPlayer:
        """Change what is given, and leave the rest."""
        request = requests.admin_change_player(player_id, body=bodies.GovernPlayerRequest())
        fields = given(name=name, metadata=metadata, app_metadata=app_metadata, ranked=ranked)
        changed = await self._session.read(with_fields(request, fields))
        return models.GovernedPlayer.from_dict(changed)

    async def erase_player(self, player_id: str) -> None:
        """Erase a player, as they could themselves."""
        await self._session.read(requests.admin_erase_player(player_id))

    async def ban(
        self, player_id: str, reason: str, *, until: date | str | None = None
    ) -> models.GovernedPlayer:
        """With no `until`, for ever. The player is shown the reason."""
        request = requests.admin_ban(player_id, body=bodies.BanRequest(reason, as_text(until)))
        return models.GovernedPlayer.from_dict(await self._session.read(request))

    async def lift_ban(self, player_id: str) -> None:
        """End a ban now."""
        await self._session.read(requests.admin_lift_ban(player_id))

    def export(self, player_id: str) -> AsyncGenerator[dict[str, Any], None]:
        """As the player's own `export`."""
        return self._session.export(requests.admin_export_player(player_id))

    async def end_tokens(self) -> None:
        """End every token of the app's players."""
        await self._session.read(requests.admin_end_tokens())

    async def games(
        self, *, player: str | None = None, **filters: Unpack[HistoryFilters]
    ) -> AsyncGenerator[models.Game, None]:
        """The games in which governed players sat, the latest first."""
        query = as_query(filters) | given(player=player)
        async for item in self._items(requests.admin_list_games, query):
            yield models.Game.from_dict(item)

    async def reports(
        self, *, status: Literal["open", "closed"] | None = None
    ) -> AsyncGenerator[models.Report, None]:
        """The latest first."""
        async for item in self._items(requests.admin_list_reports, given(status=status)):
            yield models.Report.from_dict(item)

    async def close_report(self, report_id: str) -> models.Report:
        """Mark a report as dealt with."""
        request = requests.admin_change_report(report_id, body=bodies.ChangeReportRequest("closed"))
        return models.Report.from_dict(await self._session.read(request))

    async def actions(self) -> AsyncGenerator[models.Action, None]:
        """What has been done to governed players, the latest first."""
        async for item in self._items(requests.admin_list_actions, {}):
            yield models.Action.from_dict(item)

    async def publish_variant(self, id: str, rules: Rules) -> models.VariantInfo:
        """With a moderator's key. Changed rules become the variant's next version."""
        request = with_rules(partial(requests.admin_publish_variant, id), rules)
        return models.VariantInfo.from_dict(await self._session.read(request))

    async def withdraw_variant(self, id: str) -> None:
        """No new room takes it. Those that have it go on."""
        await self._session.read(requests.admin_withdraw_variant(id))

    def _items(
        self, request: Callable[..., dict[str, Any]], query: dict[str, Any]
    ) -> AsyncGenerator[Any, None]:
        return self._session.items(lambda after: request(after=after, **query))
