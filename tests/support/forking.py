"""Running our two commands from a process that has imported them already, to save a second."""

import contextlib
import multiprocessing
import os
import pkgutil
import subprocess
import sys
import threading
import time
from multiprocessing import connection, reduction

_PROGRAMS = {"dicehall": "dicehall.cli:main", "dicehall-client": "dicehall_client._cli:main"}
_READ_AFTER_IMPORTS = ("DICEHALL_", "PATH")

_POLLING = threading.Lock()
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.support.preloaded", __name__])


def can_fork(arguments, variables):
    """Not if the command has a pool of processes, or variables that act on imports."""
    return "--jobs" not in arguments and all(
        name.startswith(_READ_AFTER_IMPORTS) for name in variables
    )


class _Inherited:
    """A file that the fork gets too."""

    def __init__(self, file):
        self._file = file

    def __reduce__(self):
        return _detach, (reduction.DupFd(self._file.fileno()),)


def _detach(duplicate):
    return duplicate.detach()


def _run(program, arguments, folder, environment, descriptors):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    time.tzset()
    for number, descriptor in enumerate(descriptors):
        os.dup2(descriptor, number)
        os.close(descriptor)
    sys.stdin = os.fdopen(0, closefd=False)
    pkgutil.resolve_name(_PROGRAMS[program])(arguments, program)


class Forked:
    """As much of `subprocess.Popen` as the tests use. `files` are its input, output and errors."""

    def __init__(self, program, arguments, folder, environment, files):
        settings = (
            program,
            list(map(str, arguments)),
            folder,
            environment,
            [*map(_Inherited, files)],
        )
        self._process = _CONTEXT.Process(target=_run, args=settings)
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

    returncode = property(poll)

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def wait(self, seconds=None):
        if self.poll() is None and not connection.wait([self._process.sentinel], seconds or 60):
            raise subprocess.TimeoutExpired("dicehall", seconds)
        return self.poll()


class Piped(Forked):
    """With a pipe for its input, and one for both its output and its errors."""

    def __init__(self, *command):
        (its_input, typing), (reading, its_output) = os.pipe(), os.pipe()
        self.stdin, self.stdout = os.fdopen(typing, "w"), os.fdopen(reading)
        with os.fdopen(its_input) as source, os.fdopen(its_output, "w") as sink:
            super().__init__(*command, [source, sink, sink])

    def communicate(self, typed="", timeout=60):
        if self.stdout.closed:
            return "", None
        (watchdog := threading.Timer(timeout, self.kill)).start()
        try:
            with contextlib.suppress(BrokenPipeError), self.stdin:
                self.stdin.write(typed)
            with self.stdout:
                output = self.stdout.read()
        finally:
            watchdog.cancel()
        self.wait()
        return output, None
