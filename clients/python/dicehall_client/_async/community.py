"""A player among others: blocks, reports and their club."""

from datetime import date
from typing import Literal

from dicehall_client import models
from dicehall_client._arguments import as_text, given
from dicehall_client._generated import models as bodies
from dicehall_client._generated import requests

from .session import Session


class Community:
    _session: Session

    async def block(self, player_id: str) -> None:
        """Keep a player away. They are not told."""
        await self._session.ask(requests.block(player_id))

    async def unblock(self, player_id: str) -> None:
        """Undo a block."""
        await self._session.ask(requests.unblock(player_id))

    async def blocks(self) -> list[models.Block]:
        """Whom the player has blocked, the latest first."""
        await self._session.identify()
        items = await self._session.all_pages(lambda after: requests.list_blocks(after=after))
        return list(map(models.Block.from_dict, items))

    async def report(
        self,
        player_id: str,
        reason: Literal["name", "stalling", "cheating", "other"],
        *,
        game_id: str | None = None,
        note: str | None = None,
    ) -> models.Report:
        """Report a player to their app and the moderators."""
        body = bodies.ReportRequest(player_id, reason, game_id, note)
        return models.Report.from_dict(await self._session.ask(requests.report_player(body=body)))

    async def club_standings(
        self,
        variant: str,
        *,
        order: Literal["wins", "mean", "best"] = "wins",
        since: date | str | None = None,
        until: date | str | None = None,
    ) -> list[models.ClubStanding]:
        """The table of the API key's app, or else of the player's."""
        terms = given(variant=variant, order=order, since=as_text(since), until=as_text(until))
        items = await self._session.all_pages(
            lambda after: requests.get_standings(after=after, limit=1000, **terms)
        )
        return list(map(models.ClubStanding.from_dict, items))

    async def set_external_id(self, external_id: str | int) -> models.Identity:
        """Make this guest a user of the API key's app, with all that they have."""
        request = requests.set_external_id(body=bodies.ExternalIdRequest(str(external_id)))
        return models.Identity.from_dict(await self._session.ask(request))
