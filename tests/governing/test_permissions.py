"""Every admin route about players, against every kind of caller."""

import pytest

from dicehall.app.features import operations
from tests.support.api import Person, ok, refused
from tests.support.governing import KEY_FLAGS, Key
from tests.support.history import duel, history_of
from tests.support.processes import Node

# Variants belong to no app, and `tests/variants` tries their routes.
ADMIN = [
    each
    for each in operations()
    if each.path.startswith("/v1/admin/") and "{variant}" not in each.path
]
BODIES = {
    "admin_change_player": {"name": "Changed"},
    "admin_ban": {"reason": "Rude."},
    "admin_change_report": {"status": "closed"},
}
UNKNOWN = "A" * 22


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    with Node(tmp_path_factory.mktemp("node"), None, *KEY_FLAGS) as started:
        yield started


def scene(node):
    """One of the tavern's players, with a game, a report and an action."""
    tavern = Key(node, "TAVERN")
    player, other = tavern.member(name="Secret Sam"), tavern.member()
    duel(player, other)
    history_of(player, 1)
    report = ok(other.post("/v1/reports", {"player_id": player.id, "reason": "name"}))
    ok(tavern("PATCH", f"admin/players/{player.id}", {"app_metadata": {"level": 2}}))
    return player, report["id"]


def call(node, operation, player_id, report_id, headers):
    path = operation.path.format(player_id=player_id, report_id=report_id)
    body = BODIES[operation.name] if operation.body else None
    return node.http.request(operation.method, path, json=body, headers=headers)


@pytest.mark.parametrize("operation", ADMIN, ids=lambda each: each.name)
def test_only_their_app_and_a_moderator_govern_a_player(node, operation):
    player, report = scene(node)
    before = ok(player.get("/v1/me"))

    def as_caller(key=None, ids=(player.id, report), **headers):
        return call(node, operation, *ids, headers | ({"X-API-Key": key} if key else {}))

    assert refused(as_caller()) == (401, "api_key_required")
    assert refused(as_caller(Authorization=f"Bearer {player.token}")) == (401, "api_key_required")
    assert refused(as_caller("WRONG"))[0] == 401
    assert refused(as_caller("PLAIN")) == (403, "not_moderator")
    by_another = as_caller("INN")
    if "{" in operation.path:
        assert refused(by_another)[0] == 404
        of_nobody = as_caller("INN", ids=(UNKNOWN, UNKNOWN)).json()
        assert [by_another.json()[name] for name in ("code", "detail")] == [
            of_nobody[name] for name in ("code", "detail")
        ]
    else:
        assert by_another.is_success and player.id not in by_another.text
    assert ok(player.get("/v1/me")) == before

    for key in ("TAVERN", "MODERATOR"):
        player, report = scene(node)
        answer = as_caller(key, ids=(player.id, report))
        if (key, operation.name) == ("MODERATOR", "admin_end_tokens"):
            assert refused(answer) == (403, "not_an_app")
        else:
            assert answer.is_success, answer.text
            assert player.id in answer.text or answer.status_code == 204


def test_no_filter_finds_another_apps_player(node):
    tavern, inn = Key(node, "TAVERN"), Key(node, "INN")
    theirs, own = tavern.member(name="Rarename", external_id="77"), inn.member()
    assert inn.items("admin/players", name="rarename") == []
    assert inn.items("admin/players", external_id="77") == []
    assert refused(inn("GET", "admin/games", player=theirs.id)) == (404, "player_not_found")
    duel(theirs, Person(node))
    history_of(theirs, 1)
    assert inn.items("admin/games", opponent=theirs.id) == []
    ok(theirs.post("/v1/reports", {"player_id": own.id, "reason": "other"}))
    assert [each["reporter_id"] for each in inn.items("admin/reports")] == [None]
    assert inn.member(external_id="77").id != theirs.id


def test_an_app_cannot_undo_what_a_moderator_did(node):
    tavern, moderator = Key(node, "TAVERN"), Key(node, "MODERATOR")
    path = f"admin/players/{(player := tavern.member()).id}"
    ok(moderator("PATCH", path, {"ranked": False}))
    moderator.ban(player)
    # Doing the same again must not make the decision the app's own.
    ok(tavern("PATCH", path, {"ranked": False}))
    for undoing in (
        ("PATCH", path, {"ranked": True}),
        ("DELETE", f"{path}/ban"),
        ("PUT", f"{path}/ban", {"reason": "Brief.", "until": "2999-01-01"}),
    ):
        assert refused(tavern(*undoing)) == (403, "not_moderator")
    assert moderator("DELETE", f"{path}/ban").status_code == 204
    assert ok(moderator("PATCH", path, {"ranked": True}))["ranked"]


def test_only_their_own_app_sets_app_metadata(node):
    tavern, moderator = Key(node, "TAVERN"), Key(node, "MODERATOR")
    path, level = f"admin/players/{(player := tavern.member()).id}", {"app_metadata": {"level": 3}}
    assert refused(moderator("PATCH", path, level)) == (403, "not_an_app")
    assert refused(player.request("PATCH", "/v1/me", level))[0] == 400
    ok(tavern("PATCH", path, level))
    assert ok(player.get("/v1/me"))["app_metadata"] == {"level": 3}
    assert "level" not in node.http.get(f"/v1/players/{player.id}").text
