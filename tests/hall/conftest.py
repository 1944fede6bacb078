import json

import pytest

from tests.support.processes import Node, RedisServer

KEYS = {
    "TAVERN": {"app": "tavern"},
    "TAVERN-2": {"app": "tavern"},
    "INN": {"app": "inn"},
    "PLAIN": {},
}


@pytest.fixture(scope="module")
def hall_store(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def hall_nodes(tmp_path_factory, hall_store):
    flags = hall_store.url, "--api-keys", json.dumps(KEYS)
    with (
        Node(tmp_path_factory.mktemp("node"), *flags) as first,
        Node(tmp_path_factory.mktemp("node"), *flags) as second,
    ):
        yield first, second


@pytest.fixture
def store(hall_store):
    """Empty, so that no test meets another's seekers."""
    hall_store.client.flushall()
    yield hall_store
    lasting = [key for key in hall_store.client.scan_iter() if hall_store.client.pttl(key) == -1]
    assert lasting == []


@pytest.fixture
def node(store, hall_nodes):
    return hall_nodes[0]


@pytest.fixture
def other_node(store, hall_nodes):
    return hall_nodes[1]
