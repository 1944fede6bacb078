"""What an app builds on, through the Python client and the terminal."""

import pytest

from dicehall_client import Client, VerificationFailed, models
from tests.support.api import Person
from tests.support.commands import run_client
from tests.support.proxy import Proxy


def test_friends_sit_down_by_code_and_start_with_those_who_came(other_node):
    metadata = {"avatar": "fox", "hat": None, "sizes": [1.5]}
    with Client(other_node.url) as client:
        host, guest, absent = (client.sign_in(name=name, metadata=metadata) for name in "ABC")
        assert guest.change_me(metadata={"avatar": "owl"}).metadata == {"avatar": "owl"}
        seats = ["player", "open", "open", "open"]
        room = host.create_room("yatzy", seats=seats, invite=[absent.identify()], metadata=metadata)
        joined = guest.join_by_code(room.code().code.lower(), name="Blue")
        room.change_seat(3, kind="computer", difficulty="easy")
        events = room.events()
        next(events)
        joined.react(client.reactions()[0].id)
        assert next(each for each in events if isinstance(each, models.ReactionMessage)).seat == 2
        state = room.start(drop_open_seats=True)
        assert (len(state.seats), state.metadata) == (3, metadata) and all(state.fairness.seeds[:2])
        assert "seats_dropped" in [event.type for event in room.log()]
        room.resign(), joined.resign()
        assert joined.verify().commitment_was_noted
        room.hide()
        assert host.saved_games(status=["finished", "lobby"]) == []
        people = client.players([*map(str, range(150)), guest.identify(), host.identify()])
        assert [each.metadata for each in people] == [{"avatar": "owl"}, metadata]
        assert guest.seek("yahtzee", options={"joker": "free"}, pool=room.id).pool == room.id
        with (bot := Person(other_node, bot=True)).inbox():
            assert bot.id in [each.id for each in client.bots()]


def test_a_seed_is_still_checked_when_its_seat_has_got_another_number(node):
    def swap_the_seed(data, notes):
        if (place := data.find(b'"seed":"')) >= 0:
            return data[: place + 8] + b"X" * 8 + data[place + 16 :]
        return None

    host, absent = Person(node), Person(node)
    game = host.create(seats=[{"kind": "open", "reserved_for": absent.id}, {"kind": "open"}])
    with (
        Proxy(node.port, swap_the_seed) as proxy,
        Client(f"http://127.0.0.1:{proxy.port}") as guest,
    ):
        room = guest.join(game.access["link"])
        game.do(host, "start", drop_open_seats=True)
        room.resign()
        with pytest.raises(VerificationFailed, match="seed of seat 0"):
            room.verify()


def test_the_terminal_joins_by_code(other_node, tmp_path):
    game = Person(other_node).create(
        seats=[{"kind": "open"}], auto_start=True, pace="correspondence"
    )
    code = game.do(game.host, "code")["code"]
    arguments = "play", f"{code[:3]} {code[3:]}", "--url", other_node.url, "--name", "Blue"
    run_client(tmp_path, *arguments, typed="quit\n")
    assert game.room["seats"][0]["name"] == "Blue"
