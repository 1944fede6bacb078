"""Examples for the document. They come from a game that is really played, so they cannot drift."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec

from dicehall.api import answers, requests
from dicehall.api.routes.rooms import access
from dicehall.api.routes.rounds import round_record
from dicehall.api.routes.variants import describe
from dicehall.api.urls import Urls
from dicehall.common.settings import Settings
from dicehall.profiles.profiles import Stats
from dicehall.rooms.archive import Round
from dicehall.rooms.formats import Record
from dicehall.rooms.view import RoomView, view
from dicehall_engine import commands
from dicehall_engine.events import Event
from dicehall_engine.history import replay
from dicehall_engine.rules import decide
from dicehall_engine.rules.creation import create_room
from dicehall_engine.steps import at_once
from dicehall_engine.strategy.advice import Advice, advise
from dicehall_engine.strategy.odds import odds
from dicehall_engine.strategy.positions import position_in
from dicehall_engine.strategy.review import Review, review
from dicehall_engine.variants import get_variant

ROOM_ID = "k7qmz2xw4hrtb5nvc3ydfg6p"
_HOST, _GUEST = "a3vnq6zr2kwhx5tmb7cyd4fe", "u5jcw2pe7gxnq4szk6rhm3ta"
_SETTINGS = Settings()
_URLS = Urls("https://dice.example", "https://dice.example")

PARAMETERS: dict[str, Any] = {"room_id": ROOM_ID, "variant": "yahtzee", "seat": 1, "round": 1}

REQUESTS: dict[type[Any], Any] = {
    requests.Body: {},
    requests.CommandRequest: {"expected_version": 12},
    requests.CreateRoomRequest: {
        "variant": "yahtzee",
        "seats": [{"kind": "player", "name": "Player 1"}, {"kind": "open"}],
    },
    requests.JoinRequest: {"invite": "w4nq7ztk2xhc5rmb6yvd3fgaep2suj7l", "name": "Player 2"},
    requests.StartRequest: {"seed": "any-random-text"},
    requests.HoldRequest: {"held": [0, 2]},
    requests.RollRequest: {"held": [0, 2]},
    requests.ScoreRequest: {"category": "chance"},
    requests.ResignRequest: {"seat": 0},
    requests.RematchRequest: {"agree": True, "seed": "any-random-text"},
    requests.ChangeSeatRequest: {"name": "Blue"},
    requests.AdviceRequest: {"dice": [2, 2, 5, 5, 5], "rolls_left": 1, "boxes": {"ones": 3}},
}


def example_answers() -> dict[Any, Any]:
    log = _short_round()
    rolled, finished = replay(log[:4]), replay(log)
    played = Round(replay(log[:2]), log[2:], finished)
    room = view(rolled, _SETTINGS.room_ttl_seconds)
    entry = access(Record(rolled, b"", b"example"), _HOST, _URLS)
    variant = describe(get_variant("yahtzee", 1))
    assert finished.result
    return {
        answers.Credentials: answers.Credentials(_HOST, "keep-this-token-secret"),
        answers.Identity: answers.Identity(_HOST),
        answers.Access: entry,
        answers.Admission: answers.Admission(
            view(played.before, _SETTINGS.room_ttl_seconds), entry
        ),
        answers.Presence: answers.Presence([0, 1]),
        answers.Message: log[3],
        answers.EventList: answers.EventList(log[:4], None),
        answers.RoomList: answers.RoomList([room], None),
        answers.RoundList: answers.RoundList([answers.RoundSummary(1, finished.result)], None),
        answers.RoundRecord: round_record(played),
        answers.VariantInfo: variant,
        answers.VariantList: answers.VariantList([variant], "yahtzee"),
        answers.Health: answers.Health("ok"),
        answers.OddsList: answers.OddsList(
            odds(get_variant("poker-dice", 1), [2, 3, 4, 5], 1), None
        ),
        RoomView: room,
        Advice: _rounded(advise(position_in(rolled))),
        Review: _rounded(at_once(review(played.before, played.events))),
        Stats: Stats(rounds=12, wins=7, draws=0, best_score=312, mean_score=231.5, hands=None),
    }


def _rounded(answer: object) -> Any:
    """The last digits of a sum depend on the processor, and the document must not."""
    return json.loads(msgspec.json.encode(answer), parse_float=lambda text: round(float(text), 2))


def _short_round() -> list[Event]:
    now = datetime(2026, 1, 1, 12, tzinfo=UTC)
    change = create_room(
        ROOM_ID, host=_HOST, variant="yahtzee", variant_version=1, now=now, secret=bytes(range(32))
    )
    log = list(change.events)
    moves: list[commands.Command] = [
        commands.Join(_GUEST),
        commands.Start(_HOST, "any-random-text"),
        commands.Roll(_HOST),
        commands.Score(_HOST, "chance"),
        commands.Resign(_GUEST),
    ]
    for command in moves:
        now += timedelta(seconds=5)
        change = decide(change.room, command, now=now, secret=change.secret, fresh_secret=bytes(32))
        log += change.events
    return log
