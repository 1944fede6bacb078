import pytest

from tests.support.databases import Sqlite
from tests.support.governing import KEY_FLAGS, Key
from tests.support.processes import Node, RedisServer


@pytest.fixture(scope="session")
def hall(tmp_path_factory):
    """A node of its own, since what is published there is listed for every test."""
    with RedisServer(tmp_path_factory.mktemp("redis")) as store:
        flags = *Sqlite(store.folder / "history.sqlite").flags, *KEY_FLAGS
        with Node(tmp_path_factory.mktemp("node"), store.url, *flags, "--no-rate-limit") as node:
            node.store, node.store_flags = store, ("--redis-url", store.url, *flags[:2])
            yield node


@pytest.fixture
def moderator(hall):
    return Key(hall, "MODERATOR")
