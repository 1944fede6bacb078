"""An export has all that is kept of its player."""

from dicehall.core.players.store import player_key
from dicehall.sql.schema import metadata
from tests.support.api import Game, Person, ok
from tests.support.governing import Key, rated_game
from tests.support.history import export_of
from tests.support.processes import eventually
from tests.support.tournaments import Contest

# Where the export shows each table that has a player's id. None stands for the lines of games.
TABLES = {
    "actions": "actions",
    "club_results": None,
    "entrants": "tournament_entries",
    "entries": None,
    "evidence": "evidence",
    "mentions": "mentions",
    "reports": "reports",
    "seats": None,
    "tournaments": "tournaments",
}
# The same for the fields of a player's hash that it does not show under their own names.
FIELDS = {
    "unranking": "last_unranked_at",
    "ban": "latest_ban",
    "refuses_invitations": "accepts_invitations",
    "stat": "stats",
    "token": "tokens",
}
NOT_ABOUT_THEM = {"format", "indexed", "salt"}


def test_every_table_with_a_players_id_is_accounted_for():
    naming = {"player_id", "organiser_id", "reporter_id", "opponent_id"}
    assert {name for name, table in metadata.tables.items() if naming & {*table.c.keys()}} == {
        *TABLES
    }


def test_it_has_what_each_table_and_key_keeps(hall):
    tavern = Key(hall, "TAVERN")
    person = tavern.member(name="Red", external_id="exported", metadata={"avatar": "fox"})
    other, path = tavern.member(), f"admin/players/{person.id}"
    rated_game(person, other).do(other, "resign")
    Game.matched(person, other, opponents="anyone").do(person, "decline")
    other.request("DELETE", "/v1/me/seek")
    hosted = person.create(seats=[{"kind": "open"}], auto_start=True, metadata={"table": 4})
    hosted.do(hosted.join(), "resign")
    (left := other.create()).join(person)
    ok(person.request("DELETE", f"{left.path}/seats/1"))
    contest = Contest(person, "same_dice", "yatzy")
    contest.enter(person)
    ok(person.post(f"{contest.path}/start"))
    ok(other.post("/v1/reports", {"player_id": person.id, "reason": "name"}))
    ok(person.request("PATCH", "/v1/me", {"accepts_invitations": False}))
    ok(tavern("PATCH", path, {"name": "Blue", "ranked": False, "app_metadata": {"level": 1}}))
    for table in ("evidence", "mentions"):
        query = f"SELECT 1 FROM {table} WHERE player_id = '{person.id}'"
        eventually(lambda query=query: hall.database.ask(query))
    eventually(lambda: hall.database.ask("SELECT 1 FROM mentions WHERE text = '{\"table\":4}'"))
    tavern.ban(person, reason="Slow.", until="2999-01-01")

    line = export_of(person)[0]
    assert all(line[field] for field in TABLES.values() if field)
    stored = {
        each.partition(b":")[0].decode() for each in hall.store.client.hkeys(player_key(person.id))
    }
    assert {FIELDS.get(each, each) for each in stored - NOT_ABOUT_THEM} <= line.keys()
    assert (line["latest_ban"]["reason"], line["latest_ban"]["level"]) == ("Slow.", "app")
    assert (line["renaming"]["name"], line["unranked_by"]) == ("Blue", "app")
    assert [each["was_handed"] for each in line["evidence"]] == [True]
    assert '{"table":4}' in [each["text"] for each in line["mentions"]]
    assert len({each["game_id"] for each in line["mentions"]}) == 1
    assert [each["variant"] for each in line["skills"]] == ["poker-dice"]
    assert [each["tournament_id"] for each in line["tournament_entries"]] == [contest.id]
    assert left.id in line["other_room_ids"] and len(line["failed_matches"]) == 1

    tavern("DELETE", f"{path}/ban")
    line = export_of(person)[0]
    assert [(each["action"], each["details"]) for each in line["actions"][1:]] == [
        ("ban", "Slow."),
        ("lift_ban", None),
    ]
    assert line["latest_ban"] is None and export_of(Person(hall))[0]["actions"] == []
