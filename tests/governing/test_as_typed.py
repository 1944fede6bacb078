"""Ids, words, dates and settings as people type them."""

import json
import re

import click
import pytest

from dicehall.common import ids
from dicehall.common.setting_types import JsonPairs
from dicehall.common.settings import Quotas
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.governing import Key
from tests.support.history import duel, history_of
from tests.support.openapi import SPEC
from tests.support.tournaments import Contest


def typed(id):
    return f" {id.upper()} "


def test_every_path_parameter_that_is_an_id_is_known_as_one():
    assert set(re.findall(r"{(\w+_id)}", " ".join(SPEC["paths"]))) <= ids.FIELDS


def test_ids_and_words_in_paths_and_queries(hall):
    red, blue = Person(hall), Person(hall)
    duel(red, blue)
    (game,) = history_of(red, 1)
    (contest := Contest(red)).enter(blue)
    asked = {
        "rooms/{}": [game["room_id"]],
        "games/{}": [game["id"]],
        "players/{}": [blue.id],
        "players?ids={},{}": [red.id, blue.id],
        "tournaments/{}/standings?around={}": [contest.id, blue.id],
        "me/history?opponent={}&rated={}&mode={}&order={}": [blue.id, "false", "online", "latest"],
        "me/rooms?status={}&mode={}": ["finished", "online"],
        "admin/games?player={}": [blue.id],
        "variants/{}?yahtzee_bonus={}": ["yahtzee", "false"],
    }
    for form, values in asked.items():
        clean, other = (
            ok(red.get(f"/v1/{form.format(*each)}", headers={"X-API-Key": "MODERATOR"}))
            for each in (values, map(typed, values))
        )
        assert other == clean and clean.get("items") != [], form
    assert red.history(rated="True") == [] and red.history(rated="False") == [game]


def test_ids_in_bodies_and_users_text_beside_them(hall):
    red, blue = Person(hall), Person(hall)
    metadata = {"player_id": " AB ", "list": [{"invite": "C"}]}
    seats = [*SOLO, {"kind": "open", "reserved_for": typed(blue.id)}, {"kind": "open"}]
    game = red.create(seats=seats, metadata=metadata)
    assert (game.room["seats"][1]["reserved_for"], game.room["metadata"]) == (blue.id, metadata)
    Game.with_id(red, typed(game.id)).do(Person(hall), "join", invite=typed(game.access["invite"]))
    report = ok(red.post("/v1/reports", {"player_id": typed(blue.id), "reason": "name"}))
    assert report["player_id"] == blue.id
    tavern = Key(hall, "TAVERN")
    upper, _ = tavern.member(external_id="AB "), tavern.member(external_id="ab")
    assert [each["id"] for each in tavern.items("admin/players", external_id="AB ")] == [upper.id]


def test_ids_and_words_in_commands(hall, run_dicehall):
    red, blue = Person(hall), Person(hall)
    duel(red, blue)
    (game,) = history_of(red, 1)
    asked = "--player", typed(red.id), "--opponent", typed(blue.id), "--rated", "False"
    assert game["id"] in run_dicehall("admin", "games", *asked, *hall.store_flags).stdout
    shown = run_dicehall("admin", "show-player", typed(red.id), "--json", *hall.store_flags)
    assert json.loads(shown.stdout)["id"] == red.id


@pytest.mark.parametrize("unix_time", ["1900010100", "1801011200", "1900010100000"])
def test_a_unix_time_is_not_taken_for_a_date(hall, unix_time):
    person = Person(hall)
    for answer in (
        person.get("/v1/me/history", params={"since": unix_time}),
        Key(hall, "TAVERN")("GET", "app/standings", variant="yatzy", until=unix_time),
    ):
        assert refused(answer) == (400, "invalid_request") and "2026-01-31" in answer.text


def test_api_keys_as_an_editor_saves_them():
    def read(text):
        return JsonPairs(Quotas).convert(text, None, None)

    assert read('\N{BYTE ORDER MARK}{"KEY ": {"app": "inn"}}\r\n') == (("KEY", Quotas(app="inn")),)
    with pytest.raises(click.BadParameter, match="not JSON"):
        read('{"KEY": {},}')
    secret = "0123456789" * 4
    for text, named in [
        ('{"KEY": {}, "KEY": {"moderator": true}}', '"KEY"'),
        ('{"KEY": {"app": "a", "app": "b"}}', '"app"'),
        (f'{{"{secret}": {{}}, "{secret}": {{}}}}', '"01234567..."'),
    ]:
        with pytest.raises(click.BadParameter, match=f"^{named} is there twice"):
            read(text)
