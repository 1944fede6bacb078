import pytest

from tests.support.governing import KEY_FLAGS
from tests.support.processes import Node


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    """A node that knows apps' and moderators' keys, and that these tests share."""
    with Node(tmp_path_factory.mktemp("club"), None, *KEY_FLAGS, "--no-rate-limit") as node:
        yield node
