"""History through both clients and the terminal."""

import asyncio
import json
from datetime import UTC, date, datetime, timedelta

import pytest

from dicehall_client import AsyncClient, Client, ConnectionFailed, verify_round
from tests.client.troubles import cutting_an_export
from tests.support.api import Person
from tests.support.commands import run_client
from tests.support.history import duel, history_of, veteran
from tests.support.proxy import Proxy


@pytest.fixture(scope="module")
def red(node):
    return veteran(node)


def test_the_python_client_pages_through_history_and_streams_the_export(node, red):
    with Client(node.url, token=red.token) as client:
        games = list(client.history(since=date(2001, 1, 1), rated=False))
        assert [game.id for game in games] == [each["id"] for each in history_of(red, 56)]
        assert list(client.history(until=games[-1].finished_at)) == []
        assert list(client.history(since=datetime(2999, 1, 1))) == []
        (best,) = client.history(variant="yahtzee", order="best")
        assert verify_round(client.game(f"{node.url}/v1/games/{best.id}")) == 52
        assert len(client.review_game(best.id).decisions) == 52
        (blue,) = client.opponents()
        assert (blue.name, blue.games, blue.last_played_at.tzinfo) == ("Blue", 56, UTC)

    async def exported():
        async with AsyncClient(node.url, token=red.token) as client:
            return [line async for line in client.export()]

    assert [line.get("id") for line in asyncio.run(exported())] == [
        red.id,
        *(game.id for game in games),
        None,
    ]


def test_an_export_that_is_cut_short_raises_and_replaces_no_file(node, red, tmp_path):
    (tmp_path / "mine.ndjson").write_text("earlier")
    with Proxy(node.port, on_answer=cutting_an_export) as proxy:
        url = f"http://127.0.0.1:{proxy.port}"
        with Client(url, token=red.token) as client, pytest.raises(ConnectionFailed, match="short"):
            list(client.export())
        options = "--url", url, "--token", red.token, "--export", "mine.ndjson"
        assert "cut short" in run_client(tmp_path, "history", *options, status=1)
    assert (tmp_path / "mine.ndjson").read_text() == "earlier"


def test_the_terminal_lists_games(node, red, tmp_path):
    def listed(*options, token=red.token, status=0):
        arguments = "history", "--url", node.url, "--token", token, *options
        return run_client(tmp_path, *arguments, status=status).splitlines()

    games = red.history(limit=1000)
    *lines, hint = listed()
    assert [line.split()[2:] for line in lines] == [
        [game["id"], "yahtzee", "won", "0-0", "against", "Blue"] for game in games[:20]
    ]
    assert "--limit 0" in hint and len(listed("--limit", 0, "--unrated")) == 56
    (best,) = listed("--best", "--variant", "Yahtzee")
    assert "{}-{}".format(*games[-1]["result"]["totals"]) in best
    assert listed(token=Person(node).token) == ["No games."]
    lost = duel(rival := Person(node), loser := Person(node))
    duel(loser, rival), history_of(loser, 2)
    (loss,) = listed("--outcome", "loss", token=loser.token)
    assert lost.get("/rounds/1")["game_id"] in loss
    assert "`since`" in listed("--since", "soon", status=1)[0]
    assert "not played" in run_client(tmp_path, "history", "--url", node.url, status=1)


@pytest.mark.parametrize("zone", ["WEST+12", "EAST-14"])
def test_the_terminal_chooses_by_the_days_that_it_shows(node, red, tmp_path, zone):
    def listed(*options):
        arguments = "history", "--url", node.url, "--token", red.token, "--limit", 0, *options
        return run_client(tmp_path, *arguments, TZ=zone).splitlines()

    every = listed()
    day = date.fromisoformat(every[0].split()[0])
    assert listed("--since", day, "--until", day) == [each for each in every if f"{day} " in each]
    assert listed("--since", day + timedelta(days=1)) == ["No games."]
    assert every[0] not in listed("--until", day - timedelta(days=1))


def test_verify_takes_a_games_link_or_an_export(node, red, tmp_path):
    game_id = red.history(limit=1000)[-1]["id"]
    for source in (
        [f"<{node.url}/v1/games/{game_id}>"],
        [f"{game_id.upper()} ", "--url", node.url],
    ):
        assert "all 52 rolls follow" in run_client(tmp_path, "verify", *source)
    options = "--url", node.url, "--token", red.token, "--export", "mine.ndjson"
    assert "56" in run_client(tmp_path, "history", *options)
    assert (tmp_path / "mine.ndjson").stat().st_mode & 0o777 == 0o600
    lines = (tmp_path / "mine.ndjson").read_text().splitlines()

    def verified(lines, status, **saving):
        (tmp_path / "copy").write_text("\n".join([*lines, ""]), **saving)
        return run_client(tmp_path, "verify", "copy", status=status)

    assert "56 of 56" in verified(lines, 0)
    assert "56 of 56" in verified([*lines, ""], 0, encoding="utf-8-sig", newline="\r\n")
    assert "UTF-16" in verified(lines, 1, encoding="utf-16")
    assert "one JSON array" in verified(["[" + ",".join(lines) + "]"], 1)
    assert "on each line" in verified([json.dumps(json.loads(each), indent=1) for each in lines], 1)
    assert "not a whole export" in verified(lines[:-1], 1)
    assert "not a whole export" in verified([lines[0], *lines[2:]], 1)
    assert "Line 57" in verified([*lines[:-2], lines[-2][:99]], 1)
    forged = json.loads(lines[-2])
    forged["events"][1]["dice"][0] = forged["events"][1]["dice"][0] % 6 + 1
    output = verified([*lines[:-2], json.dumps(forged), lines[-1]], 1)
    assert game_id in output and "1 of 56 games failed" in output
