"""Running a tournament as a bare HTTP caller."""

from datetime import UTC, datetime, timedelta

from tests.support.api import Game, Person, ok
from tests.support.processes import eventually


class Contest:
    def __init__(self, organiser, format="swiss", variant="poker-dice", **terms):
        terms = {"variant": variant, "format": format, "pause_seconds": 0} | terms
        made = ok(organiser.post("/v1/tournaments", terms))
        self.organiser, self.node, self.people = organiser, organiser.node, {}
        self.id, self.invite = made["tournament"]["id"], made["access"]["invite"]
        self.link, self.path = made["access"]["link"], f"/v1/tournaments/{self.id}"

    @classmethod
    def started(cls, node, players, *kind, **terms):
        contest = cls(Person(node), *kind, **terms)
        for number in range(players):
            contest.enter(Person(node, name=f"P{number}"))
        ok(contest.organiser.post(f"{contest.path}/start"))
        return contest

    def send(self, person, action):
        body = {"invite": self.invite} if action in ("join", "play") else None
        return person.post(f"{self.path}/{action}", body)

    def enter(self, person):
        self.people[person.id] = person
        return ok(self.send(person, "join"))

    def change(self, **terms):
        return self.organiser.request("PATCH", self.path, terms)

    def remove(self, person):
        return ok(self.organiser.request("DELETE", f"{self.path}/players/{person.id}"))

    def finish(self):
        return ok(self.send(self.organiser, "finish"))

    def score(self, person, boxes=1):
        """Plays a game on the same dice to an early end, and gives its points."""
        game, before = self.play(person), self.row_of(person)["played"]
        for category in ("chance", "three_of_a_kind")[:boxes]:
            game.do(person, "roll"), game.do(person, "score", category=category)
        (total,) = game.do(person, "resign")["result"]["totals"]
        eventually(lambda: self.row_of(person)["played"] > before)
        return total

    def row_of(self, person):
        return self.standings(around=person.id, limit=1)[0]

    def play(self, person):
        game = Game(person, ok(self.send(person, "play")))
        self.people[person.id] = person
        return game

    def get(self, part="", **params):
        return ok(self.node.http.get(self.path + part, params=params))

    def standings(self, **params):
        return self.get("/standings", **params)["items"]

    def pairings(self, round):
        return self.get("/pairings", round=round)["items"]

    def games(self, round):
        """Once it is paired: each room, with its leader and follower."""
        paired = eventually(lambda: self.pairings(round))
        tables = [each for each in paired if each["status"] in ("waiting", "playing")]
        seated = [[self.people[id] for id in each["players"]] for each in tables]
        return [
            (Game.with_id(players[0], each["room_id"]), *players)
            for each, players in zip(tables, seated, strict=True)
        ]

    def leaders_win(self, round):
        for game, leader, follower in self.games(round):
            game.accept(leader, follower)
            game.do(follower, "resign")

    def ended(self, seconds=15):
        eventually(lambda: self.get()["status"] in ("finished", "cancelled"), seconds)
        return self.get()


def same_dice(organiser, **terms):
    contest = Contest(organiser, "same_dice", "yahtzee", **terms)
    ok(contest.send(organiser, "start"))
    return contest


def in_seconds(seconds):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()
