"""What organisers and entrants ask of tournaments."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from dicehall.common import clock, metrics
from dicehall.common.errors import Unavailable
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

from . import (
    allowances,
    amending,
    copies,
    daily,
    entries,
    erasing,
    pairings,
    records,
    restoring,
    rooms,
    stages,
)
from .changes import Changes
from .director import Director
from .entries import Applicant
from .exports import TournamentExports
from .feeds import Feeds
from .records import Listing, Record
from .repairs import TournamentRepairs
from .results import Results
from .shapes import ExportedEntry, Tournament
from .terms import ChangeTournamentRequest

_CALLERS_PATIENCE_SECONDS, _LOOK_SECONDS = 2, 0.03
_ENDING_SECONDS = 8
_EXPORTED_AT_ONCE = 100


class Tournaments:
    def __init__(self, core: Core, blocks: Blocks, history: History, webhooks: Webhooks) -> None:
        self._core = core
        self._blocks = blocks
        self._webhooks = webhooks
        self.changes = Changes(core)
        self.feeds = Feeds(core)
        self.exports = TournamentExports(core, history)
        if core.database:
            self._results = Results(core, self.changes, history)
            Director(core, core.database, self.changes, self._results).on_news.append(self._tell)
            TournamentRepairs(core, core.database, history, self._results)
            history.secret_of_tournament = self._secret
            core.hooks.on_ban.append(self._expel_if_banned)
            core.hooks.on_erasure_in_database.append(self._erase)
            core.hooks.on_erasure.append(partial(copies.forget_entries, core))

    async def load(self, id: str) -> Record:
        return await self._core.require_database().read(records.load, id)

    async def with_rooms_made(self, id: str) -> Record:
        """For a moment after a start or a pairing, the round is not ready to be shown."""
        return await self._once(id, _has_its_rooms, _CALLERS_PATIENCE_SECONDS)

    async def create(self, record: Record, caller: Caller) -> None:
        """Unless it exists."""

        await self._core.repairs.require_repaired_database()
        add = partial(self._core.require_database().write, records.add, record)
        if await self._core.limiter.for_tournament(caller, add):
            metrics.TOURNAMENTS.labels(record.tournament.format).inc()
            await copies.keep(self._core, record)
        await self._erase_if_gone(record.tournament.organiser_id or "")
        await self._expel_if_banned(record.tournament.organiser_id or "")

    async def enter(
        self, record: Record, player: str, profile: Profile, invite: str | None, caller: Caller
    ) -> Applicant:
        core, organiser = self._core, record.tournament.organiser_id
        is_blocked = bool(organiser) and await self._blocks.has(organiser or "", player)
        applicant = Applicant(player, profile, invite, is_blocked)
        await core.repairs.require_repaired_database()
        before = await core.require_database().read(entries.find, record.id, player)
        if before and not before.withdrawn:
            return applicant
        entries.require_admission(record, applicant, before)
        if daily.day_of(record.id):
            core.limiter.require_key_to_create(caller, profile.app)
        rooms_paid = allowances.rooms_of_an_entry(record.tournament)
        enter = partial(self.changes.make, entries.enter, record.id, applicant, rooms_paid)
        is_new = await allowances.for_entry(core, caller, record, enter)
        if is_new is None:
            return await self.enter(await self.load(record.id), player, profile, invite, caller)
        if is_new:
            metrics.ENTRIES.labels(record.tournament.format).inc()
        await self._copy_entry(record.id, player)
        await self._erase_if_gone(player)
        await self._expel_if_banned(player)
        return applicant

    async def play(self, record: Record, applicant: Applicant, caller: Caller) -> StoredRoom:
        """The room of their running game on the same dice, or else of their next."""
        core, id, database = self._core, record.id, self._core.require_database()
        own_games = partial(database.read, pairings.undecided_of, id, applicant.id)
        begin = partial(self.changes.make, pairings.next_game, id, applicant)
        while True:
            (table,) = await own_games() or [
                await allowances.for_rooms(core, caller, record, 1, begin)
            ]
            if not table.made_ms:
                await rooms.make(core, record, table)
                made = pairings.Look(table.number, clock.now_ms(), look_ms=0)
                await database.write(pairings.note_looks, [made])
                if table.number not in [each.number for each in await own_games()]:
                    # It was decided while its room was being made.
                    await core.referee.submit_if_possible(table.room_id, Shut())
            stored = await rooms.find(core, table)
            if stored and stored.record.room.status == "playing":
                return stored
            # A room that Redis has lost is not made again, since its dice have been seen.
            outcome = rooms.stored_outcome(stored.record) if stored else None
            if stored is None or await core.rooms.confirm(stored):
                await self._results.note(
                    id, table.room_id, outcome or rooms.forfeit([True]), bool(stored)
                )

    async def change(
        self, record: Record, asked: ChangeTournamentRequest, caller: Caller
    ) -> Tournament:
        if (after := amending.amended(record, asked)) != record:
            amend = partial(self.changes.make, amending.amend, record.id, asked)
            told = record.tournament.players if after.retimed_ms != record.retimed_ms else 0
            await allowances.for_change(self._core, caller, told, amend)
            metrics.TOURNAMENT_ACTIONS.labels("change").inc()
            await copies.keep(self._core, record := await self.load(record.id))
        if asked.ends_at:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_CALLERS_PATIENCE_SECONDS):
                    await rooms.move_ends(self._core, record)
        return record.tournament

    async def start(self, record: Record) -> Tournament:
        if record.tournament.status != "playing":
            await self.changes.make(stages.start_by_hand, record.id)
        await copies.keep(self._core, record := await self.with_rooms_made(record.id))
        return record.tournament

    async def finish(self, record: Record) -> Tournament:
        """It waits for the end, unless that needs people to finish their games."""
        id, read = record.id, self._core.require_database().read
        if record.tournament.status == "finished":
            return record.tournament
        await self.changes.make(stages.cut_short, id)
        metrics.TOURNAMENT_ACTIONS.labels("finish").inc()
        await copies.keep(self._core, record := await self.load(id))
        if record.tournament.is_same_dice or not await read(pairings.has_undecided, id):
            record = await self._once(id, _has_ended, _ENDING_SECONDS)
        return record.tournament

    async def cancel(self, id: str, reason: str) -> Tournament:
        await self.changes.make(stages.cancel, id, reason)
        record = await self._once(id, _has_ended, _ENDING_SECONDS)
        await copies.keep(self._core, record)
        if not record.tournament.has_ended:
            raise Unavailable(
                "store_unavailable", "Its games are still being closed. Ask again shortly."
            )
        return record.tournament

    async def open_to(
        self, player: str | None, profile: Profile | None, asked: Listing
    ) -> tuple[list[Tournament], int | None]:
        """To a player whom its organiser has blocked, a tournament is one that needs an invite."""
        read = self._core.require_database().read
        if not (player and profile):
            return await read(records.open_to, None, None, (), asked)
        blockers = await self._blocks.blockers_of(player, ())
        found, last = await read(records.open_to, profile.app, profile.bot, blockers, asked)
        organisers = filter(None, (each.organiser_id for each in found))
        blockers = await self._blocks.blockers_of(player, organisers)
        return [each for each in found if each.organiser_id not in blockers], last

    async def entries_of(self, player: str) -> list[ExportedEntry]:
        found, after = list[ExportedEntry](), ""
        read = self._core.require_database().read
        while page := await read(pairings.entries_of, player, after, _EXPORTED_AT_ONCE):
            found += page
            after = page[-1].tournament_id
        return found

    async def leave(self, record: Record, player: str) -> Tournament:
        entrant = await self._core.require_database().read(entries.find, record.id, player)
        if entrant is None or entrant.removed or record.tournament.has_ended:
            return record.tournament
        if not entrant.withdrawn:
            await self.changes.make(entries.leave, record.id, player)
        return await self._see_out(record.id, player)

    async def remove(self, record: Record, player: str, by: str) -> Tournament:
        """Once it has started, this disqualifies them."""
        entrant = await self._core.require_database().read(entries.find, record.id, player)
        if entrant is None:
            return record.tournament
        if entries.can_be_removed(entrant):
            await self.changes.make(entries.remove, record.id, player, by)
            metrics.TOURNAMENT_ACTIONS.labels("remove").inc()
        return await self._see_out(record.id, player, by)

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

    async def _copy_entry(self, id: str, player: str, removed_by: str = "") -> None:
        copy = await self._core.require_database().read(restoring.copy_of_entry, id, player)
        await copies.keep_entry(self._core, player, copy._replace(removed_by=removed_by))

    async def _see_out(self, id: str, player: str, removed_by: str = "") -> Tournament:
        """Resign a running game. The director would too, unless they had come back by then.

        A repeated request does this again, since the first may have stopped short of it.
        """
        await self._copy_entry(id, player, removed_by)
        for table in await self._core.require_database().read(pairings.undecided_of, id, player):
            await self._core.referee.submit_if_possible(table.room_id, Eject(player))
        return (await self.load(id)).tournament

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

    async def _expel_if_banned(self, player: str) -> None:
        profile = await self._core.player_store.profile(player)
        if not (profile and profile.ban and profile.ban.holds):
            return
        disqualify_some = partial(erasing.disqualify_some, by=profile.ban.level)
        for id in await self._change_all(disqualify_some, player):
            await self._copy_entry(id, player, profile.ban.level)
        read = self._core.require_database().read
        waiting, last = await read(erasing.waiting_for, player, "")
        while last:
            for id in waiting:
                await self.changes.make(stages.cancel_if_waiting, id)
            waiting, last = await read(erasing.waiting_for, player, last)

    async def _erase_if_gone(self, player: str) -> None:
        """An erasure that has begun meanwhile may have looked before their row was there."""
        if await self._core.player_store.missing([player]):
            await self._core.erasure.erase_in_database(player)

    async def _erase(self, player: str) -> None:
        if not await self._core.require_database().read(erasing.is_named, player):
            return
        await self._change_all(erasing.leave_some, player)
        await self._core.require_database().write_in_batches(erasing.anonymise_some, player)
        await self._change_all(erasing.disown_some, player)
        await self._core.require_database().write_in_batches(erasing.disown_some_ended, player)

    async def _change_all(
        self, change: Callable[[Connection, str], list[str]], player: str
    ) -> list[str]:
        core, all_changed = self._core, list[str]()

        async def change_some() -> list[str]:
            await core.repairs.require_repaired_database()
            return await core.require_database().write(change, player)

        while changed := await core.scheduler.run(f"tournaments of {player}", change_some()):
            # Directing all of them at once would crowd the database, so that is left to the sweep.
            for id in changed:
                await self.changes.publish(id)
            all_changed += changed
        return all_changed

    async def _once(self, id: str, holds: Callable[[Record], bool], seconds: float) -> Record:
        """The record as soon as it holds, or else when the time is up."""
        record = await self.load(id)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not holds(record):
                    await asyncio.sleep(_LOOK_SECONDS)
                    record = await self.load(id)
        return record


def require_playable(tournament: Tournament) -> None:
    if not tournament.is_same_dice:
        raise Illegal("not_same_dice", "This tournament invites you to its rooms. Use /join.")
    if tournament.status == "open":
        raise Illegal("tournament_not_started", "This tournament has not started. Use /join.")


def _has_ended(record: Record) -> bool:
    return record.tournament.has_ended


def _has_its_rooms(record: Record) -> bool:
    shown = record.tournament
    return shown.status != "playing" or shown.round >= max(record.paired, 1)
