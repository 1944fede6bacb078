"""Batches of commands."""

import asyncio

import pytest
from redis.asyncio.connection import Connection
from redis.exceptions import OutOfMemoryError, ResponseError

from dicehall.storage.pipeline import Pipeline
from tests.support.processes import RedisServer

LARGE_BATCH = [("RPUSH", "list", b"x" * 2000)] * 20


@pytest.fixture
def store(launch):
    return launch(RedisServer)


def replies(store, *batches, between=lambda: None):
    async def ask():
        pipeline, answers = Pipeline(Connection(port=store.port, protocol=2), True), []
        for batch in batches:
            answers += await asyncio.gather(*map(pipeline.send, batch), return_exceptions=True)
            await asyncio.to_thread(between)
        await pipeline.close()
        return answers

    return asyncio.run(ask())


def transactions(store):
    return store.client.info("commandstats").get("cmdstat_multi", {"calls": 0})["calls"]


def test_a_large_batch_is_one_transaction_in_which_each_command_has_its_own_answer(store):
    *lengths, wrong, last = replies(store, [*LARGE_BATCH, ("INCR", "list"), ("LLEN", "list")])
    assert (lengths, type(wrong), last) == (list(range(1, 21)), ResponseError, 20)
    assert transactions(store) == 1


def test_a_small_batch_is_not(store):
    assert replies(store, [("SET", "two words", "é"), ("GET", "two words")])[1] == "é".encode()
    assert transactions(store) == 0


def test_a_full_redis_still_answers_the_reads_of_a_large_batch(store):
    store.client.set("kept", "yes")
    store.client.config_set("maxmemory", 1)
    *writes, read = replies(store, [*LARGE_BATCH, ("GET", "kept")])
    assert ({type(each) for each in writes}, read) == ({OutOfMemoryError}, b"yes")


def test_without_the_right_to_transactions_each_command_still_runs_once(store):
    store.client.execute_command("ACL SETUSER default -multi -exec")
    assert replies(store, LARGE_BATCH) == list(range(1, 21))
    assert store.client.llen("list") == 20


def test_a_connection_that_was_cut_while_idle_is_made_again(store):
    def cut():
        store.client.client_kill_filter(_type="normal", skipme=True)
        store.client.ping()

    answers = replies(store, *[[("INCR", "count")]] * 4, between=cut)
    assert answers == [1, 2, 3, 4]
