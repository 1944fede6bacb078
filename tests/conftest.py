import contextlib
import fcntl
import gc
import itertools
import os

import pytest

# By default, it goes over all that the tests import, time and again.
gc.set_threshold(20_000)
# Before NumPy is imported. Its spare threads spin, on cores that other tests need.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
pytest.register_assert_rewrite("tests.support")

from tests.support.databases import Postgres, Sqlite  # noqa: E402
from tests.support.governing import KEY_FLAGS  # noqa: E402
from tests.support.processes import (  # noqa: E402
    ROOT,
    Node,
    RedisServer,
    require_program,
    run,
    run_service_command,
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
    # The longest test goes first, so that no worker is left alone with it at the end.
    items.sort(key=lambda item: "schemathesis" not in item.nodeid)


@pytest.fixture(scope="session")
def store(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        server.with_database = "--database-url", f"sqlite:///{server.folder}/history.sqlite"
        Node.partners[server.url] = server.with_database[1]
        yield server


@pytest.fixture(scope="session")
def node(tmp_path_factory, store):
    flags = *store.with_database, "--players-per-hour", 10**6
    with Node(tmp_path_factory.mktemp("node"), store.url, *flags) as started:
        yield started


@pytest.fixture(scope="session")
def other_node(tmp_path_factory, store):
    flags = *store.with_database, "--no-rate-limit"
    with Node(tmp_path_factory.mktemp("node"), store.url, *flags) as started:
        yield started


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("postgres"), "fsync=off") as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database(request, tmp_path):
    """An empty one, of each kind."""
    if request.param == "sqlite":
        return Sqlite(tmp_path / "games.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def launch(tmp_path):
    """Start a process of the test's own, which is stopped when the test ends."""
    numbers = itertools.count()
    with contextlib.ExitStack() as stack:

        def start(kind, *arguments, **options):
            folder = tmp_path / f"{kind.__name__}-{next(numbers)}"
            return stack.enter_context(kind(folder, *arguments, **options))

        yield start


@pytest.fixture
def serve(launch, database):
    """Starts nodes that share a Redis of their own, `serve.store`, and the database."""

    def serve(*flags, **options):
        return launch(Node, serve.store.url, *database.flags, *KEY_FLAGS, *flags, **options)

    serve.store = launch(RedisServer)
    return serve


@pytest.fixture
def lone_node(launch):
    """A node with its embedded stores, for what no kind of database can change."""
    return launch(Node, None, *KEY_FLAGS)


@pytest.fixture
def run_dicehall(tmp_path):
    def dicehall(*arguments, check=True, **environment):
        return run_service_command(*arguments, folder=tmp_path, succeeds=check, **environment)

    return dicehall


@pytest.fixture
def npm_project(tmp_path):
    """A folder in which the packages of package.json can be imported."""
    require_program("npm")
    with (ROOT / "package.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        run(require_program("make"), "node_modules", cwd=ROOT)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    return tmp_path
