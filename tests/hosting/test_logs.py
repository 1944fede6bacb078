"""Finding out what happened to one player, by the searches in docs/operating/logs.md."""

import json
import re

import pytest

from tests.support.api import Game, Person, ok, refused
from tests.support.processes import ROOT, clean_environment, require_program, run
from tests.support.tournaments import Contest

SEARCHES = re.findall(
    r"^```bash\n(.*?)^```", (ROOT / "docs/operating/logs.md").read_text(), re.M | re.S
)


@pytest.fixture
def search(node):
    require_program("jq")

    def search(word, **variables):
        (script,) = (each for each in SEARCHES if word in each)
        environment = clean_environment(LOG=str(node.output_path), **variables)
        found = run("bash", "-euo", "pipefail", "-c", script, env=environment).stdout
        return list(map(json.loads, found.splitlines()))

    return search


def line_of(node, answer):
    request_id = answer.headers["x-request-id"]
    return next(line for line in node.log_lines if line.get("request_id") == request_id)


def test_the_guide_finds_a_players_failed_move(node, search):
    game = Game.started(node)
    counted = node.metric('dicehall_problems_total{code="not_your_turn"}')
    game.do(game.host, "roll")
    failed = game.send(game.guest, "roll")
    minute = line_of(node, failed)["timestamp"][:16]

    (line,) = search("$PLAYER", PLAYER=game.guest.id, MINUTE=minute)
    assert (line["room"], line["problem"]) == (game.id, "not_your_turn")
    assert line["request_id"] == failed.headers["x-request-id"]
    assert search("$PLAYER", PLAYER=game.host.id, MINUTE=minute) == []
    assert search("$PLAYER", PLAYER=game.guest.id, MINUTE="2001-01-01T14:02") == []
    assert node.metric('dicehall_problems_total{code="not_your_turn"}') == counted + 1


def test_the_guide_finds_a_same_dice_room_by_a_name_that_does_not_open_it(node, search):
    contest = Contest(Person(node), "same_dice", "yatzy")
    players = Person(node), Person(node)
    for player in players:
        contest.enter(player)
    ok(contest.organiser.post(f"{contest.path}/start"))
    games = list(map(contest.play, players))
    for game in games:
        game.do(game.host, "roll")
    for game in games:
        (line,) = search("sha256sum", ROOM=game.id)
        assert line["player"] == game.host.id
        assert refused(node.http.get(f"/v1/rooms/{line['room']}")) == (404, "room_not_found")
        assert game.id[4:12] not in node.output
    assert line_of(node, games[0].host.get(contest.path))["tournament"] == contest.id


def test_a_room_is_named_even_if_the_request_is_refused_before_its_route(node):
    game = Game.started(node)
    line = line_of(node, node.http.post(f"{game.path}/roll"))
    assert (line["room"], line["problem"]) == (game.id, "missing_token")
    assert "player" not in line


def test_a_ticket_names_its_player_unless_it_is_forged(node):
    game = Game.started(node)
    for url in (game.access["events_url"], ok(game.host.get("/v1/me"))["events_url"]):
        assert line_of(node, node.http.head(url))["player"] == game.host.id
        forged = url.replace(game.host.id, game.guest.id)
        assert "player" not in line_of(node, node.http.head(forged))
