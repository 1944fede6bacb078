import json
import os
import pty
import subprocess
from typing import get_args

import pytest

from dicehall_client import models
from dicehall_client._cli.drawing import rating_note
from dicehall_client._names import seat_names
from dicehall_engine.room import UnratedReason
from tests.support.api import SOLO, Game, Person, ok
from tests.support.commands import PROGRAM, finish, run_client, start_client
from tests.support.processes import Node, clean_environment, eventually


def test_a_game_on_one_keyboard_is_saved_resumed_and_finished(node, tmp_path):
    new = ["play", "--url", node.url, "--variant", "yahtzee", "--against", "keyboard"]
    typed = ["", "?", "keep 9", "two pairs", "hint", "roll", "Chance", "", "quit"]
    output = run_client(tmp_path, *new, "--name", "[red]Åsa", typed="\n".join(typed))
    for shown in ("●", "keep FACES", "The dice show", "no box or command", "points", "saved"):
        assert shown in output
    assert "[red]Åsa scores" in output

    rest = ["13"] + [entry for box in range(1, 13) for entry in ("", str(box)) * 2]
    # Under a Joker the next box may be refused, so every box is offered once more.
    rest += [entry for box in range(1, 14) for entry in ("", str(box))] * 4
    output = run_client(tmp_path, "play", "--url", node.url, typed="\n".join(["1", *rest]))
    assert "1. yahtzee, round 1, playing: [red]Åsa, Player 2" in output
    assert "Player 2 (2 to roll" in output
    assert "wins round 1" in output or "is a draw" in output


def test_poker_dice_against_the_computer_from_the_menu(node, tmp_path):
    typed = "poker-dice\ncomputer\n\nlevel expert\nstand\nn\n"
    output = run_client(tmp_path, "play", "--url", node.url, typed=typed)
    assert "Computer stands on" in output
    assert "Play again?" in output


def test_friends_meet_by_link_and_check_the_dice_afterwards(node, tmp_path_factory):
    home, away = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("away")
    host = start_client(
        home, "play", "--url", node.url, "--variant", "poker-dice", "--against", "friend"
    )
    link = next(line for line in host.stdout if line.startswith("http")).strip()
    host.stdin.write("\nstand\nn\n")
    host.stdin.flush()
    assert "Player 1 stands on" in run_client(away, "play", link, "--name", "Blue", typed="\nn\n")
    assert "Blue stands on" in finish(host)
    assert run_client(away, "verify", link) == "Round 1: all 2 rolls follow from the commitment.\n"


def test_a_move_typed_at_an_outdated_prompt_is_refused(node, tmp_path):
    game = Person(node).create(seats=SOLO, auto_start=True)
    game.do(game.host, "roll")
    player = start_client(tmp_path, "play", game.access["link"], "--token", game.host.token)
    next(line for line in player.stdout if "Total" in line)
    game.do(game.host, "roll")
    output = finish(player, "chance\nquit\n")
    assert game.room["sheets"][0]["boxes"] == {}
    assert "has moved on" in output and "(1 to roll" in output


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Sam", "Sam", "Åsa"], ["Sam (1)", "Sam (2)", "Åsa"]),
        (["Sam", "s\u200bam"], ["Sam (1)", "s\u200bam (2)"]),
        (["Sam", "Sam", "Sam (2)"], ["Sam (1)", "Sam (2)", "Sam (2) (3)"]),
    ],
)
def test_names_that_look_alike_are_told_apart(names, shown, node):
    seats = [{"kind": "player", "name": name} for name in names]
    assert seat_names(models.Room.from_dict(Person(node).create(seats=seats).room)) == shown


@pytest.mark.parametrize("command", [["play"], ["bot", "--serve"]], ids=str)
def test_a_refused_token_is_kept_until_its_owner_starts_afresh(command, node, tmp_path):
    def start(*flags):
        program = start_client(tmp_path, *command, "--url", node.url, *flags)
        assert program.stdout.read(3) in ("Gam", "Bot")
        program.kill()
        program.communicate()
        return {path.name: path.read_text() for path in tmp_path.glob("*/*")}

    ((name, token),) = start().items()
    Person(node, token).request("DELETE", "/v1/me")
    assert "--new-player" in run_client(tmp_path, *command, "--url", node.url, status=1)
    assert [path.read_text() for path in tmp_path.glob("*/*")] == [token]
    kept = start("--new-player")
    assert ok(Person(node, kept.pop(name)).get("/v1/me")) and list(kept.values()) == [token]


def test_verify_says_which_roll_was_altered(node, tmp_path):
    game = Person(node).create(seats=SOLO, auto_start=True)
    game.play_out()
    url = f"{node.url}{game.path}/rounds/1"
    assert "Compare it with" in run_client(tmp_path, "verify", url, "--save", "round.json")
    record = json.loads((tmp_path / "round.json").read_text())
    roll = next(
        event for event in record["events"] if event.get("turn") == 7 and event["roll"] == 2
    )
    roll["dice"][3] = roll["dice"][3] % 6 + 1
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        (tmp_path / "round.json").write_text(json.dumps(record), encoding)
        said = run_client(tmp_path, "verify", "round.json", status=1)
        assert "Roll 2 of turn 7 by seat 0" in said


def test_verify_explains_what_it_cannot_check(node, tmp_path):
    link = Person(node).create(seats=SOLO, auto_start=True).access["link"]
    (tmp_path / "notes.txt").write_text("not a round")
    assert "round_in_progress" in run_client(tmp_path, "verify", link, status=1)
    assert "is not JSON" in run_client(tmp_path, "verify", "notes.txt", status=1)
    assert "No such file" in run_client(tmp_path, "verify", "missing.json", status=1)


def test_slips_get_a_hint_or_a_question_and_house_rules_are_explained(node, tmp_path):
    new = ["play", "--url", node.url, "--variant", "yatzy", "--against", "nobody"]
    typed = "\n3 3\nresign\nn\nresign\ny\nn\n"
    output = run_client(tmp_path, *new, "--option", "order=forced", typed=typed)
    assert (
        "type: keep 3 3" in output and "small_straight" not in output and "Ones is next" in output
    )
    assert (output.count("Give up this round?"), output.count("resigned.")) == (2, 1)
    assert "NAME=VALUE" in run_client(tmp_path, *new, "--option", "order", status=2)


def test_the_up_key_brings_back_the_last_line(node, tmp_path):
    keyboard, terminal = pty.openpty()
    command = [PROGRAM, "play", "--url", node.url, "--variant", "yatzy", "--against", "nobody"]
    env, shown = clean_environment(DICEHALL_CLIENT_HOME=str(tmp_path), TERM="xterm"), b""
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, env=env) as game:
        try:
            for awaited, keys in [
                (b"to roll>", b"\n"),
                (b"(2 to roll", b"roll\n"),
                (b"(1 to roll", b"\x1b[A\n"),
                (b"to roll;", b""),
            ]:
                shown = b""
                while awaited not in shown:
                    shown += os.read(keyboard, 4096)
                os.write(keyboard, keys)
        finally:
            game.kill()
    assert b"(0 to roll" in shown


def test_an_unrated_match_is_called_so_with_the_reason(node):
    room = models.Room.from_dict(Person(node).create().room)
    for reason in get_args(UnratedReason):
        room.unrated_reason = reason
        assert rating_note(room).startswith("This game is not rated, since ")


def test_play_finds_an_opponent_and_tells_two_of_one_name_apart(launch, tmp_path):
    rival = Person(node := launch(Node, None), name="Sam")
    ok(rival.post("/v1/me/seek", {"variant": "yatzy"}))
    flags = "--variant", "yatzy", "--against", "stranger", "--name", "Sam"
    player = start_client(tmp_path, "play", "--url", node.url, *flags)
    game = Game.with_id(rival, eventually(lambda: ok(rival.get("/v1/me/seek"))["room_id"]))
    game.accept(rival)
    eventually(lambda: game.room["turn"])
    own = 2 if game.do(rival, "resign")["seats"][0]["resigned"] else 1
    output = finish(player, "n\nquit\n")
    assert f"At the table: Sam (1), Sam (2)\nYou are Sam ({own}). This game is rated.\n" in output


@pytest.mark.parametrize(
    ("proxy", "status", "said"),
    [("socks5", 0, "1 played"), ("socks", 1, "Check the proxy settings")],
)
def test_a_proxy_for_other_hosts_gives_a_game_or_one_line(
    proxy, status, said, node, tmp_path, monkeypatch
):
    monkeypatch.setenv("ALL_PROXY", f"{proxy}://127.0.0.1:{node.port}")
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.setenv(name, "127.0.0.1")
    flags = "--create", "poker-dice", "--against", "easy", "--url", node.url
    assert said in run_client(tmp_path, "bot", *flags, status=status).splitlines()[-1]
