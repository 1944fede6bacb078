"""Tournaments that a release had ended."""

from tests.support.api import Person, ok
from tests.support.everything import as_recorded
from tests.support.governing import KEY_FLAGS
from tests.support.notices import told, types_of
from tests.support.processes import Node, eventually
from tests.upgrade.test_stored_data import restored


def test_they_keep_their_tables_and_send_no_notices(launch, database):
    recorded, store = restored(3, launch, database)
    kept = recorded["everything"]
    node = launch(Node, store.url, *database.flags, *KEY_FLAGS)
    answers = {path: answer for _, path, answer in kept["answers"] if "/tournaments/" in path}
    (finished,) = (path for path, each in answers.items() if each.get("status") == "finished")
    table = answers[f"{finished}/standings"]
    assert [(row["points"], row["tie_breaks"]) for row in table["items"]] == [
        (1, [0, 0]),
        (0, [0, 0]),
    ]

    # As any change to it would, this has its director look at it again.
    id = answers[finished]["id"]
    database.ask(f"UPDATE tournaments SET due_ms = 1 WHERE id = '{id}'")
    eventually(
        lambda: database.ask(f"SELECT due_ms FROM tournaments WHERE id = '{id}'") == [(None,)]
    )
    for path, answer in answers.items():
        assert as_recorded(ok(node.http.get(path)), answer) == answer, path

    red, blue = (Person(node, kept["tokens"][kept["people"][each]]) for each in ("red", "blue"))
    ok(red.request("DELETE", f"{finished}/players/{kept['people']['blue']}"))
    assert told(blue, "removed")["disqualified"]
    assert "tournament_finished" not in types_of(red) + types_of(blue)
