import pytest

from tests.support.processes import Node, RedisServer


@pytest.fixture
def serve(launch, database):
    """Starts nodes that share a Redis of their own, `serve.store`, and the database."""

    def serve(*flags, **options):
        return launch(Node, serve.store.url, *database.flags, *flags, **options)

    serve.store = launch(RedisServer)
    return serve
