"""The requests that are timed: one for each operation of the document, and more at the limits."""

import uuid
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple

from tests.support.api import SOLO, Game, ok
from tests.support.openapi import SPEC
from tests.support.processes import eventually
from tests.support.scenes import ROUTES, Scene

from . import filling
from .filling import LONGEST_RULES
from .halls import Hall

_Preparation = Callable[[Hall, Any], object]
"""It is given the hall and a `Scene`, and gives the request's body."""

_USUAL_PAGE = 50
_ROUTE_OF = {name: route for route, (_, _, name) in ROUTES.items()}


class Case(NamedTuple):
    operation: str
    label: str = ""
    prepare: _Preparation | None = None
    """None if `Scene` knows how."""
    limit: int | None = None
    is_at_limit: bool = False
    """It is run only in the larger hall."""

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.operation, self.label]))

    @property
    def only_reads(self) -> bool:
        return bool(ROUTES[_ROUTE_OF[self.operation]][0] == "GET")

    def request_in(self, hall: Hall) -> Callable[[], Any]:
        scene = Scene(hall.node)
        prepare = self.prepare and partial(self.prepare, hall, scene)
        send: Callable[[], Any] = scene.request_for(_ROUTE_OF[self.operation], prepare)
        if self.limit:
            scene.query["limit"] = self.limit
        return send


def all_cases() -> list[Case]:
    usual, largest = [], []
    for method, path, name in ROUTES.values():
        parameters = SPEC["paths"][path][method.lower()].get("parameters", [])
        most = [each["schema"]["maximum"] for each in parameters if each.get("name") == "limit"]
        if most and name not in _IN_A_FULL_HALL:
            raise LookupError(f"{name} gives a list, and nothing fills it.")
        usual.append(Case(name, "", _IN_A_FULL_HALL.get(name), _USUAL_PAGE if most else None))
        largest += [Case(name, "largest page", usual[-1].prepare, each, True) for each in most]
    filtered = [Case(name, label, prepare, _USUAL_PAGE) for name, label, prepare in _FILTERED]
    at_limits = [
        Case(name, label, prepare, is_at_limit=True)
        for label, prepare, names in _AT_LIMITS
        for name in names.split()
    ]
    return [*usual, *filtered, *largest, *at_limits]


def _veteran(fill: Callable[[Hall], object] = lambda hall: None, **query: object) -> _Preparation:
    def prepare(hall: Hall, scene: Any) -> None:
        fill(hall)
        scene.caller, scene.player_id, scene.query = hall.veteran, hall.veteran.id, dict(query)

    return prepare


def _moderator(**query: object) -> _Preparation:
    def prepare(hall: Hall, scene: Any) -> None:
        hall.once(filling.reports_and_actions, hall.some_players)
        scene.key, scene.query = "MODERATOR", dict(query)

    return prepare


def _rooms(hall: Hall) -> None:
    hall.once(filling.running_rooms, hall.veteran.id, hall.list_length)


def _tournaments(hall: Hall) -> None:
    hall.once(filling.open_tournaments, hall.veteran.id, hall.list_length)


def _bots(hall: Hall) -> None:
    hall.store(filling.bots, hall.list_length)


def _tokens(hall: Hall, scene: Any) -> None:
    scene.add_token()


def _ended(format: str, players: int, rounds: int, kept: int = 0, **query: object) -> _Preparation:
    """`players` and the games that are `kept` are those of the usual hall."""

    def prepare(hall: Hall, scene: Any) -> None:
        field, games = tuple(hall.players[: players * hall.scale]), kept * hall.scale
        id = hall.once(filling.ended_tournament, hall.veteran.id, field, format, rounds, games)
        scene.caller, scene.contest = hall.veteran, SimpleNamespace(id=id)
        scene.query = dict(query)

    return prepare


def _around(prepare: _Preparation) -> _Preparation:
    def prepare_around(hall: Hall, scene: Any) -> None:
        prepare(hall, scene)
        scene.query["around"] = hall.players[0]

    return prepare_around


def _open_swiss(hall: Hall, scene: Any) -> None:
    id = hall.once(filling.open_swiss, hall.veteran.id, hall.some_players)
    scene.caller, scene.contest, scene.player_id = (
        hall.veteran,
        SimpleNamespace(id=id),
        hall.players[0],
    )


def _retimed_swiss(hall: Hall, scene: Any) -> object:
    _open_swiss(hall, scene)
    return {"turn_seconds": 100}


def _longest_round(hall: Hall, scene: Any) -> None:
    id = hall.once(filling.longest_round, hall.veteran.id)
    scene.caller, scene.game = hall.veteran, Game.with_id(hall.veteran, id)


def _longest_game(hall: Hall, scene: Any) -> None:
    _longest_round(hall, scene)
    scene.game_id = scene.game.get("/rounds/1")["game_id"]


def _replay(hall: Hall, scene: Any) -> None:
    _longest_round(hall, scene)
    scene.query["after"] = 0


def _last_move(hall: Hall, scene: Any) -> object:
    scene.game = Game.with_id(scene.me, hall.store(filling.longest_round, scene.me.id, 1))
    return {"category": scene.game.room["turn"]["choices"][0]["category"]}


def _many_rounds(hall: Hall, scene: Any) -> None:
    scene.game = Game.with_id(hall.veteran, hall.once(filling.many_rounds, hall.veteran.id))


def _new_rules(hall: Hall, scene: Any) -> object:
    scene.key, scene.variant = "MODERATOR", uuid.uuid4().hex
    return LONGEST_RULES | {"name": scene.variant}


def _longest_rules(hall: Hall, scene: Any) -> None:
    scene.variant = ok(scene.me.post("/v1/variants", LONGEST_RULES))["id"]
    path = f"/v1/variants/{scene.variant}"
    eventually(lambda: ok(scene.me.get(path))["solver"]["status"] == "ready", 300)


def _most_rolls(hall: Hall, scene: Any) -> None:
    _longest_rules(hall, scene)
    scene.query["rolls"] = LONGEST_RULES["rolls"]


def _first_throw(hall: Hall, scene: Any) -> object:
    _longest_rules(hall, scene)
    return {"dice": [1, 2, 3, 4, 5, 6], "rolls_left": LONGEST_RULES["rolls"] - 1}


def _eight_seats(hall: Hall, scene: Any) -> object:
    _longest_rules(hall, scene)
    return {"variant": scene.variant, "seats": SOLO * 8, "auto_start": True}


def _largest_room(hall: Hall, scene: Any) -> None:
    _longest_rules(hall, scene)
    scene.game = scene.me.create(scene.variant, seats=SOLO * 8, auto_start=True, hints=True)
    scene.game.do(scene.me, "roll")


def _saved_rolls(hall: Hall, scene: Any) -> object:
    scene.variant = "maxi-yatzy"
    filled = ok(scene.me.get("/v1/variants/maxi-yatzy"))["boxes"][1:]
    return {
        "dice": [1, 2, 3, 4, 5, 6],
        "rolls_left": 2 + 2 * len(filled),
        "boxes": {box["id"]: 0 for box in filled} | {"chance": 20},
    }


def _saved_odds(hall: Hall, scene: Any) -> None:
    scene.variant, scene.query = "maxi-yatzy", {"rolls": 41}


def _app_with_no_players(hall: Hall, scene: Any) -> None:
    """The club's tokens are still needed."""
    scene.key = "INN"


def _among_variants(prepare: _Preparation) -> _Preparation:
    def prepare_among(hall: Hall, scene: Any) -> object:
        hall.once(filling.published_variants)
        return prepare(hall, scene)

    return prepare_among


def _many_ids(hall: Hall, scene: Any) -> None:
    scene.query["ids"] = ",".join(hall.players[:100])


_SWISS = partial(_ended, "swiss", 100, 20, 1000)
_CROWD = partial(_ended, "same_dice", 1000, 1)
_BOARD = _veteran(lambda hall: hall.once(filling.ratings, tuple(hall.players)))

_IN_A_FULL_HALL: dict[str, _Preparation] = {
    "list_saved_games": _veteran(_rooms),
    "get_stats": _veteran(_rooms),
    "list_tokens": _tokens,
    "list_variants": _veteran(),
    "list_events": _longest_round,
    "list_rounds": _many_rounds,
    "list_games": _veteran(),
    "list_opponents": _veteran(),
    "export_player": _veteran(),
    "list_invitations": _veteran(
        lambda hall: hall.once(filling.invitations, hall.veteran.id, hall.some_players)
    ),
    "stream_inbox": _veteran(_rooms),
    "list_bots": _veteran(_bots),
    "list_notices": _veteran(lambda hall: hall.once(filling.notices, hall.veteran.id)),
    "list_tournaments": _veteran(_tournaments),
    "list_own_tournaments": _veteran(_tournaments),
    "export_tournament": _ended("same_dice", 5, 1, 5),
    "get_leaderboard": _BOARD,
    "get_tournament_standings": _SWISS(),
    "get_tournament_spreadsheet": _CROWD(),
    "list_pairings": _SWISS(round=1),
    "list_blocks": _veteran(
        lambda hall: hall.once(
            filling.blocks, hall.veteran.id, tuple(hall.players[-hall.list_length :])
        )
    ),
    "get_standings": _veteran(variant="yahtzee"),
    "admin_list_players": _moderator(),
    "admin_end_tokens": _app_with_no_players,
    "admin_list_games": _moderator(),
    "admin_list_reports": _moderator(),
    "admin_list_actions": _moderator(),
}

_FILTERED: list[tuple[str, str, _Preparation]] = [
    ("list_saved_games", "none matches", _veteran(_rooms, variant="yahtzee")),
    ("list_games", "best", _veteran(variant="yahtzee", order="best")),
    ("list_games", "none matches", _veteran(mode="solo")),
    ("list_opponents", "one variant", _veteran(variant="yahtzee")),
    ("list_tournaments", "none matches", _veteran(_tournaments, variant="yahtzee")),
    ("get_leaderboard", "around", _around(_BOARD)),
    ("get_tournament_standings", "around", _around(_SWISS())),
    ("get_tournament_standings", "same dice, around", _around(_CROWD())),
    ("admin_list_players", "none matches", _moderator(name="nobody")),
    ("admin_list_games", "best", _moderator(variant="yahtzee", order="best")),
    ("admin_list_games", "none matches", _moderator(mode="computer")),
    ("admin_list_reports", "few match", _moderator(status="closed")),
]

# In an order in which none spoils another.
_AT_LIMITS: list[tuple[str, _Preparation, str]] = [
    ("100 ids", _many_ids, "look_up_players"),
    ("longest round", _longest_round, "get_room get_round review_round"),
    ("longest round", _longest_game, "get_game review_game"),
    ("longest round", _replay, "stream_events"),
    ("longest round", _last_move, "score"),
    ("most saved rolls", _saved_rolls, "get_advice"),
    ("most saved rolls", _saved_odds, "get_odds"),
    ("longest rules", _new_rules, "create_variant admin_publish_variant"),
    ("longest rules", _longest_rules, "describe_variant"),
    ("longest rules", _most_rolls, "get_odds"),
    ("longest rules", _first_throw, "get_advice"),
    ("longest rules, eight seats", _eight_seats, "create_room"),
    ("longest rules, eight seats", _largest_room, "roll get_hint resign"),
    ("100 of the longest", _among_variants(_veteran(all="true")), "list_variants"),
    ("100 variants", _among_variants(_veteran()), "get_stats look_up_player"),
    ("100 ids, 100 variants", _among_variants(_many_ids), "look_up_players"),
    ("1,000 bots, 100 variants", _among_variants(_veteran(_bots, limit=1000)), "list_bots"),
    ("100 variants", _among_variants(lambda hall, scene: {"reason": "Rude."}), "admin_ban"),
    ("Swiss of 1,000", _SWISS(), "get_tournament_spreadsheet stream_tournament"),
    ("10,000 entrants", _CROWD(), "export_tournament"),
    ("Swiss of 1,000", _retimed_swiss, "change_tournament"),
    ("Swiss of 1,000", _open_swiss, "start_tournament remove_entrant cancel_tournament"),
    ("every list full", _veteran(_rooms), "admin_export_player erase_player"),
    ("club of 1,000", lambda hall, scene: None, "admin_end_tokens"),
]
