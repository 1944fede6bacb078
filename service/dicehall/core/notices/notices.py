"""Making notices and reading them.

Whoever tells of something does so at least once, from what is stored. A notice's id follows from
its player and what it is about, and each id is added at most once.
"""

import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence

from msgspec.structs import replace

from dicehall.common import clock, ids, metrics
from dicehall.common.background import each_to_its_end
from dicehall.common.batches import batches
from dicehall.common.hooks import Hooks
from dicehall.core.players.store import PlayerStore
from dicehall.storage.client import RedisClient
from dicehall_engine.errors import Unknown

from .mentions import Mentions
from .shapes import InvitationDeclinedNotice, Notice, TournamentNotice
from .store import KEPT_MS, Kept, NoticeStore
from .texts import text_of

# Moves share the connection to Redis, and wait behind at most this many.
_TOLD_AT_ONCE = 10
_AFTER_ALL = 2**53


class Notices:
    def __init__(self, redis: RedisClient, players: PlayerStore, hooks: Hooks) -> None:
        self._players = players
        self._store = NoticeStore(redis)
        self._mentions = Mentions(redis, players)
        self.for_apps: list[Callable[[str, str, Notice], Awaitable[None]]] = []
        """Each is given an app, one of its players and their stored notice, at least once."""
        hooks.on_erasure += [self._store.delete, self._mentions.erase]

    async def tell(
        self,
        notices: Mapping[str, Notice],
        key: str = "",
        *,
        at_ms: int | None = None,
        organiser: str | None = None,
    ) -> None:
        """Give each player their notice, unless they have had it. If this raises, call it again.

        A notice is the same as another if its type, room, tournament, round and `key` are.
        `at_ms` is when it happened: what is older than notices are kept is not told. A tournament's
        name is forgotten when its `organiser` is erased.
        """
        at_ms = at_ms or clock.now_ms()
        if at_ms < clock.now_ms() - KEPT_MS:
            return
        names = {
            each.tournament_id: each.tournament_name
            for each in notices.values()
            if isinstance(each, TournamentNotice) and each.tournament_id and each.tournament_name
        }
        for tournament, name in names.items():
            await self._mentions.keep(tournament, name, organiser)
        for some in batches(list(notices), _TOLD_AT_ONCE):
            await each_to_its_end(*(self._add(each, notices[each], key, at_ms) for each in some))

    async def of(self, player: str, after: int = 0) -> Kept:
        """With the notices whose number is higher than `after`."""
        kept = await self._store.read(player, after)
        return kept._replace(notices=await self.completed(kept.notices))

    async def counts_of(self, player: str) -> Kept:
        return await self._store.read(player, _AFTER_ALL)

    async def mark_read(self, player: str, through: str) -> None:
        if not (ids.is_id(through) and await self._store.mark_read(player, through)):
            raise Unknown("notice_not_found", "You have no such notice. See GET /v1/me/notices.")

    async def completed(self, stored: Sequence[Notice]) -> list[Notice]:
        """With their texts, and whatever they mention that has not been erased."""
        mentioned = await self._mentions.texts(set(filter(None, map(_subject_of, stored))))
        decliners = await self._players.existing(
            mentioned[each.id] for each in stored if each.id in mentioned
        )
        notices = []
        for notice in stored:
            text = mentioned.get(_subject_of(notice) or "")
            if isinstance(notice, TournamentNotice):
                notice = replace(notice, tournament_name=text)
            elif text in decliners:
                notice = replace(notice, player_id=text, player_name=decliners[text].name)
            notices.append(replace(notice, text=text_of(notice)))
        return notices

    async def _add(self, player: str, notice: Notice, key: str, at_ms: int) -> None:
        notice = replace(notice, id=_id_of(player, notice, key), happened_at=clock.from_ms(at_ms))
        if isinstance(notice, TournamentNotice):
            notice = replace(notice, tournament_name=None)
        elif isinstance(notice, InvitationDeclinedNotice) and notice.player_id:
            await self._mentions.keep(notice.id, notice.player_id, owner=notice.player_id)
            notice = replace(notice, player_id=None)
        is_new, number, app = await self._store.add(player, notice)
        metrics.NOTICES.labels(notice.type).inc(is_new)
        for hear in self.for_apps:
            if app:
                await hear(app, player, replace(notice, created_at=clock.from_ms(number)))


def _id_of(player: str, notice: Notice, key: str) -> str:
    text = f"{player} {notice.type} {notice.room_id} {notice.tournament_id} {notice.round} {key}"
    return ids.as_text(hashlib.sha256(text.encode()).digest()[: ids.ID_BYTES])


def _subject_of(notice: Notice) -> str | None:
    """Under which its mention is kept."""
    if isinstance(notice, TournamentNotice):
        return notice.tournament_id
    return notice.id if isinstance(notice, InvitationDeclinedNotice) else None
