"""Games: the finished rounds that a service keeps beyond their rooms."""

import contextlib
from collections.abc import Generator
from typing import Any, Unpack

from dicehall_client import models
from dicehall_client._arguments import HistoryFilters, as_query, given
from dicehall_client._generated import requests
from dicehall_client._links import game_in

from .session import Session


class History:
    _session: Session

    def history(
        self, **filters: Unpack[HistoryFilters]
    ) -> Generator[models.Game, None]:
        """The player's games, the latest first. Each page is fetched when it is reached."""
        self._session.identify()
        for item in self._session.items(
            lambda after: requests.list_games(after=after, **as_query(filters))
        ):
            yield models.Game.from_dict(item)

    def opponents(self, *, variant: str | None = None) -> list[models.Opponent]:
        """Everyone whom the player has played, the latest first, with wins, draws and losses."""
        self._session.identify()
        items = self._session.all_pages(
            lambda after: requests.list_opponents(after=after, **given(variant=variant))
        )
        return list(map(models.Opponent.from_dict, items))

    def game(self, id_or_link: str) -> models.GameRecord:
        """Anyone's game, with its events. `verify_round` checks it."""
        request = requests.get_game(game_in(id_or_link))
        return models.GameRecord.from_dict(self._session.read(request))

    def review_game(self, id_or_link: str) -> models.Review:
        """Each decision of a game against the best one."""
        request = requests.review_game(game_in(id_or_link))
        return models.Review.from_dict(self._session.read(request))

    def export(self) -> Generator[dict[str, Any], None]:
        """Each line of the player's export as it arrives. Raises if it is cut short."""
        self._session.identify()
        with contextlib.closing(
            self._session.export(requests.export_player())
        ) as lines:
            for line in lines:
                yield line
