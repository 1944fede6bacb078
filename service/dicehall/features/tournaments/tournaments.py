"""What organisers and entrants ask of tournaments."""

import asyncio
import contextlib
import math
from functools import partial

from dicehall.common import clock, metrics
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.players.store import Profile
from dicehall.core.rooms.store import StoredRoom
from dicehall.features.blocks.blocks import Blocks
from dicehall.features.history.history import History
from dicehall.features.webhooks.shapes import TournamentWebhook, TournamentWebhookData
from dicehall.features.webhooks.webhooks import Webhooks
from dicehall_engine.commands import Eject, Shut
from dicehall_engine.errors import Illegal, Unknown
from dicehall_engine.tournaments.pairing import round_robin_rounds, swiss_rounds

from . import daily, entries, pairings, records, rooms
from .changes import Changes
from .director import Director
from .entries import Applicant
from .feeds import Feeds
from .records import Listing, Record
from .results import Results
from .shapes import Tournament

_CALLERS_PATIENCE_SECONDS, _LOOK_SECONDS = 2, 0.03
_EXPORTED_AT_ONCE = 100


class Tournaments:
    def __init__(self, core: Core, blocks: Blocks, history: History, webhooks: Webhooks) -> None:
        self._core = core
        self._blocks = blocks
        self._webhooks = webhooks
        self.changes = Changes(core)
        self.feeds = Feeds(core)
        if core.database:
            self._results = Results(core, self.changes, history)
            Director(core, core.database, self.changes, self._results).on_news.append(self._tell)
            history.secret_of_tournament = self._secret
            core.banning.steps.append(self._withdraw_if_banned)
            core.erasure.in_database.append(self._erase)

    async def load(self, id: str) -> Record:
        return await self._core.require_database().read(records.load, id)

    async def with_rooms_made(self, id: str) -> Record:
        """For a moment after a start or a pairing, the round is not ready to be shown."""
        record = await self.load(id)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_CALLERS_PATIENCE_SECONDS):
                while record.tournament.status == "playing" and (
                    record.tournament.round < max(record.paired, 1)
                ):
                    await asyncio.sleep(_LOOK_SECONDS)
                    record = await self.load(id)
        return record

    async def create(self, record: Record, caller: Caller) -> None:
        """Unless it exists."""

        add = partial(self._core.require_database().write, records.add, record)
        if await self._core.limiter.for_tournament(caller, add):
            metrics.TOURNAMENTS.labels(record.tournament.format).inc()
        await self._erase_if_gone(record.tournament.organiser_id or "")

    async def enter(
        self, record: Record, player: str, profile: Profile, invite: str | None, caller: Caller
    ) -> Applicant:
        """The caller pays now for all the rooms that it may lead to, so that none is refused."""
        core, organiser = self._core, record.tournament.organiser_id
        is_blocked = bool(organiser) and await self._blocks.has(organiser or "", player)
        applicant = Applicant(player, profile, invite, is_blocked)
        before = await core.require_database().read(entries.find, record.id, player)
        if before and not before.withdrawn:
            return applicant
        entries.require_admission(record, applicant, before)
        if daily.read_id(record.id):
            core.limiter.require_key_to_create(caller, profile.app)
        enter = partial(self.changes.make, entries.enter, record.id, applicant)
        if await core.limiter.for_entry(caller, _rooms_of_each(record.tournament), enter):
            metrics.ENTRIES.labels(record.tournament.format).inc()
        await self._erase_if_gone(player)
        await self._withdraw_if_banned(player)
        return applicant

    async def play(self, record: Record, applicant: Applicant) -> StoredRoom:
        """The room of their running game on the same dice, or else of their next."""
        core, id, database = self._core, record.id, self._core.require_database()
        own_games = partial(database.read, pairings.undecided_of, id, applicant.id)
        while True:
            (table,) = await own_games() or [
                await self.changes.make(pairings.next_game, id, applicant)
            ]
            if not table.made_ms:
                await rooms.make(core, record, table)
                made = pairings.Look(table.number, clock.now_ms(), look_ms=0)
                await database.write(pairings.note_looks, [made])
                if table.number not in [each.number for each in await own_games()]:
                    # It was decided while its room was being made.
                    await core.referee.submit_if_possible(table.room_id, Shut())
            stored = await core.rooms.find(table.room_id)
            if stored and stored.record.room.status == "playing":
                return stored
            # A room that Redis has lost is not made again, since its dice have been seen.
            outcome = rooms.stored_outcome(stored.record) if stored else None
            if stored is None or await core.rooms.confirm(stored):
                await self._results.note(id, table.room_id, outcome or rooms.forfeit([True]))

    async def leave(self, record: Record, player: str, is_removed: bool = False) -> Tournament:
        """It resigns a running game."""
        database = self._core.require_database()
        entrant = await database.read(entries.find, record.id, player)
        has_left = not entrant or (entrant.removed if is_removed else entrant.withdrawn)
        if has_left or record.tournament.has_ended:
            return record.tournament
        await self.changes.make(entries.leave, record.id, player, is_removed)
        # The director would too, unless they had come back by then.
        for table in await database.read(pairings.undecided_of, record.id, player):
            await self._core.referee.submit_if_possible(table.room_id, Eject(player))
        return (await self.load(record.id)).tournament

    async def all_of(self, player: str) -> list[Tournament]:
        found, before = list[Tournament](), 0
        read = self._core.require_database().read
        while True:
            page, last = await read(
                records.of_player, player, Listing(None, None, before, _EXPORTED_AT_ONCE)
            )
            found += page
            if not last:
                return found
            before = last

    async def _secret(self, id: str) -> str | None:
        with contextlib.suppress(Unknown):
            return (await self.load(id)).tournament.secret
        return None

    async def _tell(self, tournament: Tournament, app: str | None) -> None:
        if app and tournament.organiser_id:
            data = TournamentWebhookData(
                player_id=tournament.organiser_id,
                tournament_id=tournament.id,
                round=tournament.round,
                status=tournament.status,
                version=tournament.version,
                variant=tournament.variant.id,
                mode="solo" if tournament.is_same_dice else "online",
                pace=tournament.pace,
            )
            await self._webhooks.send(app, TournamentWebhook(clock.now(), data))

    async def _withdraw_if_banned(self, player: str) -> None:
        if (profile := await self._core.player_store.profile(player)) and profile.is_banned:
            for id in await self._core.require_database().read(entries.unfinished, player):
                await self.changes.make(entries.leave, id, player)

    async def _erase_if_gone(self, player: str) -> None:
        """An erasure that has begun meanwhile may have looked before their row was there."""
        if await self._core.player_store.missing([player]):
            await self._core.erasure.erase_in_database(player)

    async def _erase(self, player: str) -> None:
        for id in await self._core.require_database().write(entries.erase, player):
            await self.changes.announce(id)


def require_playable(tournament: Tournament) -> None:
    if not tournament.is_same_dice:
        raise Illegal("not_same_dice", "This tournament invites you to its rooms. Use /join.")
    if tournament.status == "open":
        raise Illegal("tournament_not_started", "This tournament has not started. Use /join.")


def _rooms_of_each(tournament: Tournament) -> int:
    """At most. A pair shares a room."""
    if tournament.is_same_dice:
        return tournament.rounds or 1
    count_rounds = swiss_rounds if tournament.format == "swiss" else round_robin_rounds
    return math.ceil((tournament.rounds or count_rounds(tournament.max_players or 0)) / 2)
