"""Some of every kind of data, and the proof that a node still has it all.

The node needs `KEY_FLAGS`. What `furnish` gives can be kept as JSON, and checked within a day.
"""

from datetime import UTC, datetime, timedelta

from dicehall_client import verify_round
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.governing import Key, rated_game
from tests.support.history import duel, history_of, whole
from tests.support.notices import notices_of, told
from tests.support.processes import eventually
from tests.support.rules import KITCHEN
from tests.support.tournaments import Contest
from tests.support.variants import make, publish, solved


def as_recorded(now, then):
    """`now`, without any fields that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_recorded(now[name], then[name]) for name in then if name in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_recorded, now, then))
    return now


def furnish(node):
    variants, answers = _furnish_variants(node)
    answers += _furnish_organised(node, variants["published"])
    kept = furnish_as_format_3(node)
    return kept | {"answers": kept["answers"] + answers, "variants": variants}


def _answers(node, asked):
    return [(who, path, ok(node.http.get(path, headers=who))) for who, path in asked]


def _furnish_variants(node):
    moderator, cook = Key(node, "MODERATOR"), Person(node, name="Cook")
    unlisted = make(cook, KITCHEN | {"name": "Kök 🎲", "dice": 6, "saved_rolls": True})
    published, withdrawn = (publish(moderator, KITCHEN, id) for id in ("kitchen", "pantry"))
    played = [cook.create(id, seats=SOLO, auto_start=True) for id in (unlisted, withdrawn)]
    for game in played:
        game.play_out()
    running = [
        cook.create(id, seats=SOLO, auto_start=True) for id in (unlisted, published, "maxi-yatzy")
    ]
    for game in running:
        game.do(cook, "roll"), game.do(cook, "score", category="chance"), game.do(cook, "roll")
    publish(moderator, KITCHEN | {"rolls": 2}, published)
    assert moderator("DELETE", f"admin/variants/{withdrawn}").is_success
    solved(node, unlisted), solved(node, published)
    games = history_of(cook, 2)
    eventually(lambda: ok(cook.get("/v1/me/stats"))["rounds"] == 2)
    public = [f"/v1/variants/{id}" for id in (unlisted, published)]
    public += [f"/v1/games/{game['id']}" for game in games] + [game.path for game in running]
    asked = [*(({}, path) for path in public), (_as(cook), "/v1/me/stats")]
    kept = {"token": cook.token, "rooms": [game.id for game in running]}
    return kept | {"published": published, "withdrawn": withdrawn}, _answers(node, asked)


def _furnish_organised(node, variant):
    teacher, honest, cheat = (Person(node, name=name) for name in ("Teacher", "=1+1", "Cheat"))
    finished = Contest(teacher, "same_dice", variant, description="Bring a pencil.")
    waiting = Contest(teacher, rounds=2, late_entry=True)
    for person in (honest, cheat):
        finished.enter(person), waiting.enter(person)
    ok(finished.send(teacher, "start"))
    for person in (honest, cheat):
        finished.score(person), history_of(person, 1)
    finished.finish(), finished.ended(), told(cheat, "tournament_finished")
    finished.remove(cheat), told(cheat, "removed"), told(honest, "tournament_finished")
    ok(waiting.change(turn_seconds=90))
    for person in (honest, cheat):
        told(person, "tournament_changed")
    assert cheat.post("/v1/me/notices/read", {"through": notices_of(cheat)[1]["id"]}).is_success
    public = [each.path + part for each in (finished, waiting) for part in ("", "/standings")]
    own = [(_as(person), "/v1/me/notices") for person in (honest, cheat)]
    return _answers(node, [*(({}, path) for path in public), *own])


def _as(person):
    return {"Authorization": f"Bearer {person.token}"}


def furnish_as_format_3(node):
    moderator, inn = Key(node, "MODERATOR"), Key(node, "INN")
    red, blue = inn.member(name="Åsa 🎲", external_id="1"), inn.member(name="Blue", external_id="2")
    rude, gone = Person(node, name="Rude"), Person(node, name="Zoë Forgotten")
    rated_game(red, blue).play_out()
    duel(red, gone), duel(blue, rude)
    history_of(red, 2), history_of(blue, 2)

    ended, waiting = (Contest(red, "round_robin", pace="correspondence") for _ in range(2))
    swiss = Contest(red, rounds=2, pace="correspondence")
    for person in (red, blue):
        ended.enter(person), waiting.enter(person)
    for person in (red, blue, Person(node), Person(node)):
        swiss.enter(person)
    for contest in (ended, swiss):
        ok(contest.send(red, "start"))
    ended.leaders_win(1)
    ended.ended()
    (decided, *first), (undecided, *second) = swiss.games(1)
    decided.accept(*first), undecided.accept(*second)
    decided.do(first[1], "resign"), undecided.step(undecided.room)
    eventually(lambda: "finished" in [each["status"] for each in swiss.pairings(1)])

    ends_at = (datetime.now(UTC) + timedelta(days=7)).isoformat()
    cancelled, same_dice = (Contest(blue, "same_dice", "yatzy", ends_at=ends_at) for _ in range(2))
    for contest in (cancelled, same_dice):
        ok(contest.send(blue, "start"))
    cancelled.play(red).play_out()
    eventually(lambda: cancelled.standings()[0]["played"])
    ok(blue.request("DELETE", cancelled.path))
    (attempt := same_dice.play(red)).step(attempt.room)

    daily = ok(node.http.get("/v1/daily/yahtzee"))
    daily_path = f"/v1/tournaments/{daily['id']}"
    total = Game(blue, ok(blue.post(f"{daily_path}/play"))).play_out()["result"]["totals"][0]
    eventually(lambda: ok(node.http.get(f"{daily_path}/standings"))["items"][0]["played"])

    ok(red.post("/v1/reports", {"player_id": rude.id, "reason": "other", "note": "Å\n\\N\t'\""}))
    assert red.request("PUT", f"/v1/me/blocks/{rude.id}").is_success
    moderator.ban(rude)
    assert gone.request("DELETE", "/v1/me").is_success
    eventually(lambda: gone.id not in str(red.history()))
    games = history_of(red, 4 + (red in first)) + history_of(blue, 4 + (blue in first))
    for person, count in ((red, 4 + (red in first)), (blue, 4 + (blue in first))):
        eventually(lambda p=person, c=count: ok(p.get("/v1/me/stats"))["rounds"] == c)

    own = ["/v1/me/history", "/v1/me/opponents", "/v1/me/stats", "/v1/me/blocks"]
    parts = ("", "/standings", "/pairings")
    public = [each.path + part for each in (ended, waiting, cancelled) for part in parts]
    public += [f"{swiss.path}/standings", f"{swiss.path}/pairings", f"{undecided.path}/log"]
    public += [f"/v1/games/{game['id']}" for game in games] + ["/v1/daily/yatzy?date=2026-01-31"]
    asked = [
        *(({}, path) for path in public),
        *((_as(person), path) for person in (red, blue) for path in own),
        *(({"X-API-Key": "MODERATOR"}, f"/v1/admin/{part}") for part in ("reports", "actions")),
        ({"X-API-Key": "INN"}, "/v1/admin/games"),
        ({"X-API-Key": "INN"}, "/v1/app/standings?variant=poker-dice"),
    ]
    return {
        "answers": _answers(node, asked),
        "tokens": {each.id: each.token for each in (*swiss.people.values(), rude, gone)},
        "people": {"red": red.id, "blue": blue.id, "rude": rude.id, "gone": gone.id},
        "swiss": {"path": swiss.path, "room_id": undecided.id},
        "same_dice": {"room": attempt.room},
        "daily": {"path": daily_path, "commitment": daily["commitment"], "total": total},
    }


def check_everything(node, kept):
    """It then plays on, so it can be done only once."""
    for who, path, answer in kept["answers"]:
        now = ok(node.http.get(path, headers=who))
        if "events" in answer and now["fairness"]["secret"] and not answer["fairness"]["secret"]:
            # The day of the recorded daily game is over, so its secret is out.
            assert ok(node.http.get(kept["daily"]["path"]))["status"] == "finished"
            assert verify_round(now) > 2
            now["fairness"]["secret"], now["events"][-1]["secret"] = None, ""
        assert as_recorded(now, answer) == answer, path
    people = {id: Person(node, token) for id, token in kept["tokens"].items()}
    red, blue, rude, gone = (people[id] for id in kept["people"].values())
    _finish_the_round(node, people, **kept["swiss"])

    assert refused(rude.post("/v1/rooms", {"variant": "yatzy"})) == (403, "banned")
    assert gone.get("/v1/me").status_code == 401
    assert Key(node, "INN").member(external_id="1").id == kept["people"]["red"]
    (found,) = Key(node, "MODERATOR").items("admin/players", name="ÅSA 🎲")
    assert found["id"] == kept["people"]["red"]

    daily = kept["daily"]
    assert ok(node.http.get(daily["path"]))["commitment"] == daily["commitment"]
    (row,) = ok(node.http.get(f"{daily['path']}/standings"))["items"]
    assert (row["points"], blue.post(f"{daily['path']}/play").status_code) == (daily["total"], 409)

    room = kept["same_dice"]["room"]
    attempt = Game.with_id(red, room["id"])
    assert attempt.room["fairness"]["commitment"] == room["fairness"]["commitment"]
    attempt.people = people
    assert attempt.room["turn"]["dice"] == room["turn"]["dice"]
    assert attempt.play_out()["result"]["reason"] == "completed"

    # Each of these takes a number from a counter.
    ok(blue.post("/v1/reports", {"player_id": kept["people"]["red"], "reason": "name"}))
    assert Key(node, "MODERATOR").items("admin/reports")[0]["reason"] == "name"
    Contest(red).enter(blue)
    if "variants" in kept:
        _check_variants(node, **kept["variants"])


def _check_variants(node, token, rooms, published, withdrawn):
    cook = Person(node, token)
    for room_id in rooms:
        game = Game.with_id(cook, room_id)
        game.people = {game.room["seats"][0]["player_id"]: cook}
        game.play_out()
        assert verify_round(game.get("/rounds/1")) > 2
    assert cook.create(published).room["variant"]["version"] == 2
    assert refused(cook.post("/v1/rooms", {"variant": withdrawn})) == (400, "unknown_variant")


def _finish_the_round(node, people, path, room_id):
    game = Game.with_id(next(iter(people.values())), room_id)
    game.people = people
    assert game.play_out()["result"]["reason"] == "completed"
    eventually(lambda: len(ok(node.http.get(f"{path}/pairings?round=2"))["items"]) == 2)
    game_id = game.get("/rounds/1")["game_id"]
    eventually(lambda: node.http.get(f"/v1/games/{game_id}").is_success)
    assert verify_round(whole(node, game_id)) > 2
