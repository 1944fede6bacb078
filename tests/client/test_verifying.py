"""Both clients' verifiers, on the same records."""

import contextlib
import json
import random
from pathlib import Path

import pytest

from dicehall_client import VerificationFailed, models, verify_round
from dicehall_engine import load_rules
from tests.client.rounds import RULES, play
from tests.support.processes import ROOT, require_program, run
from tests.support.rules import KITCHEN, random_rules, written

TYPES = "started rolled held scored stood timed_out resigned left seat_changed finished joined x"
YAHTZEE = ("yahtzee", 2, {})
POKER_DICE = ("poker-dice", 1, {})


def in_python(cases):
    def verdict(record, commitment=None, seeds=None):
        try:
            return verify_round(record, commitment, seeds)
        except VerificationFailed as failure:
            return str(failure)

    return [verdict(*case) for case in cases]


def in_javascript(cases):
    script = Path(__file__).with_name("verify_each.mjs")
    return json.loads(run(require_program("node"), script, input=json.dumps(cases)).stdout)


@pytest.fixture(params=[in_python, in_javascript])
def verdicts(request):
    """For each list of arguments, the number of rolls or the complaint."""
    return request.param


@pytest.fixture(scope="module")
def honest():
    tables = [
        {"people": 1},
        {"people": 3, "computers": 2},
        {"people": 4, "mishaps": 0.03},
        {"people": 2, "computers": 2, "mishaps": 0.3},
        {"people": 3, "idleness": 0.3},
        {"people": 2, "idleness": 1},
        {"people": 1, "computers": 1, "idleness": 1},
    ]
    return [
        record
        for seed, rules in enumerate(RULES)
        for number, table in enumerate(tables)
        for record in play(100 * seed + number, *rules, **table)
    ]


@pytest.fixture(scope="module")
def eventful(honest):
    """The shortest records that between them have every kind of event, in both kinds of game."""
    chosen = {}
    for record in sorted(honest, key=lambda record: len(record["events"])):
        for event in record["events"]:
            chosen.setdefault((event["type"], record["result"]["totals"] is None), record)
    return list({id(record): record for record in chosen.values()}.values())


def of_type(record, kind):
    return [event for event in record["events"] if event["type"] == kind]


@contextlib.contextmanager
def altered(record, cases):
    cases.append([copied := json.loads(json.dumps(record))])
    yield copied


def renumber(record):
    for version, event in enumerate(record["events"], record["events"][0]["version"]):
        event["version"] = version


def passed(verdicts, cases):
    found = zip(cases, verdicts(cases), strict=True)
    return [case for case, verdict in found if isinstance(verdict, int)]


def test_every_honest_record_passes(verdicts, honest):
    assert verdicts([[each] for each in honest]) == [len(of_type(r, "rolled")) for r in honest]
    events = [event for record in honest for event in record["events"]]
    assert {event["type"] for event in events} == set(TYPES.split()[:10])
    assert {record["result"]["reason"] for record in honest} == {
        *("completed", "resigned", "timeout", "abandoned")
    }
    jokers = {(event["category"], event["points"]) for event in events if event.get("bonus")}
    assert {("large_straight", 40), ("large_straight", 0)} <= jokers


def test_it_passes_with_floats_further_fields_and_an_erased_player(verdicts, eventful):
    cases = [[json.loads(json.dumps(record), parse_int=float)] for record in eventful]
    for (record,) in cases:
        for part in (*record["seats"], *record["events"], record["result"]):
            part |= {"new": 1} | dict.fromkeys(part.keys() & {"name", "player_id"}, "Erased")
    assert passed(verdicts, cases) == cases


def test_a_round_is_abandoned_at_its_end_only_if_the_clock_played_it(verdicts):
    cases = []
    for idleness in (1, 0):
        record = play(1, *POKER_DICE, people=2, idleness=idleness)[0]
        for result in (record["result"], record["events"][-1]["result"]):
            result.update(reason="abandoned", winner=None, places=[1, 1])
        cases.append([record])
    assert verdicts(cases) == [
        2,
        f"The result in event {record['events'][-1]['version']} has `reason` "
        '"abandoned", but should have "completed".',
    ]


def test_rolls_of_another_type_are_refused_by_name(verdicts):
    record, cases = play(1, *YAHTZEE, people=3)[0], []
    for kind in ("thrown", "held"):
        with altered(record, cases) as copied:
            for event in of_type(copied, "rolled"):
                event["type"] = kind
    assert verdicts(cases) == [
        "Event 5 (thrown) cannot happen within a round.",
        "Event 5 (held) does not have the fields of its type.",
    ]


def test_no_event_can_be_given_another_type(verdicts, eventful):
    cases = []
    for record in eventful:
        for place, event in enumerate(record["events"]):
            for kind in set(TYPES.split()) - {event["type"]}:
                with altered(record, cases) as copied:
                    copied["events"][place]["type"] = kind
    assert cases and passed(verdicts, cases) == []


def test_no_move_can_be_dropped_repeated_or_swapped_even_with_new_numbers(verdicts):
    cases = []
    for record in (play(2, *YAHTZEE, people=2)[0], play(3, *POKER_DICE, people=3)[0]):
        record["events"] = events = [each for each in record["events"] if each["type"] != "held"]
        renumber(record)
        assert passed(verdicts, [[record]])
        for n in range(len(events)):
            # A turn's last roll may change nothing that its box counts.
            could_go = n + 1 < len(events) and events[n + 1]["type"] == "scored"
            for other in [
                *([] if could_go else [events[:n] + events[n + 1 :]]),
                events[: n + 1] + events[n:],
                *([[*events[: n - 1], events[n], events[n - 1], *events[n + 1 :]]] if n else []),
            ]:
                with altered(record | {"events": other}, cases) as copied:
                    renumber(copied)
    assert passed(verdicts, cases) == []


def test_no_number_in_a_move_or_a_result_can_be_changed(verdicts, eventful):
    def slots(node):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            if isinstance(value, dict | list) and key != "held":
                yield from slots(value)
            # Any of the seats could have been the one that asked.
            elif type(value) is int and key != "abandoned_by":
                yield node, key

    def numbers_in(record):
        moves = [event for event in record["events"] if event["type"] != "seat_changed"]
        return list(slots([moves, record["result"]]))

    cases = []
    for record in eventful:
        for place in range(len(numbers_in(record))):
            with altered(record, cases) as copied:
                node, key = numbers_in(copied)[place]
                node[key] += 1
    assert cases and passed(verdicts, cases) == []


def test_each_way_of_cheating_is_named(verdicts):
    hand, sheet = play(4, *POKER_DICE, people=1)[0], play(4, *YAHTZEE, people=2)[0]
    first, second = (hand["events"].index(roll) for roll in of_type(hand, "rolled")[:2])
    cases, complaints = [], []

    def cheat(record, complaint, alter=None, *noted):
        with altered(record, cases) as copied:
            alter and alter(copied)
        cases[-1] += noted
        complaints.append(complaint)

    def bump(event):
        event["dice"][4] = event["dice"][4] % 6 + 1

    def both_results(**fields):
        return lambda r: [each.update(fields) for each in (r["result"], r["events"][-1]["result"])]

    def end_early(record):
        del record["events"][of_type(record, "scored")[5]["version"] - 2 : -1]
        renumber(record)

    def reuse_a_box(record):
        earlier, _, later, *_ = of_type(record, "scored")
        later["category"] = earlier["category"]

    cheat(hand, "Roll 1 of turn 1 by seat 0", lambda r: bump(r["events"][first]))
    cheat(hand, "Roll 2 of turn 1", lambda r: bump(r["events"][second]))
    cheat(hand, "had not rolled", lambda r: bump(r["events"][-2]))
    cheat(hand, "`hand`", lambda r: r["events"][-2].update(hand="five_of_a_kind"))
    cheat(hand, "`held`", lambda r: r["events"][first].update(held=[0]))
    cheat(hand, "out of order", lambda r: r["events"][second].update(roll=3))
    cheat(hand, "seat", lambda r: r["events"][first].update(seat="00"))
    cheat(hand, "", lambda r: r["events"][first].update(roll=True))
    cheat(hand, "missing", lambda r: r["events"].pop(second))
    cheat(hand, "start to its end", lambda r: r["events"].pop())
    cheat(hand, "record's commitment", lambda r: r["fairness"].update(secret="00" * 32))
    cheat(hand, "`secret`", lambda r: r["events"][-1].update(secret="00" * 32))
    cheat(hand, "`seeds`", lambda r: r["events"][0].update(seeds=["other"]))
    cheat(hand, "one seed for each", lambda r: r["seats"].append(r["seats"][0]))
    cheat(hand, "cannot be checked", lambda r: r.update(test_dice=True))
    cheat(hand, "`round` must be a whole", lambda r: r.update(round="1"))
    cheat(hand, "scheme", lambda r: r["fairness"].update(scheme="1"))
    cheat(hand, "later client", lambda r: r["variant"].update(version=9))
    cheat(hand, "noted before", None, "00" * 32)
    cheat(hand, "seed of seat 0", None, None, {0: "mine"})
    cheat(hand, "not the record", dict.clear)
    cheat(sheet, "`points` 99", lambda r: of_type(r, "scored")[0].update(points=99))
    cheat(sheet, "`bonus` 100", lambda r: of_type(r, "scored")[0].update(bonus=100))
    cheat(sheet, "may not fill", reuse_a_box)
    cheat(sheet, "`totals`", both_results(totals=[1, 2]))
    cheat(sheet, "`winner`", both_results(winner=1 - sheet["result"]["winner"]))
    cheat(sheet, "`reason`", both_results(reason="resigned"))
    cheat(sheet, '`reason` "completed", but should have "abandoned"', end_early)
    found = zip(complaints, verdicts(cases), strict=True)
    assert [(due, said) for due, said in found if isinstance(said, int) or due not in said] == []
    assert verdicts([[sheet, sheet["fairness"]["commitment"].upper(), {1: "b"}]])[0] > 26


def play_rules(seed, rules, **table):
    return play(seed, load_rules(rules), None, {}, **table)[0]


@pytest.fixture(scope="module")
def of_random_rules():
    tables = [{"people": 1}, {"people": 2}, {"people": 2, "idleness": 0.1, "mishaps": 0.002}]
    # With three dice, Jokers are common.
    rules = [random_rules(random.Random(n), **{"dice": 3} if n % 2 else {}) for n in range(100)]
    return [play_rules(n, each, **tables[n % 3]) for n, each in enumerate(rules)]


def test_rounds_of_random_rules_pass(verdicts, of_random_rules):
    records = of_random_rules
    assert verdicts([[each] for each in records]) == [len(of_type(r, "rolled")) for r in records]
    assert {each["rules"]["dice"] for each in records} == {3, 4, 5, 6}
    assert any(roll["roll"] > 5 for each in records for roll in of_type(each, "rolled"))
    with_jokers = [r for r in records if any(each["bonus"] for each in of_type(r, "scored"))]
    assert {each["rules"]["joker"]["placement"] for each in with_jokers} == {
        "forced",
        "free",
        "none",
    }


def test_a_round_of_random_rules_fails_once_a_score_a_die_or_a_rule_is_changed(
    verdicts, of_random_rules
):
    rng, cases, complaints = random.Random(0), [], []
    for record in filter(lambda record: of_type(record, "scored"), of_random_rules):
        with altered(record, cases) as copied:
            rng.choice(of_type(copied, "scored"))[rng.choice(["points", "bonus"])] += 1
        with altered(record, cases) as copied:
            dice = rng.choice(of_type(copied, "rolled"))["dice"]
            dice[-1] = dice[-1] % 6 + 1
        with altered(record, cases) as copied:
            copied["rules"]["rolls"] = copied["rules"]["rolls"] % 5 + 1
        # A published variant's id says nothing of its rules, so only the scores can betray them.
        with altered(record, cases) as copied:
            copied["variant"]["id"], scored = "house", rng.choice(of_type(copied, "scored"))
            box = next(box for box in copied["rules"]["boxes"] if box["id"] == scored["category"])
            box.update(dict.fromkeys(["face", "groups", "run", "faces"]), adds="nothing")
            box["points"] = 2 if scored["points"] == 1 else 1
        complaints += ["should have", "should show", "from which the id", "(scored)"]
    found = zip(complaints, verdicts(cases), strict=True)
    assert len(cases) > 300
    assert [(due, said) for due, said in found if due not in str(said)] == []


def test_a_roll_beyond_those_saved_is_refused(verdicts):
    def rolls_in(record):
        used = {roll["turn"]: roll["roll"] for roll in of_type(record, "rolled")}.values()
        return max(used), sum(used)

    rules, cases = KITCHEN | {"rolls": 2, "saved_rolls": True}, []
    records = (play_rules(seed, rules, people=1) for seed in range(100))
    record = next(each for each in records if rolls_in(each) == (3, 10))
    record["variant"]["id"] = "house"
    renumber(record)
    with altered(record, cases) as copied:
        last = of_type(copied, "rolled")[-1]
        copied["events"].insert(-2, last | {"roll": last["roll"] + 1})
        renumber(copied)
    with altered(record, cases) as copied:
        copied["rules"]["saved_rolls"] = False
    assert passed(verdicts, [[record]])
    assert ["is out of order" in said for said in verdicts(cases)] == [True, True]


def test_a_built_in_variant_is_scored_by_the_verifiers_own_copy(verdicts):
    record = play(5, "yacht", 1, {}, people=1)[0]
    *boxes, house, _, _, _, _ = record["rules"]["boxes"]

    def with_rules(**changes):
        return [record | {"rules": record["rules"] | changes}]

    def with_house(**changes):
        return with_rules(boxes=[*boxes, *record["rules"]["boxes"][8:], house | changes])

    alike = [
        [{name: part for name, part in record.items() if name != "rules"}],
        with_rules(name="Other", dice=None, added_later=1),
        with_house(label="Hus", adds="all", groups=[2, 3]),
    ]
    different = [
        *(with_rules(rolls=4), with_rules(saved_rolls=True), with_rules(order="forced")),
        *(with_rules(upper_bonus=None), with_rules(boxes=boxes), [record | {"rules": KITCHEN}]),
        *(with_house(same_face=False), with_house(id="house"), with_house(points=1, adds="all")),
        [play(5, *YAHTZEE, people=1)[0] | {"rules": written("yahtzee", joker="free")}],
        [play(5, *POKER_DICE, people=1)[0] | {"rules": KITCHEN}],
    ]
    assert passed(verdicts, alike) == alike
    assert [said for said in verdicts(different) if "do not score as" not in str(said)] == []


def test_both_verifiers_say_when_they_went_by_the_records_rules():
    records = [play_rules(1, KITCHEN, people=1), play(1, "maxi-yatzy", 1, {}, people=1)[0]]
    assert [verify_round(each).rules_from_record for each in records] == [True, False]
    script = f"""
        const {{ verifyRound }} = await import("{ROOT}/clients/javascript/dicehall.js");
        for (const each of {json.dumps(records)})
            console.log(`${{verifyRound(each).rulesFromRecord}}`);
    """
    said = run(require_program("node"), "--input-type=module", input=script).stdout
    assert said.split() == ["true", "undefined"]


def test_any_ids_and_texts_pass_however_the_record_was_saved(verdicts):
    ids = ["total", "__proto__", "2", "constructor", "1"]
    boxes = [box | {"id": id} for id, box in zip(ids, KITCHEN["boxes"], strict=True)]
    boxes[0] |= {"label": '"Å" 六\\ 🎲', "description": "</b>"}
    rules = KITCHEN | {"boxes": boxes, "order": "forced", "summary": "Ours."}
    record = play_rules(1, rules, people=2)
    spelt_out = [dict.fromkeys(["run", "points"]) | box for box in record["rules"]["boxes"]]
    cases = [
        [record],
        [json.loads(json.dumps(record, sort_keys=True), parse_int=float)],
        [record | {"rules": record["rules"] | {"boxes": spelt_out}}],
        [record | {"rules": models.Rules.from_dict(record["rules"]).to_dict()}],
    ]
    assert passed(verdicts, cases) == cases


def test_rules_that_are_malformed_or_huge_are_refused_as_such(verdicts):
    record = play_rules(1, KITCHEN, people=1)
    box = {"id": "chance"}
    wrong_boxes = [
        *({"id": each} for each in (None, 1, "\x1b[2J", "a" * 33)),
        *(box | {"groups": each} for each in (3, "33", [0], [True], [[1]], [1] * 7)),
        *(box | {name: 10**9} for name in ("face", "run", "faces", "points", "adds", "same_face")),
        box | {"face": 1, "run": 2},
        box | {"label": "x" * 10**6},
        None,
    ]
    changes = [
        *({"boxes": [each]} for each in wrong_boxes),
        *({"boxes": each} for each in (None, {}, [], [box] * 2)),
        {"boxes": [{"id": f"box_{number}"} for number in range(25)]},
        *({"dice": each} for each in (0, 10**9, "5", 4.5)),
        *({name: "x"} for name in ("rolls", "saved_rolls", "order", "upper_bonus", "joker")),
        *({"upper_bonus": {}}, {"joker": {"box": "constructor", "placement": "free", "bonus": 0}}),
    ]
    rules = [[], "yatzy", 0, *(record["rules"] | each for each in changes)]
    said = verdicts([[record | {"rules": each}] for each in rules])
    assert [each for each in said if "`rules` cannot be read" not in str(each)] == []
    assert "has no `rules`" in verdicts([[record | {"rules": None}]])[0]
