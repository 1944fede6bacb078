"""Taking players' reports, and looking at each rated game for the service's own."""

import contextlib
from collections.abc import Callable, Iterable, Sequence

import msgspec

from dicehall.common import clock, metrics
from dicehall.common.errors import Unauthenticated, Unavailable
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.limits.steps import in_steps
from dicehall.core.players.sanctions import Unranking
from dicehall.core.players.store import NO_TOKEN
from dicehall.features.history.games import Game
from dicehall.features.history.history import History
from dicehall.features.history.rounds import room_before
from dicehall_engine.errors import Unknown
from dicehall_engine.strategy.solutions import is_exact

from . import queries
from .queries import Accusation, Report, ReportReason
from .suspicion import Evidence, evidence_in, signs_of_advice, signs_of_farming

_RETRY_MS = 10_000
_SIGNS: dict[ReportReason, Callable[[Sequence[Evidence]], str | None]] = {
    "advice": signs_of_advice,
    "farming": signs_of_farming,
}


class Reports:
    def __init__(self, core: Core, history: History) -> None:
        self._core = core
        self._history = history
        if core.database:
            history.keeper.on_stored.append(self._examine_soon)
            core.jobs.handle(
                "examine", lambda id: core.scheduler.run("examining", self._examine(id))
            )
            core.hooks.on_erasure_in_database.append(self._erase)
            core.hooks.on_adoption.append(self._note_app)

    async def file(self, made: Accusation) -> Report:
        report, is_new = await self._core.require_database().write(queries.file, made)
        metrics.REPORTS.labels(made.reason).inc(is_new)
        await self._erase_any_gone(filter(None, [made.player_id, made.reporter_id]))
        return report

    async def naming(self, player: str) -> list[Report]:
        return await self._core.require_database().read(queries.naming, player)

    async def evidence_of(self, player: str) -> list[Evidence]:
        return await self._core.require_database().read(queries.evidence_of, player)

    async def _examine_soon(self, games: list[Game]) -> None:
        for game in games:
            if game.rated:
                await self._core.jobs.schedule(Job("examine", game.id), clock.now_ms())

    async def _examine(self, game_id: str) -> int | None:
        try:
            game = await self._history.game(game_id)
            rules = room_before(game).rules
            # Where advice is only an estimate, a strong player may well agree with it.
            solution = (
                await self._core.solutions.require(rules, "reports") if is_exact(rules) else None
            )
            found = await in_steps(evidence_in(game, solution))
            for each in found:
                await self._weigh(each)
            await self._erase_any_gone(each.player_id for each in found)
        except Unavailable:
            return clock.now_ms() + _RETRY_MS
        except Unknown:
            pass
        return None

    async def _weigh(self, new: Evidence) -> None:
        database, player = self._core.require_database(), new.player_id
        await database.write(queries.add_evidence, new)
        latest = await self.evidence_of(player)
        for reason, signs_in in _SIGNS.items():
            if signs_in(latest):
                # A game that has led to one report leads to no other.
                since_ms = await database.read(queries.last_reported_ms, player, reason)
                if note := signs_in([each for each in latest if each.finished_ms > since_ms]):
                    await self._report(new, reason, note)

    async def _report(self, latest: Evidence, reason: ReportReason, note: str) -> None:
        store, player = self._core.player_store, latest.player_id
        if not (profile := await store.profile(player)):
            return
        # First, since once there is a report this is not done again.
        if reason == "advice":
            await self._unrank(player)
        facts = {"game_id": latest.game_id, "note": note}
        await self.file(Accusation(player_id=player, profile=profile, reason=reason, **facts))

    async def _unrank(self, player: str) -> None:
        store, unranking = self._core.player_store, Unranking("service", clock.now_ms())
        texts = {"unranked_by": "moderator", "unranking": msgspec.json.encode(unranking).decode()}
        async with self._core.unranking.of_a_change_to(player):
            with contextlib.suppress(Unauthenticated):
                if not await store.swap(player, NO_TOKEN, ("unranked_by", ""), **texts):
                    # They have been told already. From now on, their app cannot undo it.
                    await store.change(player, NO_TOKEN, unranked_by="moderator")

    async def _erase_any_gone(self, players: Iterable[str]) -> None:
        """An erasure that has begun meanwhile may have looked before these rows were there."""
        for player in await self._core.player_store.missing(players):
            await self._erase(player)

    async def _erase(self, player: str) -> None:
        await self._core.require_database().write_in_batches(queries.erase_some, player)

    async def _note_app(self, player: str) -> None:
        if profile := await self._core.player_store.profile(player):
            await self._core.require_database().write_in_batches(
                queries.set_app_in_some, player, profile.app
            )
