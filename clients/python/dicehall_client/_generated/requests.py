from typing import Any
from urllib.parse import quote

from .models.add_token_request import AddTokenRequest
from .models.admin_list_games_order import (
    AdminListGamesOrder,
)
from .models.admin_list_games_outcome import (
    AdminListGamesOutcome,
)
from .models.admin_list_reports_status import (
    AdminListReportsStatus,
)
from .models.advice_request import AdviceRequest
from .models.ban_request import BanRequest
from .models.change_player_request import ChangePlayerRequest
from .models.change_report_request import ChangeReportRequest
from .models.change_seat_request import ChangeSeatRequest
from .models.change_tournament_request import ChangeTournamentRequest
from .models.command_request import CommandRequest
from .models.create_player_request import CreatePlayerRequest
from .models.create_room_request import CreateRoomRequest
from .models.create_tournament_request import CreateTournamentRequest
from .models.describe_variant_bonus import (
    DescribeVariantBonus,
)
from .models.describe_variant_first_seat import (
    DescribeVariantFirstSeat,
)
from .models.describe_variant_joker import (
    DescribeVariantJoker,
)
from .models.describe_variant_order import (
    DescribeVariantOrder,
)
from .models.empty_request import EmptyRequest
from .models.entry_request import EntryRequest
from .models.external_id_request import ExternalIdRequest
from .models.get_leaderboard_players import (
    GetLeaderboardPlayers,
)
from .models.get_odds_bonus import GetOddsBonus
from .models.get_odds_first_seat import GetOddsFirstSeat
from .models.get_odds_joker import GetOddsJoker
from .models.get_odds_order import GetOddsOrder
from .models.get_room_until import GetRoomUntil
from .models.get_standings_order import GetStandingsOrder
from .models.govern_player_request import GovernPlayerRequest
from .models.hold_request import HoldRequest
from .models.join_request import JoinRequest
from .models.list_games_order import ListGamesOrder
from .models.list_games_outcome import ListGamesOutcome
from .models.list_own_tournaments_status import (
    ListOwnTournamentsStatus,
)
from .models.list_saved_games_turn import (
    ListSavedGamesTurn,
)
from .models.list_tournaments_status import (
    ListTournamentsStatus,
)
from .models.mode import Mode
from .models.reaction_request import ReactionRequest
from .models.read_notices_request import ReadNoticesRequest
from .models.rematch_request import RematchRequest
from .models.report_request import ReportRequest
from .models.resign_request import ResignRequest
from .models.roll_request import RollRequest
from .models.rules import Rules
from .models.score_request import ScoreRequest
from .models.seat_request import SeatRequest
from .models.seek_request import SeekRequest
from .models.start_request import StartRequest
from .types import UNSET, Unset


def look_up_players(
    *,
    ids: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["ids"] = ids

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/players",
        "params": params,
    }
    return _kwargs


def create_player(
    *,
    body: CreatePlayerRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/players",
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def look_up_player(
    player_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/players/{player_id}".format(
            player_id=quote(str(player_id), safe=""),
        ),
    }
    return _kwargs


def get_player() -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me",
    }
    return _kwargs


def erase_player() -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/me",
    }
    return _kwargs


def change_player(
    *,
    body: ChangePlayerRequest | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "patch",
        "url": "/v1/me",
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def set_external_id(
    *,
    body: ExternalIdRequest,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/me/external-id",
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def list_saved_games(
    *,
    variant: str | Unset = UNSET,
    mode: Mode | Unset = UNSET,
    status: str | Unset = UNSET,
    turn: ListSavedGamesTurn | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
    wait: int | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["variant"] = variant

    json_mode: str | Unset = UNSET
    if not isinstance(mode, Unset):
        json_mode = mode

    params["mode"] = json_mode

    params["status"] = status

    json_turn: str | Unset = UNSET
    if not isinstance(turn, Unset):
        json_turn = turn

    params["turn"] = json_turn

    params["after"] = after

    params["limit"] = limit

    params["wait"] = wait

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/rooms",
        "params": params,
    }
    return _kwargs


def hide_room(
    room_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/me/rooms/{room_id}/hidden".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }
    return _kwargs


def get_stats(
    *,
    variant: str | Unset = UNSET,
    mode: Mode | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["variant"] = variant

    json_mode: str | Unset = UNSET
    if not isinstance(mode, Unset):
        json_mode = mode

    params["mode"] = json_mode

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/stats",
        "params": params,
    }
    return _kwargs


def list_tokens(
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 500,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/tokens",
        "params": params,
    }
    return _kwargs


def add_token(
    *,
    body: AddTokenRequest | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/me/tokens",
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def remove_token(
    token_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/me/tokens/{token_id}".format(
            token_id=quote(str(token_id), safe=""),
        ),
    }
    return _kwargs


def replace_token(
    *,
    body: EmptyRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/me/token",
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def list_variants(
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 500,
    version: int | Unset = UNSET,
    all_: bool | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params["version"] = version

    params["all"] = all_

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/variants",
        "params": params,
    }
    return _kwargs


def create_variant(
    *,
    body: Rules,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/variants",
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def describe_variant(
    variant: str,
    *,
    version: int | Unset = UNSET,
    first_seat: DescribeVariantFirstSeat | Unset = UNSET,
    order: DescribeVariantOrder | Unset = UNSET,
    joker: DescribeVariantJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
    bonus: DescribeVariantBonus | Unset = UNSET,
    saved_rolls: bool | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["version"] = version

    json_first_seat: str | Unset = UNSET
    if not isinstance(first_seat, Unset):
        json_first_seat = first_seat

    params["first_seat"] = json_first_seat

    json_order: str | Unset = UNSET
    if not isinstance(order, Unset):
        json_order = order

    params["order"] = json_order

    json_joker: str | Unset = UNSET
    if not isinstance(joker, Unset):
        json_joker = joker

    params["joker"] = json_joker

    params["yahtzee_bonus"] = yahtzee_bonus

    params["straight_beats_full_house"] = straight_beats_full_house

    json_bonus: str | Unset = UNSET
    if not isinstance(bonus, Unset):
        json_bonus = bonus

    params["bonus"] = json_bonus

    params["saved_rolls"] = saved_rolls

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/variants/{variant}".format(
            variant=quote(str(variant), safe=""),
        ),
        "params": params,
    }
    return _kwargs


def create_room(
    *,
    body: CreateRoomRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms",
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def get_room(
    room_id: str,
    *,
    after: int | Unset = UNSET,
    until: GetRoomUntil | Unset = UNSET,
    wait: int | Unset = UNSET,
    if_none_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(if_none_match, Unset):
        headers["If-None-Match"] = if_none_match

    params: dict[str, Any] = {}

    params["after"] = after

    json_until: str | Unset = UNSET
    if not isinstance(until, Unset):
        json_until = until

    params["until"] = json_until

    params["wait"] = wait

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}".format(
            room_id=quote(str(room_id), safe=""),
        ),
        "params": params,
    }
    _kwargs["headers"] = headers
    return _kwargs


def close_room(
    room_id: str,
    *,
    body: CommandRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/rooms/{room_id}".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def get_access(
    room_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/access".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }
    return _kwargs


def join_room(
    room_id: str,
    *,
    body: JoinRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/join".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def start_round(
    room_id: str,
    *,
    body: StartRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/start".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def vote_rematch(
    room_id: str,
    *,
    body: RematchRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/rematch".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def withdraw_rematch(
    room_id: str,
    *,
    body: CommandRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/rooms/{room_id}/rematch".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def leave_seat(
    room_id: str,
    seat: int,
    *,
    body: CommandRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/rooms/{room_id}/seats/{seat}".format(
            room_id=quote(str(room_id), safe=""),
            seat=quote(str(seat), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def change_seat(
    room_id: str,
    seat: int,
    *,
    body: ChangeSeatRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "patch",
        "url": "/v1/rooms/{room_id}/seats/{seat}".format(
            room_id=quote(str(room_id), safe=""),
            seat=quote(str(seat), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def make_code(
    room_id: str,
    *,
    body: EmptyRequest | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/code".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def join_by_code(
    code: str,
    *,
    body: SeatRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/codes/{code}/join".format(
            code=quote(str(code), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def get_room_by_code(
    code: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/codes/{code}".format(
            code=quote(str(code), safe=""),
        ),
    }
    return _kwargs


def hold(
    room_id: str,
    *,
    body: HoldRequest,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/hold".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def roll(
    room_id: str,
    *,
    body: RollRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/roll".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def score(
    room_id: str,
    *,
    body: ScoreRequest,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/score".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def stand(
    room_id: str,
    *,
    body: CommandRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/stand".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def resign(
    room_id: str,
    *,
    body: ResignRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/resign".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def abandon(
    room_id: str,
    *,
    body: CommandRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/abandon".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def skip_turn(
    room_id: str,
    *,
    body: CommandRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/skip".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def stream_events(
    room_id: str,
    *,
    after: str | Unset = UNSET,
    ticket: str | Unset = UNSET,
    last_event_id: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(last_event_id, Unset):
        headers["Last-Event-ID"] = last_event_id

    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    params: dict[str, Any] = {}

    params["after"] = after

    params["ticket"] = ticket

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/events".format(
            room_id=quote(str(room_id), safe=""),
        ),
        "params": params,
    }
    _kwargs["headers"] = headers
    return _kwargs


def list_events(
    room_id: str,
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 500,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/log".format(
            room_id=quote(str(room_id), safe=""),
        ),
        "params": params,
    }
    return _kwargs


def get_presence(
    room_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/presence".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }
    return _kwargs


def get_absence(
    room_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/absence".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }
    return _kwargs


def list_reactions() -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/reactions",
    }
    return _kwargs


def react(
    room_id: str,
    *,
    body: ReactionRequest,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/reactions".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def list_rounds(
    room_id: str,
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 500,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/rounds".format(
            room_id=quote(str(room_id), safe=""),
        ),
        "params": params,
    }
    return _kwargs


def get_round(
    room_id: str,
    round_: int,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/rounds/{round_}".format(
            room_id=quote(str(room_id), safe=""),
            round_=quote(str(round_), safe=""),
        ),
    }
    return _kwargs


def list_games(
    *,
    variant: str | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
    mode: Mode | Unset = UNSET,
    opponent: str | Unset = UNSET,
    rated: bool | Unset = UNSET,
    outcome: ListGamesOutcome | Unset = UNSET,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    order: ListGamesOrder | Unset = "latest",
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["variant"] = variant

    params["after"] = after

    params["limit"] = limit

    json_mode: str | Unset = UNSET
    if not isinstance(mode, Unset):
        json_mode = mode

    params["mode"] = json_mode

    params["opponent"] = opponent

    params["rated"] = rated

    json_outcome: str | Unset = UNSET
    if not isinstance(outcome, Unset):
        json_outcome = outcome

    params["outcome"] = json_outcome

    params["since"] = since

    params["until"] = until

    json_order: str | Unset = UNSET
    if not isinstance(order, Unset):
        json_order = order

    params["order"] = json_order

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/history",
        "params": params,
    }
    return _kwargs


def list_opponents(
    *,
    variant: str | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["variant"] = variant

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/opponents",
        "params": params,
    }
    return _kwargs


def get_game(
    game_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/games/{game_id}".format(
            game_id=quote(str(game_id), safe=""),
        ),
    }
    return _kwargs


def export_player() -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/export",
    }
    return _kwargs


def list_invitations(
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 500,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/invitations",
        "params": params,
    }
    return _kwargs


def decline(
    room_id: str,
    *,
    body: CommandRequest | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
    if_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(if_match, Unset):
        headers["If-Match"] = if_match

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/rooms/{room_id}/decline".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def stream_inbox(
    *,
    ticket: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    params: dict[str, Any] = {}

    params["ticket"] = ticket

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/events",
        "params": params,
    }
    _kwargs["headers"] = headers
    return _kwargs


def list_bots(
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 500,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/bots",
        "params": params,
    }
    return _kwargs


def list_notices(
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 500,
    unread: bool | Unset = False,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params["unread"] = unread

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/notices",
        "params": params,
    }
    return _kwargs


def read_notices(
    *,
    body: ReadNoticesRequest,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/me/notices/read",
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def get_seek(
    *,
    wait: int | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["wait"] = wait

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/seek",
        "params": params,
    }
    return _kwargs


def seek(
    *,
    body: SeekRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/me/seek",
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def end_seek() -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/me/seek",
    }
    return _kwargs


def list_tournaments(
    *,
    status: ListTournamentsStatus | Unset = UNSET,
    variant: str | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    json_status: str | Unset = UNSET
    if not isinstance(status, Unset):
        json_status = status

    params["status"] = json_status

    params["variant"] = variant

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments",
        "params": params,
    }
    return _kwargs


def create_tournament(
    *,
    body: CreateTournamentRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/tournaments",
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def get_tournament_access(
    tournament_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments/{tournament_id}/access".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }
    return _kwargs


def get_tournament(
    tournament_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments/{tournament_id}".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }
    return _kwargs


def cancel_tournament(
    tournament_id: str,
    *,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/tournaments/{tournament_id}".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }
    _kwargs["headers"] = headers
    return _kwargs


def change_tournament(
    tournament_id: str,
    *,
    body: ChangeTournamentRequest | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "patch",
        "url": "/v1/tournaments/{tournament_id}".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def start_tournament(
    tournament_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/tournaments/{tournament_id}/start".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }
    return _kwargs


def finish_tournament(
    tournament_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/tournaments/{tournament_id}/finish".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }
    return _kwargs


def remove_entrant(
    tournament_id: str,
    player_id: str,
    *,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/tournaments/{tournament_id}/players/{player_id}".format(
            tournament_id=quote(str(tournament_id), safe=""),
            player_id=quote(str(player_id), safe=""),
        ),
    }
    _kwargs["headers"] = headers
    return _kwargs


def export_tournament(
    tournament_id: str,
    *,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments/{tournament_id}/export".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }
    _kwargs["headers"] = headers
    return _kwargs


def join_tournament(
    tournament_id: str,
    *,
    body: EntryRequest | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/tournaments/{tournament_id}/join".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def withdraw(
    tournament_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/tournaments/{tournament_id}/withdraw".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }
    return _kwargs


def play_tournament(
    tournament_id: str,
    *,
    body: EntryRequest | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/tournaments/{tournament_id}/play".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def list_own_tournaments(
    *,
    status: ListOwnTournamentsStatus | Unset = UNSET,
    variant: str | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    json_status: str | Unset = UNSET
    if not isinstance(status, Unset):
        json_status = status

    params["status"] = json_status

    params["variant"] = variant

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/tournaments",
        "params": params,
    }
    return _kwargs


def get_daily(
    variant: str,
    *,
    date: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["date"] = date

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/daily/{variant}".format(
            variant=quote(str(variant), safe=""),
        ),
        "params": params,
    }
    return _kwargs


def stream_tournament(
    tournament_id: str,
    *,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments/{tournament_id}/events".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }
    _kwargs["headers"] = headers
    return _kwargs


def get_tournament_standings(
    tournament_id: str,
    *,
    around: str | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    params: dict[str, Any] = {}

    params["around"] = around

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments/{tournament_id}/standings".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
        "params": params,
    }
    _kwargs["headers"] = headers
    return _kwargs


def get_tournament_spreadsheet(
    tournament_id: str,
    *,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments/{tournament_id}/standings.csv".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
    }
    _kwargs["headers"] = headers
    return _kwargs


def list_pairings(
    tournament_id: str,
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 500,
    round_: int | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params["round"] = round_

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/tournaments/{tournament_id}/pairings".format(
            tournament_id=quote(str(tournament_id), safe=""),
        ),
        "params": params,
    }
    return _kwargs


def get_leaderboard(
    variant: str,
    *,
    players: GetLeaderboardPlayers | Unset = "people",
    around: str | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    json_players: str | Unset = UNSET
    if not isinstance(players, Unset):
        json_players = players

    params["players"] = json_players

    params["around"] = around

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/leaderboards/{variant}".format(
            variant=quote(str(variant), safe=""),
        ),
        "params": params,
    }
    return _kwargs


def get_odds(
    variant: str,
    *,
    version: int | Unset = UNSET,
    first_seat: GetOddsFirstSeat | Unset = UNSET,
    order: GetOddsOrder | Unset = UNSET,
    joker: GetOddsJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
    bonus: GetOddsBonus | Unset = UNSET,
    saved_rolls: bool | Unset = UNSET,
    faces: str | Unset = UNSET,
    rolls: int | Unset = 1,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    params: dict[str, Any] = {}

    params["version"] = version

    json_first_seat: str | Unset = UNSET
    if not isinstance(first_seat, Unset):
        json_first_seat = first_seat

    params["first_seat"] = json_first_seat

    json_order: str | Unset = UNSET
    if not isinstance(order, Unset):
        json_order = order

    params["order"] = json_order

    json_joker: str | Unset = UNSET
    if not isinstance(joker, Unset):
        json_joker = joker

    params["joker"] = json_joker

    params["yahtzee_bonus"] = yahtzee_bonus

    params["straight_beats_full_house"] = straight_beats_full_house

    json_bonus: str | Unset = UNSET
    if not isinstance(bonus, Unset):
        json_bonus = bonus

    params["bonus"] = json_bonus

    params["saved_rolls"] = saved_rolls

    params["faces"] = faces

    params["rolls"] = rolls

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/variants/{variant}/odds".format(
            variant=quote(str(variant), safe=""),
        ),
        "params": params,
    }
    _kwargs["headers"] = headers
    return _kwargs


def get_advice(
    variant: str,
    *,
    body: AdviceRequest,
    version: int | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    params: dict[str, Any] = {}

    params["version"] = version

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/variants/{variant}/advice".format(
            variant=quote(str(variant), safe=""),
        ),
        "params": params,
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def get_hint(
    room_id: str,
    *,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/hint".format(
            room_id=quote(str(room_id), safe=""),
        ),
    }
    _kwargs["headers"] = headers
    return _kwargs


def review_round(
    room_id: str,
    round_: int,
    *,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/rounds/{round_}/review".format(
            room_id=quote(str(room_id), safe=""),
            round_=quote(str(round_), safe=""),
        ),
    }
    _kwargs["headers"] = headers
    return _kwargs


def review_game(
    game_id: str,
    *,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/games/{game_id}/review".format(
            game_id=quote(str(game_id), safe=""),
        ),
    }
    _kwargs["headers"] = headers
    return _kwargs


def block(
    player_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/me/blocks/{player_id}".format(
            player_id=quote(str(player_id), safe=""),
        ),
    }
    return _kwargs


def unblock(
    player_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/me/blocks/{player_id}".format(
            player_id=quote(str(player_id), safe=""),
        ),
    }
    return _kwargs


def list_blocks(
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 500,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/blocks",
        "params": params,
    }
    return _kwargs


def report_player(
    *,
    body: ReportRequest,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/reports",
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def get_standings(
    *,
    variant: str,
    order: GetStandingsOrder | Unset = "wins",
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 100,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    params: dict[str, Any] = {}

    params["variant"] = variant

    json_order: str | Unset = UNSET
    if not isinstance(order, Unset):
        json_order = order

    params["order"] = json_order

    params["since"] = since

    params["until"] = until

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/app/standings",
        "params": params,
    }
    _kwargs["headers"] = headers
    return _kwargs


def admin_list_players(
    *,
    name: str | Unset = UNSET,
    external_id: str | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["name"] = name

    params["external_id"] = external_id

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/admin/players",
        "params": params,
    }
    return _kwargs


def admin_get_player(
    player_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/admin/players/{player_id}".format(
            player_id=quote(str(player_id), safe=""),
        ),
    }
    return _kwargs


def admin_erase_player(
    player_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/admin/players/{player_id}".format(
            player_id=quote(str(player_id), safe=""),
        ),
    }
    return _kwargs


def admin_change_player(
    player_id: str,
    *,
    body: GovernPlayerRequest | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "patch",
        "url": "/v1/admin/players/{player_id}".format(
            player_id=quote(str(player_id), safe=""),
        ),
    }

    if not isinstance(body, Unset):
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def admin_ban(
    player_id: str,
    *,
    body: BanRequest,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/admin/players/{player_id}/ban".format(
            player_id=quote(str(player_id), safe=""),
        ),
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def admin_lift_ban(
    player_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/admin/players/{player_id}/ban".format(
            player_id=quote(str(player_id), safe=""),
        ),
    }
    return _kwargs


def admin_export_player(
    player_id: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/admin/players/{player_id}/export".format(
            player_id=quote(str(player_id), safe=""),
        ),
    }
    return _kwargs


def admin_end_tokens() -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/admin/tokens",
    }
    return _kwargs


def admin_list_games(
    *,
    variant: str | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
    mode: Mode | Unset = UNSET,
    opponent: str | Unset = UNSET,
    rated: bool | Unset = UNSET,
    outcome: AdminListGamesOutcome | Unset = UNSET,
    since: str | Unset = UNSET,
    until: str | Unset = UNSET,
    order: AdminListGamesOrder | Unset = "latest",
    player: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["variant"] = variant

    params["after"] = after

    params["limit"] = limit

    json_mode: str | Unset = UNSET
    if not isinstance(mode, Unset):
        json_mode = mode

    params["mode"] = json_mode

    params["opponent"] = opponent

    params["rated"] = rated

    json_outcome: str | Unset = UNSET
    if not isinstance(outcome, Unset):
        json_outcome = outcome

    params["outcome"] = json_outcome

    params["since"] = since

    params["until"] = until

    json_order: str | Unset = UNSET
    if not isinstance(order, Unset):
        json_order = order

    params["order"] = json_order

    params["player"] = player

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/admin/games",
        "params": params,
    }
    return _kwargs


def admin_list_reports(
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
    status: AdminListReportsStatus | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    json_status: str | Unset = UNSET
    if not isinstance(status, Unset):
        json_status = status

    params["status"] = json_status

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/admin/reports",
        "params": params,
    }
    return _kwargs


def admin_change_report(
    report_id: str,
    *,
    body: ChangeReportRequest,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "patch",
        "url": "/v1/admin/reports/{report_id}".format(
            report_id=quote(str(report_id), safe=""),
        ),
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def admin_list_actions(
    *,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/admin/actions",
        "params": params,
    }
    return _kwargs


def admin_publish_variant(
    variant: str,
    *,
    body: Rules,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "put",
        "url": "/v1/admin/variants/{variant}".format(
            variant=quote(str(variant), safe=""),
        ),
    }
    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"
    _kwargs["headers"] = headers
    return _kwargs


def admin_withdraw_variant(
    variant: str,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "delete",
        "url": "/v1/admin/variants/{variant}".format(
            variant=quote(str(variant), safe=""),
        ),
    }
    return _kwargs


def check_health() -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/healthz",
    }
    return _kwargs


def check_readiness() -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/readyz",
    }
    return _kwargs
