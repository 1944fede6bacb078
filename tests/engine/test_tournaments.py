"""The pairing rules, over seeded fields with no-shows, latecomers, withdrawals and draws."""

import random
from collections import Counter
from itertools import combinations
from typing import NamedTuple

import pytest

from dicehall_engine.fairness import same_faces
from dicehall_engine.tournaments.pairing import (
    Meeting,
    round_robin,
    round_robin_rounds,
    swiss,
    swiss_rounds,
)


class Round(NamedTuple):
    points: dict
    earlier: list
    pairs: list

    def games_of(self, player):
        return [each for each in self.earlier if each.players[1:] and player in each.players]

    def has_just_forfeited(self, player):
        return any(player in each.absent for each in self.games_of(player)[-1:])

    def byes_of(self, player):
        return self.earlier.count(Meeting((player,)))

    def repeats(self, pairs):
        met = Counter(frozenset(each.players) for each in self.earlier)
        return sum(met[frozenset(pair)] for pair in pairs if pair[1:])

    def third_times(self, pair):
        """How many of the two would have the same seat for a third game running."""
        return sum(
            [each.players.index(player) for each in self.games_of(player)[-2:]] == [seat, seat]
            for seat, player in enumerate(pair if pair[1:] else ())
        )

    def faults(self, pairs):
        """The guide's rules, in their order."""
        games, byes = [each for each in pairs if each[1:]], [e[0] for e in pairs if not e[1:]]
        return (
            self.repeats(pairs),
            sum(map(self.has_just_forfeited, byes)),
            sum(map(self.byes_of, byes)),
            sum(min(self.third_times(each), self.third_times(each[::-1])) for each in games),
            sum(not self.games_of(each) for each in byes),
            sum(list(self.points)[::-1].index(each) for each in byes),
            sum((self.points[one] - self.points[other]) ** 2 for one, other in games),
        )


def played(size, rounds, seed, no_shows=0.0, comings_and_goings=0.0, looks_ahead=True):
    chance, meetings, points = random.Random(seed), [], dict.fromkeys(range(size), 0)
    for round in range(1, rounds + 1):
        if len(points) < 2:
            return
        table = dict(sorted(points.items(), key=lambda each: (-each[1], chance.random())))
        pairs = swiss(table, meetings, rounds - round if looks_ahead else 0)
        yield Round(table, list(meetings), pairs)
        for pair in pairs:
            absent = tuple(each for each in pair if pair[1:] and chance.random() < no_shows)
            won = chance.choice([(1, 0), (0, 1)] * 4 + [(0.5, 0.5)])
            for seat, player in enumerate(pair):
                points[player] += player not in absent if absent or not pair[1:] else won[seat]
            meetings.append(Meeting(pair, absent))
        for player in list(points):
            if chance.random() < comings_and_goings:
                del points[player]
            if chance.random() < comings_and_goings:
                points[1000 * round + player] = 0


def every_pairing(players):
    if len(players) % 2:
        for bye in players:
            yield from ([*e, (bye,)] for e in every_pairing([p for p in players if p != bye]))
    elif not players:
        yield []
    else:
        for other in players[1:]:
            for rest in every_pairing([each for each in players[1:] if each != other]):
                yield [(players[0], other), *rest]


@pytest.mark.parametrize("size", range(2, 41))
def test_a_swiss_keeps_its_rules_amid_no_shows_latecomers_and_withdrawals(size):
    for seed in range(4):
        for round in played(size, min(size - 1, swiss_rounds(size) + seed), seed, 0.1, 0.04):
            assert sorted(sum(round.pairs, ())) == sorted(round.points)
            assert sum(len(each) == 1 for each in round.pairs) == len(round.points) % 2
            for pair in round.pairs:
                assert round.third_times(pair) <= round.third_times(pair[::-1])
            if len(round.points) > 16:
                assert round.faults(round.pairs)[:4] == (0, 0, 0, 0)


@pytest.mark.parametrize("size", range(2, 8))
def test_no_pairing_of_a_small_fields_last_round_is_better(size):
    for seed in range(12):
        for round in played(size, size - 1, seed, 0.2, 0.04, looks_ahead=False):
            best = min(map(round.faults, every_pairing(list(round.points))))
            assert round.faults(round.pairs) == best


@pytest.mark.parametrize("size", range(2, 13))
def test_nobody_meets_twice_in_a_field_of_up_to_twelve(size):
    for seed in range(30):
        rounds = max(1, size - 1 - seed % 3 // 2)
        for round in played(size, rounds, seed, no_shows=0.1 * (seed % 2)):
            assert round.repeats(round.pairs) == 0


def test_someone_who_never_comes_gets_no_bye():
    first = [Meeting((0, 1)), Meeting((2, 3)), Meeting((4, 5), absent=(5,)), Meeting((6,))]
    points = {0: 1, 2: 1, 4: 1, 6: 1, 1: 0, 3: 0, 5: 0}
    assert swiss(points, first, 1)[-1] == (3,)


@pytest.mark.parametrize(("size", "seeds"), [(16, 60), (110, 1)])
def test_nobody_leads_or_follows_three_times_running(size, seeds):
    for seed in range(seeds):
        for round in played(size, swiss_rounds(size), seed):
            assert not any(map(round.third_times, round.pairs))


@pytest.mark.parametrize("winner", [0, 1])
def test_a_large_field_keeps_the_rules_even_if_one_seat_always_wins(winner):
    meetings, points = [], dict.fromkeys(range(201), 0)
    for _ in range(4):
        table = dict(sorted(points.items(), key=lambda each: -each[1]))
        round = Round(table, list(meetings), swiss(table, meetings, 0))
        assert sorted(sum(round.pairs, ())) == sorted(points)
        assert round.faults(round.pairs)[:4] == (0, 0, 0, 0)
        for pair in round.pairs:
            points[pair[-winner]] += 1
            meetings.append(Meeting(pair))


def test_whoever_has_led_less_often_leads():
    earlier = [Meeting((0, 2)), Meeting((3, 1)), Meeting((2, 0)), Meeting((1, 3)), Meeting((0, 3))]
    assert swiss({0: 0, 1: 0}, earlier, 0) == [(1, 0)]


def test_a_swiss_repeats_a_pairing_if_it_must():
    # Each half has met all of the other, so an odd player out in each can only meet again.
    earlier = [Meeting((one, other)) for one in range(3) for other in range(3, 6)]
    points = dict.fromkeys(range(6), 0)
    assert Round(points, earlier, []).repeats(swiss(points, earlier, 1)) == 1
    assert [swiss_rounds(each) for each in (2, 3, 4, 5, 8, 9, 1000)] == [1, 2, 2, 3, 3, 4, 10]


@pytest.mark.parametrize("size", range(2, 33))
def test_in_a_round_robin_all_meet_once_and_lead_as_often_as_they_follow(size):
    rounds = [round_robin(range(size), n + 1) for n in range(round_robin_rounds(size))]
    assert all(sorted(sum(pairs, ())) == list(range(size)) for pairs in rounds)
    games = [pair for pairs in rounds for pair in pairs if pair[1:]]
    assert sorted(tuple(sorted(pair)) for pair in games) == list(combinations(range(size), 2))
    leads, follows = (Counter(pair[seat] for pair in games) for seat in (0, 1))
    assert all(abs(leads[each] - follows[each]) <= 1 for each in range(size))


def test_the_guides_example_of_the_same_dice():
    assert same_faces(bytes(32), tournament_id="t", round=1, turn=1, roll=1, dice=5) == (
        3,
        4,
        3,
        5,
        1,
    )
