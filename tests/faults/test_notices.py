"""Players are declined, renamed and banned while things go wrong. Each is told exactly once."""

import itertools
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.caller import Caller
from tests.faults.seeker import Seeker
from tests.faults.troubles import FULL, SCENARIOS, SEED, Scene, all_or_only
from tests.support.api import SOLO
from tests.support.processes import Node, eventually
from tests.support.receiver import Receiver, app_flags

pytestmark = pytest.mark.slow
STORYTELLERS = 12 if FULL else 3


class Storyteller:
    """Makes things happen to one new player after another, and notes what each must be told."""

    def __init__(self, nodes, rng, name):
        self._new_user = lambda number: Caller(nodes, rng, f"{name}-{number}")
        # Their inbox gives the nodes a subscription to lose.
        self._guest = Seeker(nodes, rng, f"{name}-guest")
        self.expected, self.last_finished_at = {}, 0

    def go_on(self, over):
        guest = self._guest
        for number in itertools.count():
            user = self._new_user(number)
            seats = [*SOLO, {"kind": "open", "reserved_for": guest.id}]
            room_id = user.call("POST", "/v1/rooms", variant="yatzy", seats=seats)["room"]["id"]
            guest.call("POST", f"/v1/rooms/{room_id}/decline")
            path = f"/v1/admin/players/{user.id}"
            for turn in "12":
                guest.call("PATCH", path, name=f"Name {turn}")
                guest.call("PUT", f"{path}/ban", reason=f"Reason {turn}")
                guest.call("DELETE", f"{path}/ban")
            guest.call("PATCH", path, ranked=False)
            self.expected[user] = Counter(
                invitation_declined=1, renamed=2, banned=2, unbanned=2, unranked=1
            )
            self.last_finished_at = time.monotonic()
            if over.wait(0.3):
                return


def notices_of(user):
    return user.call("GET", "/v1/me/notices")["items"]


def types_in(notices):
    return Counter(each["type"] for each in notices)


@pytest.mark.parametrize("scenario", all_or_only("one server", "sentinel, two replicas"))
def test_each_notice_is_made_once_and_sent_under_one_id(scenario, launch):
    kind, replicas, kinds_of_trouble = SCENARIOS[scenario]
    topology, receiver, rng = launch(kind, replicas=replicas), launch(Receiver), random.Random(SEED)
    flags = "--no-rate-limit", *app_flags(["notice"], tavern=receiver)
    nodes, over = [launch(Node, topology.url, *flags) for _ in range(2)], threading.Event()
    tellers = [Storyteller(nodes, rng, number) for number in range(STORYTELLERS)]

    def wait_for_play():
        began = time.monotonic()
        eventually(lambda: all(each.last_finished_at > began for each in tellers), 90)

    with ThreadPoolExecutor(STORYTELLERS) as pool:
        telling = [pool.submit(each.go_on, over) for each in tellers]
        try:
            Scene(topology, nodes, rng, wait_for_play).suffer(kinds_of_trouble)
        finally:
            over.set()
            [each.result() for each in telling]

    expected = {user: types for each in tellers for user, types in each.expected.items()}
    # Every follow-up is done a second time, and none may add anything then.
    eventually(lambda: not topology.keys("*:jobs"), 90)
    told = {user: notices_of(user) for user in expected}
    print(f"\n{scenario}: {sum(map(len, told.values()))} notices")
    assert {user: types_in(notices) for user, notices in told.items()} == expected
    sent = Counter(each["notice"]["id"] for each in receiver.taken("notice"))
    assert sent == Counter(each["id"] for notices in told.values() for each in notices)
