import pytest

from tests.support.governing import KEY_FLAGS
from tests.support.processes import Node, RedisServer


@pytest.fixture
def serve(launch, database):
    """Starts nodes that share a Redis of their own, `serve.store`, and the database."""

    def serve(*flags):
        return launch(Node, serve.store.url, *database.flags, *KEY_FLAGS, *flags)

    serve.store = launch(RedisServer)
    return serve


@pytest.fixture
def hall(launch):
    """A node with its embedded stores, for what no kind of database can change."""
    return launch(Node, None, *KEY_FLAGS)
