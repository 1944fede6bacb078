"""Running `dicehall` from a process that has imported the service already, to save a second."""

import multiprocessing
import os
import subprocess
import sys
import threading
import time

_POLLING = threading.Lock()
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["dicehall.cli", "dicehall.node.server", __name__])


def _run_dicehall(arguments, folder, environment, *output_paths):
    from dicehall.cli import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream, path in zip((sys.stdout, sys.stderr), output_paths, strict=True):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), stream.fileno())
    main(arguments, "dicehall")


def can_fork(arguments, environment):
    """Not if the command starts processes of Python's, or has variables that act on imports."""
    starts_more = {"--workers", "--jobs"} & set(map(str, arguments))
    return not starts_more and all(name.startswith(("DICEHALL_", "PATH")) for name in environment)


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, folder, environment, stdout_path, stderr_path):
        stdout_path.touch()
        stderr_path.touch()
        settings = list(map(str, arguments)), folder, environment, stdout_path, stderr_path
        self._process = _CONTEXT.Process(target=_run_dicehall, args=settings)
        with _POLLING:
            self._process.start()
        self.pid, self.terminate, self.kill = (
            self._process.pid,
            self._process.terminate,
            self._process.kill,
        )

    def poll(self):
        # Only one thread can be told an exit code, and multiprocessing polls all as it starts one.
        with _POLLING:
            return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, seconds=None):
        deadline = time.monotonic() + (seconds or 60)
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("dicehall", seconds)
            time.sleep(0.01)
        return self.poll()
