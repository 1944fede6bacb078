"""Playing in the image that `make image` has just built. `make test` does not collect this."""

import os
import subprocess

import psutil

from dicehall_client import verify_round
from tests.support.api import SOLO, Person
from tests.support.history import history_of, whole
from tests.support.processes import Node, run

USER = 10001


class Container(Node):
    """A new one at each start, so that only the volume can carry anything over."""

    def spawn(self):
        self._name = run("buildah", "from", "--pull-never", "dicehall").stdout.strip()
        assert '"/data": {}' in run("buildah", "inspect", self._name).stdout
        # Or buildah would mount a volume of its own over this one.
        run("buildah", "config", "--volume", "/data-", self._name)
        (volume := self.folder / "volume").mkdir(0o700, exist_ok=True)
        os.chown(volume, USER, USER)
        self.command = ["buildah", "run", "--isolation", "chroot", "--volume", f"{volume}:/data"]
        self.command += [
            self._name,
            "dicehall",
            "serve",
            "--host",
            "127.0.0.1",
            "--port",
            self.port,
        ]
        return super().spawn()

    @property
    def service(self):
        family = psutil.Process(self.process.pid).children(recursive=True)
        return next(each for each in family if each.name() == "dicehall")

    def stop(self, number=None):
        if self.process.poll() is None:
            self.service.terminate()
            self.process.wait(20)
        subprocess.run(["buildah", "rm", self._name], capture_output=True)
        return self.process.returncode


def test_a_game_is_played_through_a_restart_and_kept_on_the_volume(launch):
    person = Person(container := launch(Container, None))
    assert container.service.uids().effective == USER
    seats = [*SOLO, {"kind": "computer", "difficulty": "expert"}]
    game = person.create("yatzy", seats=seats, computer_delay_ms=0, auto_start=True)
    room = game.do(person, "roll")
    assert container.stop() == 0
    assert container.start() and game.room == room
    game.play_out()
    (kept,) = history_of(person, 1)
    assert container.stop() == 0
    assert (container.folder / "volume/history.sqlite").stat().st_uid == USER
    assert container.start() and person.history() == [kept]
    assert verify_round(whole(container, kept["id"]), room["fairness"]["commitment"])
