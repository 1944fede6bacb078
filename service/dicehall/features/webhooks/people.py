"""The players whom a webhook names: leaving out the erased, and adding an app's own ids."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from dicehall.core.players.store import Profile
from dicehall_engine.rules.seating import seat_name

from .shapes import ByWebhookData, News, NoticeWebhookData, PlayNews, WebhookPlayer


def named_in(news: News) -> set[str]:
    """`lua/backlog.lua` finds the same."""
    data = news.data
    if isinstance(data, NoticeWebhookData):
        return {data.player_id}
    by = data.by if isinstance(data, ByWebhookData) else None
    return set(filter(None, [data.player_id, by, *(each.player_id for each in data.players)]))


def without(news: PlayNews, erased: Collection[str]) -> PlayNews:
    players = tuple(
        WebhookPlayer(None, seat_name(None, "player", seat)) if each.player_id in erased else each
        for seat, each in enumerate(news.data.players)
    )
    data = replace(news.data, players=players)
    if isinstance(data, ByWebhookData) and data.by in erased:
        data = replace(data, by=None)
    return replace(news, data=data)


def with_external_ids(news: PlayNews, app: str, profiles: Mapping[str, Profile]) -> PlayNews:
    own = {player: each.external_id for player, each in profiles.items() if each.app == app}
    players = tuple(
        replace(each, external_id=own[each.player_id]) if each.player_id in own else each
        for each in news.data.players
    )
    data = replace(news.data, external_id=own.get(news.data.player_id), players=players)
    return replace(news, data=data)
