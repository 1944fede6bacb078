import functools
import os
import sys

import pytest

from tests.support.processes import ROOT, require_program, run

RELEASES = {
    "0.2.0": "d7748e3fbc48481c097b6661ad0ac68453970614",
    "latest": "48b6dbcf8f88f989027b62935ea61f06f7a32c34",
}


@pytest.fixture(scope="session")
def source_of(tmp_path_factory):
    """Gives a folder with a release's source."""

    @functools.cache
    def source_of(name):
        git, folder = require_program("git"), tmp_path_factory.mktemp("release")
        try:
            run(git, "archive", "--output", folder / "source.tar", RELEASES[name], cwd=ROOT)
        except AssertionError:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("this checkout has no history")
        run("tar", "-xf", folder / "source.tar", "-C", folder)
        return folder

    return source_of


@pytest.fixture(scope="session")
def release(source_of):
    return source_of("latest")


@pytest.fixture(scope="session")
def old_service(request, source_of):
    """The environment in which Python finds a release's service: by default, the latest's."""
    release = source_of(getattr(request, "param", "latest"))
    environment = {"PYTHONPATH": f"{release / 'service'}:{release / 'engine'}"}
    where = "import dicehall as a, dicehall_engine as b; print(a, b)"
    assert run(sys.executable, "-c", where, env=environment).stdout.count(str(release)) == 2
    return environment
