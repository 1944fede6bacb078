"""Tournaments through both clients and the terminal."""

import csv
import json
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
from tests.support.tournaments import Contest, in_seconds, same_dice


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
        later = end + timedelta(hours=1)
        changed = boss.change_tournament(link, ends_at=later, description="Later")
        assert changed.description == "Later" and abs(changed.ends_at - later) < timedelta(
            seconds=1
        )
        boss.finish_tournament(link), boss.remove_entrant(link, player.identify())
        assert [each.status for each in player.follow_tournament(link)] == ["finished"]
        assert (
            player.standings(link)[0].disqualified and player.standings(link)[0].games[0].round == 1
        )
        assert player.standings_csv(link).decode("utf-8-sig").startswith('"rank","name",')
        lines = [each["type"] for each in player.export_tournament(link)]
        assert lines == ["tournament", "standing", "game", "end"]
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
        assert.equal((await same.change({ description: "Å" })).description, "Å");
        assert.equal((await same.finish()).status, "finished");
        await same.remove(red.playerId);
        const csv = await same.standingsCsv();
        assert.match(csv, /^\\ufeff"rank",.*\\r\\n1,.*"true","true",0\\r\\n$/);
        const types = [];
        for await (const line of same.export()) types.push(line.type);
        assert.deepEqual(types, ["tournament", "standing", "game", "end"]);
        const unwanted = await boss.createTournament("yatzy", "swiss");
        assert.equal((await unwanted.cancel()).status, "cancelled");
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
    (result,) = re.findall(r"You have \d+ points?, and rank \d+ of \d+", played)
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
    assert "You have 1 point, and rank 1 of 2." in finish(player, "\nstand\n")


def test_the_terminal_changes_finishes_and_saves_one_whose_export_verifies(other_node, tmp_path):
    contest = Contest(Person(other_node), starts_at=in_seconds(600))
    people = [Person(other_node, name=name) for name in ("Ann", "Bo", "Cy")]
    [contest.enter(each) for each in people]

    def organise(*flags, **options):
        token = contest.organiser.token
        return run_client(tmp_path, "tournament", contest.link, "--token", token, *flags, **options)

    assert f"starts {contest.get()['starts_at'][:10]}" in organise("--description", "Å", TZ="UTC")
    assert "Cup: open" in organise("--name", "Cup", "--start-by-hand", "--late-entry")
    assert (contest.get()["starts_at"], contest.get()["late_entry"]) == (None, True)
    assert "round 1 of 2" in organise("--start")
    (tmp_path / "games").write_text("Earlier")
    assert "once it has ended" in organise("--export", "games", status=1)
    assert [each.read_text() for each in tmp_path.glob("games*")] == ["Earlier"]
    assert "No entrant" in organise("--remove", "Ann", status=1)
    contest.finish(), contest.leaders_win(1)
    output = organise("--remove", people[0].id, "--finish", "--csv", "table", "--export", "games")
    assert "Ann (disqualified)" in output and "Saved table." in output.splitlines()
    with (tmp_path / "table").open(encoding="utf-8-sig") as file:
        assert [each["name"] for each in csv.DictReader(file)] == ["Cy", "Bo", "Ann"]
    assert run_client(tmp_path, "verify", "games").endswith("their dice: 1.\n")

    def give_the_loser_a_point(lines):
        lines[2]["points"] = lines[2]["results"][0]["points"] = 1

    whole = (tmp_path / "games").read_text()
    for forge, complaint in (
        (give_the_loser_a_point, "1 of 1 game failed"),
        (lambda lines: lines[2].update(points=1), "should have 0 points"),
        (lambda lines: lines[2].update(games=[]), "has no game for round 1"),
        (lambda lines: lines[2].update(rank=1), "out of order"),
        (lambda lines: lines.pop(1), "A row is missing"),
        (lambda lines: lines.pop(), "Its 1 game passed"),
        (lambda lines: lines[1].pop("results"), "not as an export has it"),
    ):
        forge(lines := list(map(json.loads, whole.splitlines())))
        (tmp_path / "forged").write_text("\n".join(map(json.dumps, lines)))
        assert complaint in run_client(tmp_path, "verify", "forged", status=1)


@pytest.mark.parametrize(
    ("mistake", "shown"), [("room.dise", "AttributeError"), ("Score('chanse')", "full_house")]
)
def test_on_the_same_dice_a_failing_bot_stops_and_its_game_waits(
    other_node, tmp_path, mistake, shown
):
    contest, bot = same_dice(Person(other_node), rounds=5), Person(other_node, bot=True)
    strategy = f"from dicehall_client import Score\ndef choose(room): return {mistake}"
    (tmp_path / "mine.py").write_text(strategy)
    flags = "--serve", contest.link, "--token", bot.token, "--strategy", "mine:choose"
    serving = start_client(tmp_path, "bot", *flags)
    try:
        output, _ = serving.communicate(timeout=30)
    finally:
        serving.kill()
    assert serving.returncode == 1 and shown in output and "waits for it" in output
    assert [len(contest.pairings(round)) for round in (1, 2)] == [1, 0]
    (game := contest.play(bot)).do(bot, "resign")
    assert game.room["tournament"]["round"] == 1
    contest.finish()
    assert "its one roll follows" in run_client(
        tmp_path, "verify", game.id, "--url", other_node.url
    )
