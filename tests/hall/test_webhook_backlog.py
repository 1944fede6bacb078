"""Which webhooks a full backlog keeps."""

import asyncio
import secrets

import pytest

from dicehall.common import clock
from dicehall.core.jobs.agenda import Agenda
from dicehall.features.webhooks import shapes
from dicehall.features.webhooks.store import WebhookStore
from dicehall.storage.client import RedisClient
from dicehall.storage.topology import topology_from
from dicehall_engine.room import Result


def about(player, room, version):
    return {"player_id": player, "room_id": room, "round": 1, "version": version}


def turn(room, version, player="ann"):
    data = shapes.TurnWebhookData(**about(player, room, version), deadline=None)
    return shapes.TurnWebhook(clock.from_ms(version), data)


def finished(room, version, player="ann"):
    result = Result(0, (1, 2), None, "completed")
    data = shapes.FinishedWebhookData(**about(player, room, version), result=result, seats=(0,))
    return shapes.FinishedWebhook(clock.from_ms(version), data)


def invited(room):
    return shapes.InvitedWebhook(clock.from_ms(1), shapes.ByWebhookData(**about("ann", room, 1)))


@pytest.fixture
def kept(store):
    """What is left of some webhooks, after those in `earlier` that an earlier release stored."""

    async def fill(added, most, earlier=(), erased=None):
        database, app = RedisClient(topology_from(store.url), 0), secrets.token_hex(4)
        backlog = WebhookStore(database, Agenda(database))
        for news in earlier:
            await backlog.add(app, news, 100, 1000)
        for key in store.client.keys(f"*:{app}:by-[wp]*"):
            store.client.delete(key)
        for key in store.client.keys(f"*:webhooks:{app}"):
            store.client.hdel(key, *(f"{news.data.room_id}:turn" for news in earlier))
        for news in added:
            await asyncio.sleep(0.002)
            await backlog.add(app, news, most, 1000)
        if erased:
            await backlog.forget(app, erased)
        assert all(store.client.pttl(key) > 3 * clock.DAY_MS for key in keys_of(app))
        claimed = await backlog.claim(app, 100, 1000)
        for each in claimed:
            await backlog.settle(app, each.id, None)
        assert keys_of(app) == []
        await database.close()
        return {each.news for each in claimed}

    def keys_of(app):
        return store.client.keys(f"*:webhooks:{app}*")

    return lambda *arguments, **options: asyncio.run(fill(*arguments, **options))


OLD = [finished("a", 9), invited("b"), turn("c", 3), turn("d", 3), turn("d", 5, "bob")]
NEW = [turn("e", 3), finished("e", 4)]


@pytest.mark.parametrize(
    ("most", "dropped"),
    [
        (7, []),
        (6, [turn("d", 3)]),
        (5, [turn("d", 3), turn("e", 3)]),
        (2, [*OLD[1:], turn("e", 3)]),
        (1, [*OLD, turn("e", 3)]),
    ],
)
def test_outdated_turns_are_dropped_first_and_results_last(most, dropped, kept):
    assert kept(OLD + NEW, most) == kept(NEW, most, earlier=OLD) == set(OLD + NEW) - set(dropped)


def test_a_turn_that_is_handed_over_again_does_not_outdate_a_later_one(kept):
    assert kept([invited("b"), turn("a", 5), turn("a", 3)], 2) == {invited("b"), turn("a", 5)}


def test_an_erased_players_webhooks_go_whichever_release_stored_them(kept):
    assert kept([], 9, earlier=OLD, erased="ann") == {turn("d", 5, "bob")}
    assert kept(OLD, 9, erased="an") == set(OLD)
