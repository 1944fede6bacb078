"""Pairing and standings, over seeded fields with no-shows, withdrawals and draws."""

import random
from collections import Counter
from itertools import combinations

import pytest

from dicehall_engine.fairness import same_faces
from dicehall_engine.tournaments.pairing import round_robin, round_robin_rounds, swiss, swiss_rounds
from dicehall_engine.tournaments.standings import (
    Meeting,
    absentees,
    beaten_points,
    opponents_points,
    standings,
)


def decided(pair, chance):
    if len(pair) == 1:
        return Meeting(pair, (1,))
    if chance.random() < 0.15:
        return Meeting(pair, chance.choice([(1, 0), (0, 1), (0, 0)]), is_forfeit=True)
    totals = chance.randrange(300), chance.randrange(300)
    return Meeting(pair, chance.choice([(1, 0), (0, 1), (0.5, 0.5)]), totals)


def swiss_rounds_played(size, rounds, seed):
    """Each round's points, earlier meetings and pairs."""
    chance, meetings, left = random.Random(seed), [], set(range(size))
    for _ in range(rounds):
        table = standings(range(size), meetings, opponents_points)
        assert sum(row.points for row in table) == sum(sum(each.points) for each in meetings)
        points = {row.player: row.points for row in table if row.player in left}
        if len(points) < 2:
            return
        yield points, list(meetings), (pairs := swiss(points, meetings))
        meetings += [decided(pair, chance) for pair in pairs]
        left -= absentees(meetings) | {each for each in left if chance.random() < 0.03}


def cost(pairs, points, earlier):
    met, games = Counter(frozenset(each.players) for each in earlier), [p for p in pairs if p[1:]]
    gaps = sum((points[one] - points[other]) ** 2 for one, other in games)
    return sum(met[frozenset(pair)] for pair in games), gaps


def every_pairing(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in every_pairing([each for each in players[1:] if each != other]):
            yield [(players[0], other), *rest]


@pytest.mark.parametrize("size", [*range(2, 24), 37, 64, 101, 200])
def test_a_swiss_seats_everyone_once_and_shares_byes_and_leads(size):
    for points, earlier, pairs in swiss_rounds_played(size, min(size - 1, 12), seed=size):
        assert sorted(player for pair in pairs for player in pair) == sorted(points)
        byes = Counter(each.players[0] for each in earlier if each.is_bye)
        fewest = [each for each in points if byes[each] == min(byes[other] for other in points)]
        assert [pair for pair in pairs if not pair[1:]] == [(fewest[-1],)] * (len(points) % 2)
        leads = Counter(each.players[0] for each in earlier if not each.is_bye)
        assert all(leads[pair[0]] <= leads[pair[-1]] for pair in pairs)
        assert len(points) < 30 or cost(pairs, points, earlier)[0] == 0


@pytest.mark.parametrize("size", range(2, 11))
def test_no_pairing_of_a_small_field_is_better(size):
    for seed in range(12):
        for points, earlier, pairs in swiss_rounds_played(size, size - 1, seed):
            players = [player for pair in pairs if pair[1:] for player in pair]
            best = min(cost(each, points, earlier) for each in every_pairing(players))
            assert cost(pairs, points, earlier) == best


def test_a_swiss_repeats_a_pairing_if_it_must():
    # Each half has met all of the other, so an odd player out in each can only meet again.
    earlier = [Meeting((one, other), (1, 0)) for one in range(3) for other in range(3, 6)]
    points = dict.fromkeys(range(6), 0)
    assert cost(swiss(points, earlier), points, earlier)[0] == 1
    assert [swiss_rounds(each) for each in (2, 3, 4, 5, 8, 9, 1000)] == [1, 2, 2, 3, 3, 4, 10]


@pytest.mark.parametrize("size", range(2, 21))
def test_in_a_round_robin_all_meet_once_and_lead_as_often_as_they_follow(size):
    rounds = [round_robin(range(size), n + 1) for n in range(round_robin_rounds(size))]
    assert all(sorted(sum(pairs, ())) == list(range(size)) for pairs in rounds)
    games = [pair for pairs in rounds for pair in pairs if pair[1:]]
    assert sorted(tuple(sorted(pair)) for pair in games) == list(combinations(range(size), 2))
    leads, follows = (Counter(pair[seat] for pair in games) for seat in (0, 1))
    assert all(abs(leads[each] - follows[each]) <= 1 for each in range(size))


def test_tie_breaks_and_shared_ranks():
    meetings = [
        Meeting((1, 2), (1, 0), (200, 0)),
        Meeting((3,), (1,)),
        Meeting((3, 1), (0.5, 0.5), (150, 150)),
        Meeting((2,), (1,)),
        Meeting((2, 3)),
    ]
    assert standings([4, 5, 3, 2, 1], meetings, opponents_points) == [
        (1, 3, 1.5, (3, 150), 1),
        (2, 1, 1.5, (2.5, 350), 2),
        (3, 2, 1, (2.5, 0), 1),
        (4, 4, 0, (0, 0), 0),
        (4, 5, 0, (0, 0), 0),
    ]
    table = standings([1, 2, 3], meetings, beaten_points)
    assert [(row.player, row.tie_breaks[0]) for row in table] == [(1, 1.75), (3, 0.75), (2, 0)]


def test_only_forfeits_in_a_row_make_an_absentee():
    missed, played = Meeting((1, 2), (0, 1), is_forfeit=True), Meeting((1, 2), (0, 1), (0, 9))
    assert absentees([missed, Meeting((1,), (1,)), missed]) == {1}
    assert absentees([missed, played, missed]) == absentees([played, played]) == set()


def test_the_guides_example_of_the_same_dice():
    assert same_faces(bytes(32), tournament_id="t", round=1, turn=1, roll=1) == (3, 4, 3, 5, 1)
