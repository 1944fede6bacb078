"""Tournaments through both clients and the terminal."""

import re
import signal
from datetime import UTC, datetime, timedelta

import pytest

from dicehall_client import Client, VerificationFailed
from tests.client.test_javascript import run_script, served  # noqa: F401
from tests.support.api import Person
from tests.support.commands import finish, run_client, start_client
from tests.support.processes import eventually
from tests.support.proxy import Proxy
from tests.support.tournaments import Contest


def test_the_python_client_plays_and_verifies_the_same_dice(node):
    with Client(node.url) as boss, boss.as_player() as player:
        end = datetime.now(UTC) + timedelta(hours=1)
        made = boss.create_tournament(
            "yatzy", "same_dice", ends_at=end, options={"order": "forced"}
        )
        link = made.access.link
        assert link == boss.tournament_link(made.tournament.id)
        assert player.join_tournament(link).players == 1 and boss.start_tournament(link).round == 1
        room = player.play_tournament(link)
        room.score(room.roll().turn.choices[0].category), room.resign()
        for early in (room.verify, lambda: player.verify_tournament(link)):
            with pytest.raises(VerificationFailed, match="ended"):
                early()
        eventually(lambda: player.standings(link)[0].played)
        assert [each.id for each in player.tournaments(mine=True)] == [made.tournament.id]
        boss.cancel_tournament(link)
        assert [each.status for each in player.follow_tournament(link)] == ["cancelled"]
        assert room.verify().commitment_was_noted
        assert player.verify_tournament(link, made.tournament.commitment) == 1
        with pytest.raises(VerificationFailed, match="noted before play"):
            player.verify_tournament(link, "0" * 64)


def test_points_that_do_not_follow_from_the_games_are_caught(node):
    contest = Contest.started(node, 2)
    contest.leaders_win(1)
    contest.ended()
    for true, false in (
        (b'"points":[1.0,0.0]', b'"points":[0.0,1.0]'),
        (b'"points":1.0', b'"points":2.0'),
    ):

        def forge(data, notes, true=true, false=false):
            return data.replace(true, false)

        with (
            Proxy(node.port, on_answer=forge) as proxy,
            Client(f"http://127.0.0.1:{proxy.port}") as client,
            pytest.raises(VerificationFailed, match="should have"),
        ):
            client.verify_tournament(contest.id)


def test_the_javascript_client_runs_and_verifies_both_kinds(run_script):  # noqa: F811
    run_script("""
        const [boss, red, blue] = [1, 2, 3].map(() => new Client(url));
        const cup = await boss.createTournament("poker-dice", "round_robin", { name: "Cup" });
        for (const each of [red, blue]) await (await each.tournament(cup.link)).join();
        await cup.start();
        const [{ room_id }] = await cup.pairings();
        await red.join(room_id);
        await (await blue.join(room_id)).resign();
        for await (const state of cup.follow()) assert.equal(state.name, "Cup");
        assert.equal((await cup.standings())[0].player_id, red.playerId);
        assert.equal(await cup.verify(), 1);

        const same = await boss.createTournament("yahtzee", "same_dice");
        await same.start();
        const room = await (await red.tournament(same.link)).play();
        await room.roll(), await room.resign();
        await assert.rejects(room.verify(), /once the tournament has ended/);
        while (!(await same.standings())[0].played);
        await same.cancel();
        assert.deepEqual(await room.verify(), { rolls: 1, commitmentWasNoted: true });
        assert.equal(await same.verify(), 1);
        await assert.rejects(same.verify("0".repeat(64)), /noted before play/);
        assert.equal((await red.tournaments({ mine: true })).length, 2);
        assert.equal((await red.daily("yatzy", "2026-01-31")).hasEnded, true);
    """)


@pytest.mark.slow
@pytest.mark.parametrize("format", ["round_robin", "same_dice"])
def test_serving_bots_enter_one_that_is_run_from_a_terminal(other_node, tmp_path, format):
    terms = "--create", "yahtzee", "--format", format, "--name", "[b]League", "--pause-seconds", 0
    organiser = start_client(
        tmp_path, "tournament", *terms, "--players", 3, "--url", other_node.url
    )
    link = organiser.stdout.readline().strip()
    bots = [
        start_client(tmp_path, "bot", "--serve", link, "--name", name)
        for name in ("Ann", "Bo", "Cy")
    ]
    try:
        with Client(other_node.url) as client:
            games = 3 * (2 if format == "round_robin" else 1)
            eventually(lambda: sum(row.played for row in client.standings(link)) == games, 60)
        if format == "same_dice":
            run_client(tmp_path, "tournament", link, "--cancel")
        output = finish(organiser)
    finally:
        for each in (*bots, organiser):
            each.send_signal(signal.SIGTERM)
    assert all(finish(each) for each in bots)
    assert "[b]League" in output and len(re.findall("Ann|Bo|Cy", output)) == 3
    assert run_client(tmp_path, "verify", link).endswith(": 3.\n")


def test_the_terminal_plays_the_daily_game_once(other_node, tmp_path):
    arguments = "play", "--daily", "--variant", "yahtzee", "--url", other_node.url
    typed = "".join(f"\n{box}\n" for box in range(1, 14))
    played = run_client(tmp_path, *arguments, typed=typed + "1\n")
    (result,) = re.findall(r"You have \d+ points, and rank \d+ of \d+", played)
    assert result in run_client(tmp_path, *arguments)


def test_the_terminal_plays_a_tournaments_rooms(other_node, tmp_path):
    contest = Contest(Person(other_node))
    player = start_client(tmp_path, "play", contest.link)
    eventually(lambda: contest.get()["players"])
    contest.enter(rival := Person(other_node))
    contest.send(contest.organiser, "start")
    path = f"/v1/rooms/{contest.pairings(1)[0]['room_id']}"
    rival.post(f"{path}/join")
    eventually(lambda: rival.post(f"{path}/resign").is_success)
    assert "You have 1 points, and rank 1 of 2." in finish(player, "\nstand\n")
