"""The terminal game and the bots, under rules that people have written."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from rich.cells import cell_len

from dicehall_client import Client, Unavailable, VerificationFailed, run_bot, simple_strategy
from dicehall_client._verify.tournaments import check_game
from tests.support.api import Person
from tests.support.commands import finish, run_client, start_client
from tests.support.processes import ROOT, Node, eventually, require_program, run
from tests.support.rules import KITCHEN, random_rules
from tests.support.tournaments import Contest
from tests.support.variants import make
from tests.variants.test_solving import solvers_of

LABELS = ["[red]Åtta[/red]", "六六六", ":smile:", "Quit", "1"]
ODD = {
    "name": "[bold]Ours",
    "dice": 3,
    "rolls": 2,
    "saved_rolls": True,
    "boxes": [
        {"id": id, "label": label}
        for id, label in zip(["2", "total", "__proto__", "q", "last"], LABELS, strict=True)
    ],
}


def play_alone(node, home, variant, typed="quit", status=0):
    flags = "--url", node.url, "--against", "nobody"
    return run_client(home, "play", *variant, *flags, typed=typed, status=status)


def test_a_file_of_odd_rules_is_drawn_as_text_played_by_name_or_row_and_verified(node, tmp_path):
    (tmp_path / "odd.json").write_text(json.dumps(ODD))
    boxes = ["六六六", "score quit", "[RED]ÅTTA[/red]", "3", "last"]
    typed = "".join(f"\n{box}\n" for box in boxes) + "n\n"
    output = play_alone(node, tmp_path, ["odd.json"], typed)
    assert re.findall(r"scores \d+ in (.*)\.", output) == [LABELS[n] for n in (1, 3, 0, 2, 4)]
    assert re.findall(r"\((\d) to roll", output) == list("12345")
    sheet = output[output.rindex("\n", 0, output.rindex("[bold]Ours")) :].splitlines()[1:11]
    assert [row.split()[1] for row in sheet[2:7]] == LABELS
    assert len({cell_len(row.rstrip()) for row in sheet[2:7]}) == 1
    assert sheet[-1].split() == ["Saved", "rolls", "5"]
    assert "Upper sum" not in output and "Bonuses" not in output

    (token,) = (path.read_text() for path in tmp_path.glob("*/token*"))
    with Client(node.url, token=token.strip()) as client:
        room = client.room(eventually(lambda: next(client.history(), None)).room_id)
        assert room.verify().rules_from_record
    said = run_client(tmp_path, "verify", room.id, "--url", node.url)
    assert "scored by the rules in the record" in said
    run_client(tmp_path, "history", "--export", "all.ndjson", "--url", node.url)
    assert "scored by their own rules: 1." in run_client(tmp_path, "verify", "all.ndjson")


def test_a_tournaments_games_must_have_its_rules(node):
    contest = Contest.started(node, 2, "swiss", make(Person(node)))
    contest.leaders_win(1), contest.ended()
    with Client(node.url) as client:
        tournament, (pairing,) = client.tournament(contest.id), client.pairings(contest.id, 1)
        game = client.game(pairing.game_id).to_dict()
    check_game(tournament, pairing, game, None)
    game["variant"]["id"] = "house"
    with pytest.raises(VerificationFailed, match="other rules"):
        check_game(tournament, pairing, game, None)


def test_24_boxes_and_six_dice_fit_in_a_terminal(node, tmp_path):
    boxes = [{"id": f"box_{n}", "label": f"{'Wide ' * 7}{n}"} for n in range(24)]
    rules = {"name": "Long", "dice": 6, "rolls": 1, "order": "forced", "boxes": boxes}
    (tmp_path / "long").write_text(json.dumps(rules))
    typed = "".join(f"\n{row}\n" for row in range(1, 25)) + "n\n"
    output = play_alone(node, tmp_path, ["--variant", "long"], typed)
    assert output.count(" scores ") == 24 and "Round 1 is over" in output
    assert {line.count("╭") for line in output.splitlines()} == {0, 6}


def test_a_file_gives_one_variant_however_it_was_saved_and_hides_no_other(node, tmp_path):
    text = json.dumps(KITCHEN | {"name": "Kök"}, indent=1, ensure_ascii=False)
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        (tmp_path / "yacht").write_text(text, encoding, newline="\r\n")
        assert "Kök" in play_alone(node, tmp_path, ["--variant", "./yacht"], "\nquit")
    assert "Yacht" in play_alone(node, tmp_path, ["--variant", "yacht"], "\nquit")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        ('{"name": "Kök"}'.encode("cp1252"), "not JSON in UTF-8"),
        (b'{"dice": NaN}', "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "one JSON object"),
        (json.dumps(KITCHEN | {"dice": 7}).encode(), "dice"),
    ],
    ids=["missing", "cp1252", "nan", "deep", "array", "invalid"],
)
def test_a_wrong_file_is_refused_with_its_name_and_the_cause(content, cause, node, tmp_path):
    if content:
        (tmp_path / "ours.json").write_bytes(content)
    said = play_alone(node, tmp_path, ["--variant", "ours.json"], status=2).splitlines()[-1]
    assert "ours.json" in said and cause in said


def test_simple_strategy_plays_any_rules(node):
    rules = [random_rules(random.Random(n), range(1, 5), dice=3 + n) for n in range(4)]
    person = Person(node)
    variants = ["maxi-yatzy", *(make(person, each) for each in rules)]
    games = [person.create(each, seats=[{"kind": "open"}], auto_start=True) for each in variants]
    assert run_bot(simple_strategy, [game.access["link"] for game in games]).rounds == 5
    assert {game.room["result"]["reason"] for game in games} == {"completed"}


@pytest.mark.slow
def test_while_rules_are_solved_the_terminal_says_so_and_clients_and_bots_wait(launch, tmp_path):
    person = Person(node := launch(Node, None, "--no-rate-limit"))
    id = make(person, KITCHEN)
    (solver,) = eventually(lambda: solvers_of(node), longest_pause=0.01)
    solver.suspend()
    try:
        flags = "--url", node.url, "--variant", id, "--against", "computer"
        output = finish(start_client(tmp_path, "play", *flags), "\nhint\nquit\n")
        assert "The computer moves once" in output and "Ask again shortly" in output

        with Client(node.url, retry_for=0) as client, pytest.raises(Unavailable, match="solving"):
            client.advice(id, [1] * 5, 0)
        script = f"""
            const {{ Client }} = await import("{ROOT}/clients/javascript/dicehall.js");
            let tries = 0;
            const client = new Client("{node.url}", {{ retryFor: 1, onRetry: () => tries++ }});
            const position = {{ dice: [1, 1, 1, 1, 1], rolls_left: 0 }};
            await client.advice("{id}", position).catch(() => {{}});
            console.log(`${{tries}}`);
        """
        assert int(run(require_program("node"), "--input-type=module", input=script).stdout) >= 1

        game, asked = person.create(id, seats=[{"kind": "open"}], auto_start=True), []
        hooks = {"response": [lambda answer: asked.append(answer.status_code)]}
        with (
            Client(node.url, retry_for=1.9, event_hooks=hooks) as client,
            ThreadPoolExecutor() as pool,
        ):

            def advised(room):
                turn, boxes = room.turn, room.sheets[0].boxes
                return client.advice(id, turn.dice, turn.rolls_left, boxes=boxes).moves[0]

            playing = pool.submit(run_bot, advised, game.access["link"])
            eventually(lambda: asked.count(503) > 1 or playing.done())
            solver.resume()
            assert playing.result(60).rounds == 1
        assert game.room["result"]["reason"] == "completed"
    finally:
        solver.is_running() and solver.resume()


def test_a_tournament_takes_a_file_of_rules(node, tmp_path):
    (tmp_path / "ours.json").write_text(json.dumps(KITCHEN))
    flags = "--create", "ours.json", "--format", "same_dice", "--start", "--url", node.url
    link = run_client(tmp_path, "tournament", *flags).split()[0]
    with Client(node.url) as client:
        assert client.tournament(link).variant.id == client.create_variant(KITCHEN).id
