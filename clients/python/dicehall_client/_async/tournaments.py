"""Tournaments. Each method takes one's id, or its link."""

import contextlib
from collections import defaultdict
from collections.abc import AsyncGenerator
from datetime import date
from typing import Any, Literal, Unpack

from dicehall_client import models
from dicehall_client._arguments import (
    Key,
    Request,
    TournamentChanges,
    TournamentTerms,
    as_query,
    given,
    with_fields,
)
from dicehall_client._generated import models as bodies
from dicehall_client._generated import requests
from dicehall_client._links import parse_tournament_link
from dicehall_client._verify.tournaments import check_game, check_table

from .room import AsyncRoom
from .session import Session

_LARGEST_PAGE = 1000


class Tournaments:
    _session: Session

    async def create_tournament(
        self,
        variant: str,
        format: Literal["swiss", "round_robin", "same_dice"],
        *,
        idempotency_key: Key = None,
        **terms: Unpack[TournamentTerms],
    ) -> models.CreatedTournament:
        """Organise a tournament. Others enter by its `access.link`."""
        request = requests.create_tournament(body=bodies.CreateTournamentRequest(variant, format))
        made = await self._session.command(with_fields(request, as_query(terms)), idempotency_key)
        return models.CreatedTournament.from_dict(made)

    async def tournament(self, link: str) -> models.Tournament:
        """How a tournament stands."""
        return await self._read(requests.get_tournament(_id(link)))

    async def tournament_link(self, tournament_id: str) -> str:
        """For its organiser: the link that lets others enter."""
        return str((await self._session.ask(requests.get_tournament_access(tournament_id)))["link"])

    async def daily(self, variant: str, day: date | str | None = None) -> models.Tournament:
        """Today's game on the same dice, or an earlier day's. `play_tournament` plays it."""
        return await self._read(requests.get_daily(variant, **as_query({"date": day})))

    async def tournaments(
        self, *, mine: bool = False, status: str | None = None, variant: str | None = None
    ) -> list[models.Tournament]:
        """Those that need no invite, or else the player's own."""
        if mine:
            await self._session.identify()
        listing = requests.list_own_tournaments if mine else requests.list_tournaments
        filters = given(status=status, variant=variant)
        items = await self._session.all_pages(lambda after: listing(after=after, **filters))
        return list(map(models.Tournament.from_dict, items))

    async def join_tournament(self, link: str) -> models.Tournament:
        """Enter. The rooms of a Swiss or a round robin then come as invitations."""
        return await self._ask(requests.join_tournament(_id(link), body=_entry(link)))

    async def play_tournament(self, link: str) -> AsyncRoom:
        """On the same dice: the player's running game, or else their next."""
        begun = await self._session.ask(requests.play_tournament(_id(link), body=_entry(link)))
        await self._session.identify()
        return AsyncRoom(self._session, models.Room.from_dict(begun["room"]))

    async def withdraw(self, link: str) -> models.Tournament:
        """Leave a tournament, which resigns a running game."""
        return await self._ask(requests.withdraw(_id(link)))

    async def start_tournament(self, link: str) -> models.Tournament:
        """For its organiser."""
        return await self._ask(requests.start_tournament(_id(link)))

    async def change_tournament(
        self, link: str, **terms: Unpack[TournamentChanges]
    ) -> models.Tournament:
        """For its organiser. After the start, it takes `name`, `description` and `ends_at`."""
        request = requests.change_tournament(_id(link), body=bodies.ChangeTournamentRequest())
        return await self._ask(with_fields(request, as_query(terms)))

    async def finish_tournament(self, link: str) -> models.Tournament:
        """For its organiser: end it early. In pairs, it is `playing` until its round has ended."""
        return await self._ask(requests.finish_tournament(_id(link)))

    async def cancel_tournament(self, link: str) -> models.Tournament:
        """For its organiser, or with a moderator's key."""
        return await self._read(requests.cancel_tournament(_id(link)))

    async def remove_entrant(self, link: str, player_id: str) -> models.Tournament:
        """For its organiser, or with a moderator's key. After the start, this disqualifies."""
        return await self._read(requests.remove_entrant(_id(link), player_id))

    async def follow_tournament(self, link: str) -> AsyncGenerator[models.Tournament, None]:
        """The tournament now and after each change, until it has ended."""
        following = self._session.follow(requests.stream_tournament(_id(link)))
        async with contextlib.aclosing(following) as messages:
            async for message in messages:
                if message["type"] == "tournament":
                    yield (tournament := models.Tournament.from_dict(message["tournament"]))
                    if tournament.status in ("finished", "cancelled"):
                        return

    async def standings(
        self, link: str, *, around: str | None = None, limit: int | None = 50
    ) -> list[models.TournamentStanding]:
        """The best first, or with one player in the middle. A `limit` of None gives all."""
        asked = given(around=around, limit=min(limit or _LARGEST_PAGE, _LARGEST_PAGE))
        items = await self._session.all_pages(
            lambda after: requests.get_tournament_standings(_id(link), after=after, **asked), limit
        )
        return list(map(models.TournamentStanding.from_dict, items))

    async def standings_csv(self, link: str) -> bytes:
        """The whole table, as a file for a spreadsheet."""
        return await self._session.pool.download(requests.get_tournament_spreadsheet(_id(link)))

    async def export_tournament(self, link: str) -> AsyncGenerator[dict[str, Any], None]:
        """Each line of an ended tournament's export as it arrives. Raises if it is cut short."""
        export = self._session.export(requests.export_tournament(_id(link)))
        async with contextlib.aclosing(export) as lines:
            async for line in lines:
                yield line

    async def pairings(self, link: str, round: int | None = None) -> list[models.Pairing]:
        """Of the latest round, or of this one."""
        items = await self._session.all_pages(
            lambda after: requests.list_pairings(_id(link), after=after, **given(round_=round))
        )
        return list(map(models.Pairing.from_dict, items))

    async def verify_tournament(self, link: str, commitment: str | None = None) -> int:
        """Check an ended tournament's games, and that its points follow from them. Counts them.

        On the same dice, `commitment` is the one that was noted before play.
        """
        tournament, points, count = (
            await self.tournament(link),
            defaultdict[str | None, float](float),
            0,
        )
        for round in range(1, (tournament.rounds or 0) + 1):
            for pairing in await self.pairings(link, round):
                for player, own in zip(pairing.players, pairing.points or (), strict=False):
                    points[player] += own
                if pairing.game_id and any(pairing.players):
                    game = await self._session.read(requests.get_game(pairing.game_id))
                    check_game(tournament, pairing, game, commitment)
                    count += 1
        check_table(tournament, await self.standings(link, limit=None), points)
        return count

    async def _read(self, request: Request) -> models.Tournament:
        return models.Tournament.from_dict(await self._session.read(request))

    async def _ask(self, request: Request) -> models.Tournament:
        return models.Tournament.from_dict(await self._session.ask(request))


def _id(link: str) -> str:
    return parse_tournament_link(link).id


def _entry(link: str) -> bodies.EntryRequest:
    return bodies.EntryRequest(parse_tournament_link(link).invite)
