import pytest

from tests.support.processes import RedisServer, eventually


@pytest.fixture
def primary(launch):
    return launch(RedisServer, "repl-diskless-sync-delay 0")


@pytest.fixture
def replica(primary, launch):
    replica = launch(RedisServer, f"replicaof 127.0.0.1 {primary.port}")
    eventually(lambda: primary.client.set("probe", 1) and primary.client.wait(1, 100))
    return replica
