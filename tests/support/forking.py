"""Starting nodes from a process that has imported the service already, to save a second each."""

import multiprocessing
import os
import subprocess
import sys
import threading
import time

_POLLING = threading.Lock()
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["dicehall.cli", "dicehall.node.server", __name__])


def _run_dicehall(arguments, folder, environment, output_path):
    from dicehall.cli import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    output = os.open(output_path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
    main(arguments, "dicehall")


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, folder, environment, output_path):
        output_path.touch()
        settings = arguments, folder, environment, output_path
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
