import os
import sys

import pytest

from tests.support.processes import ROOT, require_program, run

LATEST_RELEASE = "d7748e3fbc48481c097b6661ad0ac68453970614"


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """A folder with the latest release's source."""
    git, folder = require_program("git"), tmp_path_factory.mktemp("release")
    try:
        run(git, "archive", "--output", folder / "source.tar", LATEST_RELEASE, cwd=ROOT)
    except AssertionError:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this checkout has no history")
    run("tar", "-xf", folder / "source.tar", "-C", folder)
    return folder


@pytest.fixture(scope="session")
def old_service(release):
    """The environment in which Python finds that release's service, and not this one."""
    environment = {"PYTHONPATH": f"{release / 'service'}:{release / 'engine'}"}
    where = "import dicehall as a, dicehall_engine as b; print(a, b)"
    assert run(sys.executable, "-c", where, env=environment).stdout.count(str(release)) == 2
    return environment
