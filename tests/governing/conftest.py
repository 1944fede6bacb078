import pytest

from tests.support.databases import Sqlite
from tests.support.governing import KEY_FLAGS
from tests.support.processes import Node, RedisServer


@pytest.fixture(scope="module")
def governed(tmp_path_factory):
    """A node with keys and default quotas, whose `store` and `database` are its own."""
    with RedisServer(tmp_path_factory.mktemp("redis")) as store:
        database = Sqlite(store.folder / "history.sqlite")
        flags = *database.flags, *KEY_FLAGS, "--pack-after-seconds", 0, "--abandon-after-seconds", 1
        flags += "--skip-after-seconds", 1
        with Node(tmp_path_factory.mktemp("node"), store.url, *flags) as node:
            node.store, node.database, node.store_flags = (
                store,
                database,
                ("--redis-url", store.url, *database.flags),
            )
            yield node


@pytest.fixture
def hall(governed):
    """That node, with every quota unspent."""
    for key in governed.store.client.keys("dicehall:quota:*"):
        governed.store.client.delete(key)
    return governed
