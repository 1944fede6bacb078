"""Finding, renaming and erasing players, and the record of it."""

import json

from tests.support.api import Person, ok, refused
from tests.support.governing import KEY_FLAGS, Key, board, rated_game
from tests.support.history import duel, history_of, resigned_alone, whole
from tests.support.processes import Node, RedisServer, eventually


def ids(items):
    return sorted(each["id"] for each in items)


def test_players_are_found_by_any_part_of_a_name_taken_as_text(serve):
    moderator, tavern = Key(node := serve(), "MODERATOR"), Key(node, "TAVERN")
    names = "Åsa STRAßE", "100%", "a_b", "axb", "O'Brien\\"
    named = dict(zip(names, (Person(node, name=name) for name in names), strict=True))
    member, played, _ = tavern.member(external_id="7"), Person(node), Person(node)
    resigned_alone(played)
    history_of(played, 1)
    parts = {"åSA": 0, "strasse": 0, "A\u030asa": 0, "%": 1, "_": 2, "'brien\\": 4}
    for part, number in parts.items():
        assert ids(moderator.items("admin/players", name=part)) == [named[names[number]].id]
    found, page = [], {"next": ""}
    while page["next"] is not None:
        page = ok(moderator("GET", "admin/players", limit=2, after=page["next"]))
        found += page["items"]
    assert ids(found) == sorted(each.id for each in (*named.values(), member, played))
    assert ids(tavern.items("admin/players")) == [member.id]
    assert ids(moderator.items("admin/players", external_id="7")) == [member.id]
    assert tavern.items("admin/players", external_id="8") == []
    ok(member.request("PATCH", "/v1/me", {"name": "Latecomer"}))
    assert ids(tavern.items("admin/players", name="late")) == [member.id]


def test_a_new_name_replaces_the_old_on_seats_and_games(serve, database):
    moderator = Key(node := serve(), "MODERATOR")
    rude, friend = Person(node, name="Rudeword"), Person(node)
    finished, running = duel(friend, rude), friend.create(auto_start=True)
    running.join(rude, name="Rudeword 2")
    (game,) = history_of(friend, 1)
    assert ok(moderator("PATCH", f"admin/players/{rude.id}", {"name": "Blue"}))["name"] == "Blue"

    def all_that_is_shown():
        rooms = [(each.room, each.log) for each in (finished, running)]
        return str([rooms, whole(node, game["id"]), database.text()])

    eventually(lambda: "rudeword" not in all_that_is_shown().lower())
    assert running.room["seats"][1]["name"] == "Blue" and running.play_out()["result"]


def test_an_unranked_player_is_off_the_leaderboard_until_ranked_again(lone_node):
    moderator, winner = Key(lone_node, "MODERATOR"), Person(lone_node)

    def win():
        rated_game(winner, loser := Person(lone_node)).do(loser, "resign")

    [win() for _ in range(10)]
    eventually(lambda: winner.id in board(lone_node))
    ok(moderator("PATCH", f"admin/players/{winner.id}", {"ranked": False}))
    win()
    eventually(
        lambda: ok(lone_node.http.get(f"/v1/players/{winner.id}"))["ratings"][0]["rounds"] == 11
    )
    assert winner.id not in board(lone_node) and not ok(winner.get("/v1/me"))["ranked"]
    ok(moderator("PATCH", f"admin/players/{winner.id}", {"ranked": True}))
    assert winner.id in board(lone_node)


def test_ending_an_apps_tokens_leaves_external_ids_and_other_players(lone_node):
    tavern = Key(lone_node, "TAVERN")
    user, others = (
        tavern.member(external_id="7"),
        [Key(lone_node, "INN").member(), Person(lone_node)],
    )
    assert tavern("DELETE", "admin/tokens").status_code == 204
    assert refused(user.get("/v1/me")) == (401, "invalid_token")
    assert all(ok(each.get("/v1/me")) for each in others)
    assert ok(tavern.member(external_id="7").get("/v1/me"))["id"] == user.id


def test_an_app_lists_its_players_games_once_each(serve):
    tavern = Key(node := serve(), "TAVERN")
    red, blue, outsider = tavern.member(), tavern.member(), Person(node)
    games = duel(red, blue), duel(outsider, blue, "yahtzee"), resigned_alone(outsider)
    history_of(outsider, 2), history_of(blue, 2)

    def listed(key=tavern, **filters):
        rooms = [each["room_id"] for each in key.items("admin/games", **filters)]
        return [[game.id for game in games].index(room) for room in rooms]

    assert listed() == [1, 0] and listed(Key(node, "MODERATOR")) == [2, 1, 0]
    assert listed(player=red.id) == [0]
    assert listed(variant="yahtzee") == listed(opponent=outsider.id) == [1]


def test_an_action_outlasts_its_player_without_naming_them_or_the_key(serve, database):
    tavern = Key(serve(), "TAVERN")
    tavern.ban(zoe := tavern.member(name="Zoe"), reason="Zoe was rude.")
    (ban,) = tavern.items("admin/actions")
    assert (ban["action"], ban["player_id"], ban["app"]) == ("ban", zoe.id, "tavern")
    assert tavern("DELETE", f"admin/players/{zoe.id}").status_code == 204
    eventually(lambda: not any(each in database.text() for each in (zoe.id, "Zoe", "TAVERN")))
    assert [each["action"] for each in tavern.items("admin/actions")] == ["erase", "ban"]


def test_an_action_is_recorded_when_the_database_is_back(serve, database):
    tavern = Key(serve(), "TAVERN")
    member = tavern.member()
    with (getattr(database, "server", database)).stalled():
        ok(tavern("PATCH", f"admin/players/{member.id}", {"ranked": False}))
    (action,) = eventually(lambda: tavern("GET", "admin/actions").json().get("items"), 20)
    assert action["details"] == "unranked"


def test_a_ban_needs_no_database_and_lists_say_that_they_do(launch):
    moderator = Key(launch(Node, launch(RedisServer).url, *KEY_FLAGS), "MODERATOR")
    assert moderator.ban(Person(moderator.node))["ban_reason"] == "Rude."
    for path in ("players", "games", "reports", "actions"):
        assert refused(moderator("GET", f"admin/{path}")) == (501, "no_database")


def test_the_commands_print_tables_in_which_text_stays_text(serve, database, run_dicehall):
    zoe, blue = Person(node := serve(), name="[red]Zoe[/red]"), Person(node)
    duel(zoe, blue)
    history_of(zoe, 1)
    note = "one\ntwo \u202e"
    filed = blue.post("/v1/reports", {"player_id": zoe.id, "reason": "name", "note": note})

    def admin(*arguments, **options):
        stores = "--redis-url", serve.store.url, *database.flags
        return run_dicehall("admin", *arguments, *stores, **options)

    for listing in ("players", "games", "reports"):
        lines = admin(listing).stdout.splitlines()
        assert "[red]Zoe[/red]" in "".join(lines[1:]) and "".join(lines).isprintable()
        assert json.loads(admin(listing, "--json").stdout) == ok(
            Key(node, "MODERATOR")("GET", f"admin/{listing}")
        )
    assert "closed" in admin("close-report", ok(filed)["id"]).stdout
    assert "2999-01-01" in admin("ban", zoe.id, "--reason", "Name.", "--until", "2999-01-01").stdout
    admin("unban", zoe.id)
    admin("change-player", zoe.id, "--name", "Zoe", "--metadata", '{"hat": 1}')
    assert json.loads(admin("show-player", zoe.id, "--json").stdout)["metadata"] == {"hat": 1}
    assert json.loads(admin("export-player", zoe.id).stdout.splitlines()[-1])["games"] == 1
    assert admin("end-tokens", "tavern").stdout.endswith(": 0.\n")
    assert [line.split()[2] for line in admin("actions").stdout.splitlines()[1:]] == [
        *("end_tokens", "export", "change", "lift_ban", "ban", "change_report")
    ]
    assert "no such player" in admin("show-player", "Zoe", check=False).stderr
