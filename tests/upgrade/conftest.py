import os
import sys

import pytest

from tests.support.processes import ROOT, require_program, run

FIRST_RELEASE = "8855281690b64c32aa3cd0d3342e426b15f26967"


@pytest.fixture(scope="session")
def first_release(tmp_path_factory):
    """The environment in which Python finds that release's service and client, and not these."""
    git, folder = require_program("git"), tmp_path_factory.mktemp("release")
    source, installed = folder / "source", folder / "installed"
    try:
        run(git, "archive", "--output", folder / "source.tar", FIRST_RELEASE, cwd=ROOT)
    except AssertionError:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this checkout has no history")
    source.mkdir()
    run("tar", "-xf", folder / "source.tar", "-C", source)
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", installed]
    run(*pip, source, source / "clients/python")
    environment = {"PYTHONPATH": str(installed)}
    where = "import dicehall as a, dicehall_engine as b, dicehall_client as c; print(a, b, c)"
    assert run(sys.executable, "-c", where, env=environment).stdout.count(str(installed)) == 3
    return environment
