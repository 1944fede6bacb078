"""What anyone may ask a service, with no player."""

from collections.abc import Sequence
from typing import Literal, Unpack

from dicehall_client import models
from dicehall_client._arguments import Options, Position, given, with_fields
from dicehall_client._generated import models as bodies
from dicehall_client._generated import requests
from dicehall_client._generated.types import UNSET

from .session import Session

_LARGEST_PAGE = 1000
_LOOKED_UP_AT_ONCE = 100


class Lookups:
    _session: Session

    async def variants(self, *, all: bool = False) -> list[models.VariantInfo]:
        """The published games with five dice, three rolls and an upper bonus, or else `all`."""
        query = {"all": "true"} if all else {}
        items = await self._session.all_pages(
            lambda after: with_fields(requests.list_variants(after=after), query, "params")
        )
        return list(map(models.VariantInfo.from_dict, items))

    async def variant(
        self, name: str, version: int | None = None, *, options: Options | None = None
    ) -> models.VariantInfo:
        """One game's boxes or hands, under these house rules."""
        request = requests.describe_variant(name, **given(version=version))
        answer = await self._session.read(with_fields(request, options or {}, "params"))
        return models.VariantInfo.from_dict(answer)

    async def odds(
        self,
        variant: str,
        faces: Sequence[int] = (),
        rolls: int = 1,
        *,
        version: int | None = None,
        options: Options | None = None,
    ) -> list[models.Odds]:
        """The chance of each box or hand when `faces` are kept."""
        query = given(faces=",".join(map(str, faces)), rolls=rolls, version=version)
        request = with_fields(requests.get_odds(variant, **query), options or {}, "params")
        return list(map(models.Odds.from_dict, (await self._session.read(request))["items"]))

    async def advice(
        self,
        variant: str,
        dice: Sequence[int],
        rolls_left: int,
        *,
        version: int | None = None,
        **position: Unpack[Position],
    ) -> models.Advice:
        """Every move in any position, the best first."""
        body = bodies.AdviceRequest(list(dice), rolls_left)
        request = requests.get_advice(variant, body=body, **given(version=version))
        return models.Advice.from_dict(await self._session.read(with_fields(request, position)))

    async def player(self, player_id: str) -> models.PublicPlayer:
        """Anyone's name and ratings."""
        return models.PublicPlayer.from_dict(
            await self._session.read(requests.look_up_player(player_id))
        )

    async def players(self, player_ids: Sequence[str]) -> list[models.PublicPlayer]:
        """Many at once, in this order, leaving out the unknown."""
        asked, items = list(dict.fromkeys(player_ids)), []
        for first in range(0, len(asked), _LOOKED_UP_AT_ONCE):
            request = requests.look_up_players(ids=",".join(asked[first:][:_LOOKED_UP_AT_ONCE]))
            items += (await self._session.read(request))["items"]
        return list(map(models.PublicPlayer.from_dict, items))

    async def bots(self) -> list[models.PublicPlayer]:
        """The bots that are online, and accept invitations."""
        items = await self._session.all_pages(lambda after: requests.list_bots(after=after))
        return list(map(models.PublicPlayer.from_dict, items))

    async def reactions(self) -> list[models.ReactionInfo]:
        """What a room's `react` may send."""
        items = (await self._session.read(requests.list_reactions()))["items"]
        return list(map(models.ReactionInfo.from_dict, items))

    async def leaderboard(
        self,
        variant: str,
        players: Literal["people", "bots"] = "people",
        *,
        limit: int = 50,
        around: str | None = None,
    ) -> list[models.Standing]:
        """The best players of a variant, best first, or those `around` a player's id."""
        items = await self._session.all_pages(
            lambda after: requests.get_leaderboard(
                variant,
                players=players,
                around=around or UNSET,
                after=after,
                limit=min(limit, _LARGEST_PAGE),
            ),
            limit,
        )
        return list(map(models.Standing.from_dict, items))
