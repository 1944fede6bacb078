"""Running `dicehall-client` as its user would."""

import subprocess
import sys
from pathlib import Path

from tests.support.forking import Piped
from tests.support.processes import clean_environment

PROGRAM = Path(sys.executable).with_name("dicehall-client")


def start_client(home, *arguments, forked=True, **variables):
    environment = clean_environment(DICEHALL_CLIENT_HOME=str(home), COLUMNS="100", **variables)
    if forked:
        return Piped("dicehall-client", arguments, home, environment)
    return subprocess.Popen(
        [PROGRAM, *map(str, arguments)],
        cwd=home,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def finish(process, typed="", status=0):
    try:
        output, _ = process.communicate(typed, timeout=90)
    finally:
        process.kill()
    assert process.returncode == status, output
    assert "Traceback" not in output
    return output


def run_client(home, *arguments, typed="", status=0, **variables):
    return finish(start_client(home, *arguments, **variables), typed, status)
