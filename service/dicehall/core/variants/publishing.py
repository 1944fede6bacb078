"""Publishing and withdrawing variants, and what must follow: their solutions, and their notes."""

import contextlib
from collections.abc import Callable, Mapping

import msgspec
from sqlalchemy import Connection, select

from dicehall.common import clock, metrics
from dicehall.common.errors import Unavailable
from dicehall.common.hooks import Hooks
from dicehall.common.logs import log
from dicehall.core.jobs.queues import Job
from dicehall.core.jobs.runner import Jobs
from dicehall.core.limits.scheduler import Scheduler
from dicehall.core.players.notes import Notes, notes
from dicehall.core.stores.repairs import report_repair
from dicehall_engine.errors import Unknown
from dicehall_engine.names import plain_name
from dicehall_engine.variants import (
    BUILT_IN,
    Variant,
    custom_variant,
    is_unlisted,
    unlisted_variant,
)
from dicehall_engine.variants.definition import Rules

from .publications import Publication, check_id
from .solutions import Solutions
from .store import VariantStore, encode

_KIND = "publication"
_RETRY_MS = 2000


class _Note(msgspec.Struct):
    """A publication as the database has it, so that no restore of Redis can undo it."""

    publication: Publication
    rules: list[Rules]


class Publishing:
    def __init__(
        self,
        store: VariantStore,
        solutions: Solutions,
        jobs: Jobs,
        scheduler: Scheduler,
        notes: Notes | None,
        hooks: Hooks,
    ) -> None:
        self._store = store
        self._solutions = solutions
        self._jobs = jobs
        self._notes = notes
        jobs.handle(_KIND, lambda id: scheduler.run("publishing", self._follow_up(id)))
        hooks.note_appliers[_KIND] = self._apply_note
        hooks.database_repairs.append(self._note_all)

    async def publish(self, name: str, rules: Rules) -> tuple[str, bool]:
        """Gives its id, and whether that is new."""
        id, rules_id = check_id(name, await self._store.publications()), unlisted_variant(rules).id
        before = await self._change(id, lambda each: each.with_rules(rules_id), {rules_id: rules})
        return id, before is None

    async def withdraw(self, name: str) -> None:
        """An unlisted variant is forgotten, until someone sends its rules again."""
        if is_unlisted(id := name.strip().lower()):
            if await self._store.delete_unlisted(id):
                return
        elif publication := await self._store.publication(id):
            await self._change(publication.id, Publication.withdrawn, {})
            return
        elif plain_name(id) in map(plain_name, BUILT_IN):
            check_id(id, {})
        raise Unknown("variant_not_found", "There is no such variant to withdraw.")

    async def _change(
        self, id: str, change: Callable[[Publication], Publication], rules: Mapping[str, Rules]
    ) -> Publication | None:
        """Gives it as it was."""
        # Before, in case this node dies, and after, in case that job has already run.
        await self._jobs.schedule(Job(_KIND, id), clock.now_ms() + _RETRY_MS)
        while True:
            before = await self._store.publication(id)
            if await self._store.replace(before, after := change(before or Publication(id)), rules):
                break
        if after != before:
            action = "published" if after.is_listed else "withdrawn"
            metrics.VARIANTS.labels(action).inc()
            log.info(f"variant {action}", variant=id, version=len(after.versions))
        await self._jobs.schedule(Job(_KIND, id), clock.now_ms() + _RETRY_MS)
        with contextlib.suppress(Unavailable):
            await self._follow_up(id)
        return before

    async def _follow_up(self, id: str) -> None:
        if (publication := await self._store.publication(id)) is None:
            return
        versions = range(1, len(publication.versions) + 1)
        rules = [await self._store.published_rules(publication, each) for each in versions]
        latest = custom_variant(id, versions[-1], rules[-1])
        await self._solutions.pin(id, latest if publication.is_listed else None)
        if self._notes:
            await self._notes.note(_KIND, id, encode(_Note(publication, rules)).decode())

    async def _note_all(self) -> None:
        for publication in (await self._store.publications()).values():
            await self._follow_up(publication.id)

    async def _apply_note(self, id: str, value: str) -> None:
        noted, before = msgspec.json.decode(value, type=_Note), await self._store.publication(id)
        if before is None or before.changes[-1].at_ms < noted.publication.changes[-1].at_ms:
            rules = dict(zip(noted.publication.versions, noted.rules, strict=True))
            if await self._store.replace(before, noted.publication, rules):
                report_repair("redis", "a variant is as it was last published", variant=id)
            await self._jobs.schedule(Job(_KIND, id), clock.now_ms())


def published_ids(connection: Connection) -> list[str]:
    """Of all that have ever been published."""
    return list(connection.scalars(select(notes.c.subject).filter_by(kind=_KIND)))


def variant_of_day(connection: Connection, id: str, midnight_ms: int) -> Variant | None:
    """None if it was not published at any time in that day."""
    value = connection.execute(select(notes.c.value).filter_by(kind=_KIND, subject=id)).scalar_one()
    noted = msgspec.json.decode(value, type=_Note)
    version = noted.publication.version_of_day(midnight_ms)
    return custom_variant(id, version, noted.rules[version - 1]) if version else None
