"""The examples in the READMEs and guides, run as they stand but for the service's address."""

import dataclasses
import json
import os
import re
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from dicehall.common.settings import Settings
from tests.support.api import SOLO, Person, ok, refused
from tests.support.governing import KEY_FLAGS
from tests.support.processes import (
    ROOT,
    Node,
    Process,
    clean_environment,
    eventually,
    free_port,
    require_program,
    run,
)
from tests.support.receiver import SECRET, app_flags

PAGES = [
    ROOT / "README.md",
    *sorted(ROOT.glob("clients/*/README.md")),
    *sorted(ROOT.glob("docs/**/*.md")),
]


@pytest.fixture(scope="module")
def keyed_node(tmp_path_factory):
    """For the guides that need an API key, or a service on which nobody else seeks."""
    with Node(tmp_path_factory.mktemp("node"), None, *KEY_FLAGS) as node:
        yield node


def blocks(page, language, node, key="LONG-RANDOM-KEY"):
    text = page.read_text().replace("http://127.0.0.1:8000", node.url)
    text = text.replace("LONG-RANDOM-KEY", key)
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def output_of(command, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return run(*command, cwd=folder, env=clean_environment(PATH=path), timeout=100).stdout


def run_shell(page, node, folder, **key):
    require_program("curl")
    return output_of(
        ["bash", "-euo", "pipefail", "-c", "\n".join(blocks(page, "bash", node, **key))], folder
    )


def run_python(page, node, folder, **key):
    return [
        output_of([sys.executable, "-c", code], folder)
        for code in blocks(page, "python", node, **key)
    ]


def test_the_readme_leads_to_a_first_roll(node, tmp_path):
    assert re.search(r'"dice":\[[1-6](,[1-6]){4}\]', run_shell(ROOT / "README.md", node, tmp_path))


def test_a_whole_game_against_the_computer_takes_under_20_lines_of_curl(node, tmp_path):
    page = ROOT / "docs/frontends/following.md"
    assert len("".join(blocks(page, "bash", node)).splitlines()) < 20
    assert '"reason":"completed"' in run_shell(page, node, tmp_path)


def test_two_friends_finish_a_game_with_curl(node, tmp_path):
    output = run_shell(ROOT / "docs/frontends/api.md", node, tmp_path)
    seen = re.findall(r'^data: {"type":"(\w+)"', output, re.MULTILINE)
    moves = [kind for kind in seen if kind in ("rolled", "stood", "finished")]
    assert moves == ["rolled", "stood", "rolled", "stood", "finished"]


def test_the_clients_readme_plays_a_game_in_20_lines(node, tmp_path):
    page = ROOT / "clients/python/README.md"
    assert len(blocks(page, "python", node)[0].splitlines()) <= 20
    game, odds = run_python(page, node, tmp_path)
    assert re.fullmatch(r"\[\d+, \d+\] after \d+ checked rolls\n", game)
    assert odds == "2/6\n"


def test_the_advice_examples_give_what_the_guide_says(node, tmp_path):
    output = run_shell(ROOT / "docs/bots/advice.md", node, tmp_path)
    best = re.findall(r'"moves":\[{"type":"roll","held":\[([\d,]*)\],"value":([\d.]+)', output)
    assert [(held, float(value)) for held, value in best] == [
        ("2,3", pytest.approx(230.19, abs=0.005)),
        ("0,1,2", pytest.approx(11 / 36)),
    ]


def test_the_correspondence_guide_shows_a_roll_in_the_inbox(node, tmp_path):
    output = run_shell(ROOT / "docs/frontends/correspondence.md", node, tmp_path)
    assert re.findall(r'^data: {"type":"(\w+)"', output, re.MULTILINE) == ["inbox", "room"]
    assert '"pace":"correspondence"' in output and re.search(r'"dice":\[\d', output)


@pytest.mark.slow
def test_the_guide_to_own_rules_makes_solves_and_plays_them(node, tmp_path):
    page = ROOT / "docs/frontends/own-rules.md"
    output = run_shell(page, node, tmp_path)
    (expected,) = re.findall(r"Kniffel: the expected score is ([\d.]+) \(exact\)", output)
    assert expected in page.read_text() and re.search(r'"dice":\[\d', output)
    (played,) = run_python(page, node, tmp_path)
    assert re.fullmatch(r"All five dice alike: 50 points plus .*\n\[\d+, \d+\]\n", played)


def test_the_notices_guide_reads_a_notice(node, tmp_path):
    output = run_shell(ROOT / "docs/frontends/notices.md", node, tmp_path)
    assert output == 'Blue declined your invitation.\n{"unread_notices":0}'


def test_the_webhook_guides_receiver_hears_of_an_invitation(launch, tmp_path):
    receiver = Process(tmp_path)
    receiver.url, receiver.environment = f"http://127.0.0.1:{receiver.port}", {"SECRET": SECRET}
    node = launch(Node, None, *app_flags(tavern=receiver))
    (code,) = blocks(ROOT / "docs/frontends/webhooks.md", "python", node)
    receiver.command = [sys.executable, "-c", code.replace("9000", str(receiver.port))]
    with receiver:
        Person(node).invite(Person(node, api_key="TAVERN", external_id="1001"))
        eventually(lambda: "invited 1001" in receiver.output)


def test_the_matchmaking_guide_gives_what_it_says(keyed_node, tmp_path):
    output = run_shell(ROOT / "docs/frontends/matchmaking.md", keyed_node, tmp_path)
    assert output.startswith("waiting\nmatched\nplaying\n") and '"rating":1509' in output


def test_the_accounts_guide_finds_its_users_room_again(keyed_node, tmp_path):
    output = run_shell(ROOT / "docs/frontends/accounts.md", keyed_node, tmp_path, key="INN")
    player, room_id, rolled = re.fullmatch(r"({.*})(\w+)\n(.*)", output).groups()
    assert json.loads(player)["token"]
    assert json.loads(rolled)["id"] == room_id and json.loads(rolled)["turn"]["dice"]


def test_the_club_guide(keyed_node, tmp_path):
    page = ROOT / "docs/clubs/clubs.md"
    standings, until = run_python(page, keyed_node, tmp_path, key="TAVERN")
    assert standings == "1 Red 1 of 1\n2 Blue 0 of 1\n{'title': 'Champion'} 1 game\n"
    assert round((datetime.fromisoformat(until.strip()) - datetime.now(UTC)) / timedelta(1)) == 7

    sign_in, link = run_shell(page, keyed_node, tmp_path, key="TAVERN").splitlines()
    assert re.fullmatch(r".*/play#token=\w+", sign_in)
    id, invite = re.search(r"tournament=(\w+)&invite=(\w+)", link).groups()
    entering = Person(keyed_node).post(f"/v1/tournaments/{id}/join", {"invite": invite})
    assert refused(entering) == (403, "not_admitted")


def test_the_moderating_guide_deals_with_a_report(keyed_node, tmp_path):
    output = run_shell(ROOT / "docs/clubs/moderating.md", keyed_node, tmp_path, key="MODERATOR")
    assert output == "open\nBlue\nYour name.\nclosed\n"


def test_the_tournament_guide(other_node, tmp_path):
    (evening,) = run_python(ROOT / "docs/clubs/tournaments.md", other_node, tmp_path)
    assert evening.endswith("finished with 6 checked games\n")


def test_the_same_dice_guide(other_node, tmp_path):
    page = ROOT / "docs/clubs/same-dice.md"
    (league,) = run_python(page, other_node, tmp_path)
    assert league.endswith("ranks [1, 1]\n")
    first, second = (run_shell(page, other_node, tmp_path) for _ in range(2))
    assert first == second and first.startswith('"dice":[')


def test_the_history_guide_reads_its_round_back(node, tmp_path):
    output = run_shell(ROOT / "docs/frontends/history.md", node, tmp_path)
    assert re.fullmatch(r'completed\n[0-9a-f]{64}\n{"type":"end","games":1}\n', output)


def test_the_leaderboard_and_the_metrics_can_be_read(node, tmp_path):
    assert "items" in json.loads(run_shell(ROOT / "docs/frontends/ratings.md", node, tmp_path))
    assert "dicehall_open_streams" in run_shell(ROOT / "docs/operating/metrics.md", node, tmp_path)


def test_the_log_guide_finds_a_rooms_successful_move(node):
    require_program("jq")
    game, other = (Person(node).create("yatzy", seats=SOLO, auto_start=True) for _ in range(2))
    for each in game, other:
        each.do(each.host, "roll")
    searches = blocks(ROOT / "docs/operating/logs.md", "bash", node)
    (script,) = (each for each in searches if '--arg room "$ROOM"' in each)
    environment = clean_environment(LOG=str(node.output_path), ROOM=game.id)
    found = map(json.loads, run("bash", "-c", script, env=environment).stdout.splitlines())
    moves = [(line["player"], line["status"]) for line in found if line["method"] == "POST"]
    assert moves == [(game.host.id, 200)]


@pytest.mark.parametrize("page", ["docs/frontends/rules.md", "docs/bots/computer.md"])
def test_an_example_body_makes_a_room(page, node):
    (body,) = blocks(ROOT / page, "json", node)
    assert ok(Person(node).post("/v1/rooms", json.loads(body)))["room"]["status"] == "lobby"


def test_the_bot_guide(node, tmp_path):
    (output,) = run_python(ROOT / "docs/bots/writing-a-bot.md", node, tmp_path)
    assert output.startswith("3 played")


def test_the_engine_guide(node, tmp_path):
    played, searched = run_python(ROOT / "docs/bots/engine.md", node, tmp_path)
    assert re.fullmatch(r"must_roll_first\n\d+ points\n", played)
    assert re.fullmatch(r"caution cost \d+ points\n", searched)


def test_friends_sit_down_as_the_guide_says(node, tmp_path):
    assert run_shell(ROOT / "docs/frontends/friends.md", node, tmp_path) == "Friday\nplaying\n"


@pytest.mark.slow
def test_the_phone_app_runs_as_the_guide_has_it(launch, tmp_path):
    require_program("javac")
    page, port = ROOT / "docs/frontends/phone-app.md", str(free_port())
    settings = re.findall(r"export (DICEHALL_\w+)='(.*?}})'", page.read_text(), re.DOTALL)
    filled = {
        name: text.replace("'$SECRET'", SECRET).replace("9000", port) for name, text in settings
    }
    node = launch(Node, None, "--require-api-key", **filled)
    program = "\n".join(blocks(page, "java", node)).replace(", 9000)", f", {port})")
    (tmp_path / "App.java").write_text(program)
    environment = clean_environment(SECRET=SECRET)
    lines = run("java", "App.java", cwd=tmp_path, env=environment, timeout=100).stdout.splitlines()
    assert lines.pop(1) == "home: [fox, owl]"
    assert [sorted(lines[:2]), sorted(lines[2:])] == [
        [f"push to {user}: {type}" for user in (1001, 1002)] for type in ("turn", "finished")
    ]


@pytest.mark.slow
def test_every_python_example_passes_strict_mypy(node, tmp_path):
    # That guide's examples are pieces of a module, and not programs.
    pages = [page for page in PAGES if page.name != "extending.md"]
    for number, code in enumerate(code for page in pages for code in blocks(page, "python", node)):
        (tmp_path / f"example_{number}.py").write_text(code)
    assert number >= 4
    run(sys.executable, "-m", "mypy", "--strict", *tmp_path.glob("*.py"), cwd=ROOT)


def test_every_setting_is_documented():
    pages = (ROOT / f"docs/operating/{name}.md" for name in ("settings", "limits"))
    documented = set(re.findall(r"`--([\w-]+)", "".join(page.read_text() for page in pages)))
    settings = {field.name.replace("_", "-") for field in dataclasses.fields(Settings)}
    assert settings - {flag.removeprefix("no-") for flag in documented} == set()
