import sys

import pytest

from dicehall_client import VerificationFailed, verify_round
from tests.support.api import SOLO, Person, ok, refused
from tests.support.processes import Node, eventually

VARIANTS = "/v1/variants"


def test_a_variant_and_its_odds_are_described_under_a_rooms_options(node):
    forced = ok(node.http.get(f"{VARIANTS}/yatzy?order=Forced"))
    assert forced["upper_bonus"] == {"threshold": 42, "points": 50}
    assert ok(node.http.get(f"{VARIANTS}/yatzy?order="))["upper_bonus"]["threshold"] == 63
    swapped = "?straight_beats_full_house=True"
    hands = ok(node.http.get(f"{VARIANTS}/poker-dice{swapped}"))["hands"]
    odds = ok(node.http.get(f"{VARIANTS}/poker-dice/odds{swapped}"))["items"]
    assert [each["id"] for each in hands][2:4] == ["straight", "full_house"]
    assert [each["id"] for each in odds] == [each["id"] for each in hands]


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("/yatzy?order=backwards", "invalid_option"),
        ("/yahtzee/odds?yahtzee_bonus=maybe", "invalid_option"),
        ("/yahtzee?order=forced", "unknown_option"),
        ("/yatzy?version=1&order=forced", "unknown_option"),
    ],
)
def test_an_option_that_the_rules_lack_is_refused(path, code, node):
    assert refused(node.http.get(VARIANTS + path)) == (400, code)


def test_advice_follows_the_options(node):
    def ask(**position):
        asked = {"dice": [6] * 5, "rolls_left": 0, "options": {"order": "forced"}, **position}
        return node.http.post(f"{VARIANTS}/yatzy/advice", json=asked)

    assert [move["category"] for move in ok(ask())["moves"]] == ["ones"]
    assert refused(ask(boxes={"chance": 20})) == (400, "impossible_position")


def test_a_forced_order_has_hints_a_review_and_a_rematch(node):
    seats = [*SOLO, {"kind": "computer", "difficulty": "expert"}]
    me = Person(node)
    game = me.create("yatzy", options={"order": "forced"}, seats=seats, computer_delay_ms=0)
    game.do(me, "start")
    assert "Ones is next" in game.do(me, "roll")["turn"]["restriction"]
    assert refused(game.send(me, "score", category="chance")) == (409, "box_out_of_order")
    assert [each["category"] for each in ok(me.get(f"{game.path}/hint"))["choices"]] == ["ones"]
    game.play_out()
    assert game.get("/rounds/1/review")["seats"][0]["expected"] == pytest.approx(150.2168, abs=1e-4)
    assert game.rematch()["variant"]["options"]["order"] == "forced"


@pytest.mark.slow
def test_a_worker_opens_no_table_until_it_is_needed(launch):
    spy = """if True:
        import sys
        from dicehall.cli import main
        sys.addaudithook(lambda event, args: event == "open" and str(args[0]).endswith(".npz")
            and print(args[0], file=open("opened", "a")))
        main()
    """
    node = launch(Node, None, program=[sys.executable, "-c", spy])
    me = Person(node)
    game = me.create(seats=SOLO, auto_start=True, options={"joker": "free"})
    ok(me.get(f"{game.path}/hint"))
    (opened,) = (node.folder / "opened").read_text().splitlines()
    assert "/yahtzee-joker-free." in opened


def test_dice_for_tests_are_thrown_as_given_and_count_for_nothing(launch):
    me = Person(launch(Node, None, "--allow-test-dice"))
    game = me.create(seats=SOLO, auto_start=True, test_dice=[[1, 2, 3, 4, 5], [6] * 5])
    assert game.do(me, "roll")["turn"]["dice"] == [1, 2, 3, 4, 5]
    assert game.do(me, "roll", held=[0, 3])["turn"]["dice"] == [1, 6, 6, 4, 6]
    assert game.play_out()["test_dice"] is game.get("/rounds/1")["test_dice"] is True
    with pytest.raises(VerificationFailed, match="cannot be checked"):
        verify_round(game.get("/rounds/1"))
    ordinary = me.create(seats=SOLO, auto_start=True)
    assert ordinary.do(me, "resign")["test_dice"] is False
    assert eventually(lambda: ok(me.get("/v1/me/stats"))["rounds"]) == 1
    assert ok(me.get("/v1/me/stats"))["best_score"] is None
    for throws, code in [([[1, 2, 3]], "invalid_dice"), ([[1] * 5] * 201, "invalid_request")]:
        assert refused(me.post("/v1/rooms", {"variant": "yatzy", "test_dice": throws})) == (
            400,
            code,
        )


def test_dice_for_tests_need_the_flag(node):
    answer = Person(node).post("/v1/rooms", {"variant": "yatzy", "test_dice": [[6] * 5]})
    assert refused(answer) == (403, "test_dice_off")
