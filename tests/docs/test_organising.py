"""The organisers' guides, run as they stand."""

import csv
import json
import os
import re
import shlex
from itertools import takewhile

from tests.docs.test_examples import blocks, run_shell
from tests.support.commands import PROGRAM, finish, run_client, start_client
from tests.support.processes import ROOT, clean_environment, run


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_tournament_is_steered_with_curl(other_node, tmp_path):
    *steps, _, row = run_shell(
        ROOT / "docs/clubs/tournaments.md", other_node, tmp_path
    ).splitlines()
    assert steps == ["Cup", "open", "playing", "finished"]
    assert re.fullmatch(r'1,"Red","\w{24}","false",0,"",0,"true","true","",""', row)


def test_a_list_of_students_becomes_a_spreadsheet_and_a_file_of_games(lone_node, tmp_path):
    page = ROOT / "docs/clubs/class-contest.md"
    students, strategy, teacher, others = (
        blocks(page, each, lone_node, "TAVERN") for each in ("csv", "python", "bash", "sh")
    )
    (tmp_path / "students.csv").write_text(*students, encoding="utf-8")
    (tmp_path / "my_bot.py").write_text(*strategy)
    setting, creating, *later = teacher

    def teach(commands, computer):
        path, home = f"{PROGRAM.parent}:{os.environ['PATH']}", str(tmp_path / computer)
        environment = clean_environment(PATH=path, DICEHALL_CLIENT_HOME=home)
        return run("bash", "-eu", "-c", setting + commands, cwd=tmp_path, env=environment).stdout

    link, commitment = re.match(r"(\S+)\nCommitment: (\w+)", teach(creating, "school")).groups()
    assert (tmp_path / "handout.csv").stat().st_mode & 0o077 == 0
    _, practising, playing = others
    run_client(tmp_path, *shlex.split(practising)[1:])
    red, _, blue = rows_of(tmp_path / "handout.csv")
    for student in (red, blue):
        command = playing.replace("CONTEST_LINK", link).replace("TOKEN", student["token"])
        assert command.startswith(student["command"])
        bot = start_client(tmp_path, *shlex.split(command)[1:])
        try:
            lines = takewhile(lambda line: "No games are left" not in line, bot.stdout)
            assert re.findall(r"round (\d)", "".join(lines))[:2] == ["1", "2"]
        finally:
            bot.terminate()
        finish(bot)

    ending = "".join(later).replace("CONTEST_LINK", link).replace("COMMITMENT", commitment)
    assert teach(ending, "home").endswith("and the games from their dice: 6.\n")
    first, idle, last = results = rows_of(tmp_path / "results.csv")
    assert [
        (row["rank"], row["external_id"], row["name"], row["disqualified"]) for row in results
    ] == [
        ("1", "s001", "Red", "false"),
        ("2", "s002", "Grön", "false"),
        ("3", "s003", "Blue", "true"),
    ]
    assert int(first["points"]) == sum(int(last[f"round_{each}"]) for each in (1, 2, 3)) > 0
    assert (idle["points"], idle["skill"]) == ("0", "") and float(first["skill"]) < -20
    lines = map(json.loads, (tmp_path / "games.ndjson").read_text().splitlines())
    assert sum(bool(each.get("review")) for each in lines) == 6
