"""The embedded server after a power cut, and on machines that are not set up for it."""

import contextlib
import itertools
import os
import time

import pytest
import redis

from dicehall.node.embedded.server import answering_url
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.databases import Sqlite
from tests.support.dice import check_dice
from tests.support.history import duel, history_of
from tests.support.processes import Node, eventually
from tests.support.traces import traces

DAMAGE = {
    "cut": lambda data: data[:-37],
    "cut before EXEC": lambda data: data.removesuffix(b"*1\r\n$4\r\nEXEC\r\n"),
    "zeros in place of the end": lambda data: data[:-300] + bytes(300),
    "zeros after the end": lambda data: data + bytes(4096),
    "a hole": lambda data: data[:-900] + bytes(512) + data[-388:],
    "garbage": lambda data: data[:-37] + bytes(range(256)),
}


def append_only_file(node):
    (path,) = node.folder.glob(".dicehall/appendonlydir/*.incr.aof")
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "source"),
    [
        pytest.param(*case, marks=[pytest.mark.quick] if case == ("cut", "wheel") else [])
        for case in itertools.product(DAMAGE, ["path", "wheel"])
    ],
)
def test_it_starts_after_a_power_cut_and_stays_whole(damage, source, launch):
    node = launch(Node, None, **({"PATH": "/nowhere"} if source == "wheel" else {}))
    game = Game.started(node, "poker-dice")
    eventually(lambda: ok(game.guest.get("/v1/me/rooms"))["items"])
    game.do(game.host, "roll")
    node.stop()
    path = append_only_file(node)
    data = path.read_bytes()
    through_the_roll = data[: data.index(b"EXEC\r\n", data.rindex(b'"rolled"')) + 6]
    path.write_bytes(DAMAGE[damage](through_the_roll))

    node.start()
    assert "cut an unfinished write" in node.output
    assert game.room["version"] == (4 if damage == "zeros after the end" else 3)
    room = game.play_out()
    node.stop()
    node.start()
    assert game.room == room
    assert [event["version"] for event in game.log] == list(range(1, room["version"] + 1))
    assert check_dice(game.get("/rounds/1"), game.log[0]["commitment"])


def test_its_files_are_private_in_a_folder_that_is_not(launch, tmp_path):
    (folder := tmp_path / "open to all").mkdir(0o755)
    (folder / "notes.txt").touch(0o644)

    def open_to_others():
        return [path.name for path in folder.iterdir() if path.stat().st_mode & 0o077]

    node = launch(Node, None, "--data-dir", folder)
    assert open_to_others() == ["notes.txt"]
    node.stop()
    # As an earlier release left them.
    for path in folder.iterdir():
        path.chmod(0o755)
    node.start()
    assert open_to_others() == ["notes.txt"]


def test_damage_far_from_the_end_is_left_to_the_operator(launch, run_dicehall):
    node = launch(Node, None)
    Game.started(node)
    node.stop()
    path = append_only_file(node)
    path.write_bytes(damaged := b"?" + path.read_bytes() * 500)
    done = run_dicehall("serve", "--port", 0, "--data-dir", node.folder / ".dicehall", check=False)
    assert "Restore a backup" in done.stderr
    assert path.read_bytes() == damaged


@pytest.mark.slow
def test_it_starts_with_an_unknown_locale_and_a_long_temporary_folder(launch, tmp_path):
    (long := tmp_path / ("t" * 126)).mkdir()
    locale = dict.fromkeys(["LANG", "LC_ALL"], "xx_XX.UTF-8")
    assert Person(launch(Node, None, PATH="/nowhere", TMPDIR=str(long), **locale)).create()


def test_when_it_cannot_start_the_message_gives_the_cause(tmp_path, run_dicehall):
    (tmp_path / ".dicehall").mkdir()
    (tmp_path / ".dicehall/appendonlydir").write_text("not a folder")
    (line,) = run_dicehall("serve", "--port", 0, check=False).stderr.splitlines()
    assert "Redis did not start" in line and "appendonlydir" in line


@pytest.mark.slow
def test_it_keeps_to_its_memory_limit(launch):
    person = Person(launch(Node, None, "--embedded-memory-mib", 3, "--no-rate-limit"))
    game, body = person.create(), {"variant": "yatzy", "seats": SOLO * 8}
    answers = (person.post("/v1/rooms", body) for _ in range(2000))
    full = next(answer for answer in answers if not answer.is_success)
    assert refused(full) == (503, "store_unavailable") and "full" in full.text
    assert ok(person.request("DELETE", game.path))["status"] == "closed"


NAME = "Zebedee Forgotten"


def files_with_the_name(folder):
    found = []
    for path in folder.rglob("*"):
        with contextlib.suppress(FileNotFoundError, IsADirectoryError):
            found += [path.name] if NAME.lower().encode() in path.read_bytes().lower() else []
    return found


def erase_someone(node):
    """Gives the player who stays, with their game."""
    folder, stayer, leaver = node.folder / ".dicehall", Person(node), Person(node, name=NAME)
    duel(stayer, leaver)
    history_of(stayer, 1)
    database = Sqlite(folder / "history.sqlite")
    # What SQLite now and then leaves in a page when it moves a row, and here always.
    database.load(
        "PRAGMA secure_delete = OFF; CREATE TABLE moved (name);"
        f"INSERT INTO moved VALUES ('Her name is {NAME}'); DELETE FROM moved"
    )
    assert leaver.request("DELETE", "/v1/me").is_success
    with redis.Redis.from_url((folder / "redis.url").read_text()) as client:
        eventually(lambda: not traces(client, NAME) and leaver.id not in database.text())
    assert {"appendonly.aof.1.incr.aof", "history.sqlite-wal"} <= {*files_with_the_name(folder)}
    return stayer


@pytest.mark.slow
@pytest.mark.parametrize("is_running", [True, False])
def test_a_backup_has_nothing_of_an_erased_player(is_running, launch, run_dicehall, tmp_path):
    stayer = erase_someone(node := launch(Node, None))
    if not is_running:
        node.kill()
        eventually(lambda: not answering_url(node.folder / ".dicehall"))
    run_dicehall("admin", "backup", tmp_path / "backup", "--data-dir", node.folder / ".dicehall")
    assert files_with_the_name(tmp_path / "backup") == []
    stayer.node = launch(Node, None, "--data-dir", tmp_path / "backup")
    history_of(stayer, 1)


@pytest.mark.slow
def test_an_erased_player_is_gone_from_the_files_half_a_day_later(launch):
    stayer = erase_someone(node := launch(Node, None))
    folder, earlier = node.folder / ".dicehall", time.time() - 12 * 3600
    old = [folder / name for name in ("cut-1.aof", "temp-rewriteaof-1.aof")]
    for path in old:
        path.write_text(NAME)
    (fresh := folder / "cut-2.aof").touch()
    for path in (*old, folder / "scrubbed"):
        os.utime(path, (earlier, earlier))
    eventually(lambda: (folder / "scrubbed").stat().st_mtime > earlier + 1, 30)
    eventually(lambda: files_with_the_name(folder) == [])
    assert fresh.exists()
    node.stop()
    node.start()
    history_of(stayer, 1)
