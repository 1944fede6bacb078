"""Compares what the bots were told with what the rooms' logs say in the end."""

from collections import Counter

import msgspec

from dicehall.common.settings import Settings
from dicehall.core.rooms.view import encode_view
from dicehall_client import VerificationFailed, verify_round
from dicehall_engine.events import Event
from dicehall_engine.history import apply
from tests.support.api import Stream, ok

MOVES = ("rolled", "scored", "stood", "rematch_voted")


def check(ledger, http, may_be_lost=lambda answer: False, may_close=False):
    """Every fault found, as (kind, what), and counts of what was compared.

    A room `may_close` where a failover can undo the end of a round that has become a game.
    """
    faults, counts = [], Counter()
    for room_id, answers in ledger.answers.items():
        with http.stream("GET", f"/v1/rooms/{room_id}/events?after=0") as response:
            *log, snapshot = Stream(response).until("snapshot")
        room = snapshot.data["room"]
        ids = {message.id for message in log}
        lost = [answer for answer in answers if answer.id not in ids]
        faults += [("lost", f"{room_id} {each.id}") for each in lost if not may_be_lost(each)]
        faults += _compare(log, [answer for answer in answers if answer.id in ids], room)
        for (followed, _), messages in ledger.streams.items():
            if followed == room_id:
                faults += [(kind, f"{room_id} {id}") for kind, id in _follow(messages, log)]
                counts["messages"] += len(messages)
        if may_close and room["status"] == "closed":
            log = [each for each in log if each.data.get("result", {}).get("reason") != "abandoned"]
            counts.update(closed=1)
        elif room["status"] != "finished":
            faults.append(("unfinished", room_id))
        faults += _verify(http, room_id, log, counts)
        counts.update(rooms=1, answers=len(answers), lost=len(lost))
    return faults, counts


def _compare(log, answers, final):
    by_id, room = {answer.id: answer for answer in answers}, None
    commits = {answer.id.partition(".")[2] for answer in answers}
    for key, times in Counter(answer.key for answer in by_id.values()).items():
        if times > 1:
            yield "twice", f"{final['id']} key {key}"
    for message in log:
        room = apply(room, msgspec.convert(message.data, Event))
        if answer := by_id.get(message.id):
            replayed = msgspec.json.decode(encode_view(room, Settings()))
            if answer.room != replayed:
                yield "different", f"{room.id} {message.id}"
        # Bots retry until they are answered, so a move that none was told of is an extra one.
        by_person = message.type in MOVES and final["seats"][message.data["seat"]]["player_id"]
        if by_person and message.id.partition(".")[2] not in commits:
            yield "twice", f"{room.id} {message.id}"


def _follow(messages, log):
    events = {message.id: message.data for message in log}
    version, undone = None, False
    for message in messages:
        data = {name: value for name, value in message.data.items() if name != "room"}
        if version is None or data.get("gap"):
            undone = False
        elif data["version"] != version + (message.type != "snapshot"):
            yield "gap", message.id
        version = data["version"]
        if message.id not in events:
            undone = True
        elif undone or (message.type != "snapshot" and data != events[message.id]):
            yield "spliced", message.id


def _verify(http, room_id, log, counts):
    commitment = log[0].data["commitment"]
    for finished in (message.data for message in log if message.type == "finished"):
        record = ok(http.get(f"/v1/rooms/{room_id}/rounds/{finished['round']}"))
        try:
            counts.update(rounds=1, rolls=verify_round(record, commitment))
        except VerificationFailed as failure:
            yield "dice", f"{room_id}: {failure}"
        if http.get(f"/v1/games/{record['game_id']}").json().get("events") != record["events"]:
            yield "game", f"{room_id} round {record['round']}"
        commitment = finished["next_commitment"]
