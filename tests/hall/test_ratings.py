import itertools
import json

import pytest
from openskill.models import PlackettLuce

from dicehall.features.ratings.skill import Skill, after_round
from tests.support.api import Game, Person, ok, refused
from tests.support.processes import eventually

BOARD = "/v1/leaderboards/poker-dice"


def ratings(person):
    return ok(person.node.http.get(f"/v1/players/{person.id}"))["ratings"]


def rounds(person):
    return sum(rating["rounds"] for rating in ratings(person))


def started(*players):
    game = Game.matched(*players, opponents="anyone")
    game.accept(*players)
    return game


def beat(winner, loser, times=1):
    before = rounds(winner)
    for _ in range(times):
        started(winner, loser).do(loser, "resign")
    eventually(lambda: rounds(winner) == before + times)


@pytest.mark.parametrize("places", [(1, 2), (2, 1), (1, 1)])
def test_two_players_move_as_in_the_plackett_luce_model(places):
    model, skills = PlackettLuce(sigma=2, tau=0.02), [Skill(27, 1.2), Skill(24, 1.9)]
    expected = model.rate([[model.rating(each.mu, each.sigma)] for each in skills], ranks=[*places])
    for after, (rating,) in zip(after_round(skills, places), expected, strict=True):
        assert (after.mu, after.sigma) == pytest.approx((rating.mu, rating.sigma))


@pytest.mark.parametrize("seats", [3, 4])
def test_among_equals_a_better_place_always_gains_more_and_a_draw_is_no_win(seats):
    for scores in itertools.product(range(seats), repeat=seats):
        places = [1 + sum(other > own for other in scores) for own in scores]
        after = after_round([Skill()] * seats, places)
        for one, other in itertools.permutations(range(seats), 2):
            assert (after[one].rating > after[other].rating) == (places[one] < places[other])
        assert all(1491 <= each.rating <= 1509 for each in after)
        assert sum(each.wins for each in after) == (places.count(1) == 1)


def test_only_the_first_round_of_a_match_between_players_is_rated(node, store, run_dicehall):
    winner, loser = Person(node), Person(node)
    game = started(winner, loser)
    game.do(loser, "resign")
    game.rematch()
    game.do(winner, "resign")
    private = winner.invite(loser, auto_start=True)
    private.accept(loser)
    private.do(winner, "resign")
    seek = ok(winner.post("/v1/me/seek", {"variant": "yatzy", "computer_after_seconds": 0}))
    (with_computer := Game.with_id(winner, seek["room_id"])).accept(winner)
    with_computer.do(winner, "resign")
    run_dicehall("admin", "close-room", started(winner, loser).id, "--redis-url", store.url)
    eventually(lambda: ok(winner.get("/v1/me/stats"))["rounds"] == 5)
    first = {"variant": "poker-dice", "rounds": 1, "provisional": True}
    assert ratings(winner) == [first | {"rating": 1509, "wins": 1}]
    assert ratings(loser) == [first | {"rating": 1491, "wins": 0}]


def test_leaving_loses_and_an_erased_player_still_gives_the_others_their_result(node, store):
    winner, leaver, erased = (Person(node) for _ in range(3))
    game = started(winner, leaver, erased)
    erased.request("DELETE", "/v1/me")
    (seat,) = ok(leaver.get(f"{game.path}/access"))["seats"]
    ok(leaver.request("DELETE", f"{game.path}/seats/{seat}"))
    eventually(lambda: ratings(winner))
    assert ratings(winner)[0]["rating"] > 1500 > ratings(leaver)[0]["rating"]
    eventually(lambda: not store.client.keys(f"*{erased.id}*"))


def test_a_leaderboard_lists_the_settled_and_the_living(node, store):
    best, middle, worst = (Person(node, name=name) for name in ("Best", "Middle", "Worst"))
    bot = Person(node, bot=True)
    beat(best, worst, 9)
    assert ok(node.http.get(BOARD)) == {"items": [], "next": None}
    beat(best, middle)
    beat(middle, bot, 5)
    beat(bot, middle, 5)
    beat(bot, worst)

    def board(**params):
        page = ok(node.http.get(BOARD, params=params))
        return [(each["rank"], each["name"]) for each in page["items"]], page["next"]

    first, after = board(limit=2)
    assert (first, board(after=after)) == ([(1, "Best"), (2, "Middle")], ([(3, "Worst")], None))
    (listed,) = ok(node.http.get(BOARD, params={"players": "bots"}))["items"]
    assert listed == ratings(bot)[0] | {"rank": 1, "player_id": bot.id, "name": None}
    best.request("DELETE", "/v1/me")
    store.client.delete(*store.client.keys(f"*{middle.id}}}:player"))
    assert board() == ([(1, "Worst")], None)
    assert refused(node.http.get("/v1/leaderboards/chess")) == (404, "variant_not_found")


def test_a_rating_lives_as_long_as_its_player(node, other_node, store):
    beat(winner := Person(node), Person(node))
    (skill,) = store.client.keys(f"*:skill:{winner.id}")
    for key in (skill, *store.client.keys(f"*{winner.id}}}:player")):
        store.client.expire(key, 60)
    ok(winner.get("/v1/me", via=other_node))
    assert store.client.ttl(skill) > 365 * 24 * 3600


def test_erasing_leaves_no_seek_invitation_rating_or_external_id(node, store):
    me = Person(node, api_key="INN", external_id="user-7")
    beat(me, Person(node))
    invitation = Person(node).invite(me)
    Game.matched(me, Person(node), variant="yatzy").do(me, "decline")
    ok(me.post("/v1/me/seek", {"variant": "yahtzee"}))
    assert me.request("DELETE", "/v1/me").status_code == 204
    assert invitation.room["seats"][1]["reserved_for"] is None
    assert store.client.keys("*:external:*") == store.client.keys("*:line:yahtzee*") == []
    eventually(lambda: not store.client.keys(f"*{me.id}*"))


def test_equal_ratings_share_a_rank_and_paging_skips_nobody_who_has_not_moved(node, store):
    prefix, people = "dicehall:{ratings-poker-dice}", [Person(node) for _ in range(9)]

    def rate(person, mu):
        store.client.set(f"{prefix}:skill:{person.id}", json.dumps({"mu": mu, "rounds": 10}), ex=60)
        store.client.zadd(f"{prefix}:board:people", {person.id: mu})
        store.client.expire(f"{prefix}:board:people", 60)

    def page(**params):
        found = ok(node.http.get(BOARD, params=params))
        return [(each["rank"], each["player_id"]) for each in found["items"]], found["next"]

    for person, mu in zip(
        people, [29, 27.001, 27, 27, 27, 26.999, 26.1, 25, -0.00001], strict=True
    ):
        rate(person, mu)
    whole, _ = page()
    assert [rank for rank, _ in whole] == [1, 2, 2, 2, 2, 2, 7, 8, 9]
    rows, after = page(limit=1)
    while after:
        more, after = page(limit=1, after=after)
        rows += more
    assert rows == whole
    assert page(around=whole[5][1], limit=3)[0] == whole[4:7]
    assert page(around=whole[0][1], limit=3)[0] == whole[:3]

    _, after = page(limit=3)
    rate(people[0], 20)
    rest = [player for _, player in page(after=after)[0] if player != people[0].id]
    assert rest == [player for _, player in whole[3:]]
    assert refused(node.http.get(BOARD, params={"around": "nobody"})) == (404, "player_not_found")
    assert refused(node.http.get(BOARD, params={"after": "3"})) == (400, "invalid_request")


def test_an_erased_player_counts_for_the_others_as_strong_as_they_were(node, store):
    def ratings_after(give_up):
        winner, loser, weak = (Person(node) for _ in range(3))
        skill = json.dumps({"mu": 15, "rounds": 3})
        store.client.set(f"dicehall:{{ratings-poker-dice}}:skill:{weak.id}", skill, ex=60)
        game = started(winner, loser, weak)
        eventually(lambda: not store.client.keys("*:ratings"))
        give_up(game, weak)
        game.do(loser, "resign")
        eventually(lambda: ratings(winner) and not store.client.keys("*:opening:*"))
        return [ratings(each)[0]["rating"] for each in (winner, loser)]

    resigned = ratings_after(lambda game, weak: game.do(weak, "resign"))
    assert ratings_after(lambda game, weak: weak.request("DELETE", "/v1/me")) == resigned
