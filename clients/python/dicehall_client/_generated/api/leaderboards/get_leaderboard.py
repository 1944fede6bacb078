from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.get_leaderboard_players import (
    GetLeaderboardPlayers,
)
from ...models.leaderboard import Leaderboard
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    variant: str,
    *,
    players: GetLeaderboardPlayers | Unset = "people",
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    json_players: str | Unset = UNSET
    if not isinstance(players, Unset):
        json_players = players

    params["players"] = json_players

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


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Leaderboard | Problem | None:
    if response.status_code == 200:
        response_200 = Leaderboard.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Problem.from_dict(response.json())

        return response_400

    if response.status_code == 404:
        response_404 = Problem.from_dict(response.json())

        return response_404

    if response.status_code == 429:
        response_429 = Problem.from_dict(response.json())

        return response_429

    if response.status_code == 503:
        response_503 = Problem.from_dict(response.json())

        return response_503

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    else:
        return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Leaderboard | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    variant: str,
    *,
    client: AuthenticatedClient | Client,
    players: GetLeaderboardPlayers | Unset = "people",
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> Response[Leaderboard | Problem]:
    """List the best players of a variant

     Best first. Those whose rating is provisional are left out.

    Args:
        variant (str):
        players (GetLeaderboardPlayers | Unset):  Default: 'people'.
        after (str | Unset):
        limit (int | Unset):  Default: 50.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Leaderboard | Problem]
    """

    kwargs = _get_kwargs(
        variant=variant,
        players=players,
        after=after,
        limit=limit,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    variant: str,
    *,
    client: AuthenticatedClient | Client,
    players: GetLeaderboardPlayers | Unset = "people",
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> Leaderboard | Problem | None:
    """List the best players of a variant

     Best first. Those whose rating is provisional are left out.

    Args:
        variant (str):
        players (GetLeaderboardPlayers | Unset):  Default: 'people'.
        after (str | Unset):
        limit (int | Unset):  Default: 50.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Leaderboard | Problem
    """

    return sync_detailed(
        variant=variant,
        client=client,
        players=players,
        after=after,
        limit=limit,
    ).parsed


async def asyncio_detailed(
    variant: str,
    *,
    client: AuthenticatedClient | Client,
    players: GetLeaderboardPlayers | Unset = "people",
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> Response[Leaderboard | Problem]:
    """List the best players of a variant

     Best first. Those whose rating is provisional are left out.

    Args:
        variant (str):
        players (GetLeaderboardPlayers | Unset):  Default: 'people'.
        after (str | Unset):
        limit (int | Unset):  Default: 50.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Leaderboard | Problem]
    """

    kwargs = _get_kwargs(
        variant=variant,
        players=players,
        after=after,
        limit=limit,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    variant: str,
    *,
    client: AuthenticatedClient | Client,
    players: GetLeaderboardPlayers | Unset = "people",
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> Leaderboard | Problem | None:
    """List the best players of a variant

     Best first. Those whose rating is provisional are left out.

    Args:
        variant (str):
        players (GetLeaderboardPlayers | Unset):  Default: 'people'.
        after (str | Unset):
        limit (int | Unset):  Default: 50.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Leaderboard | Problem
    """

    return (
        await asyncio_detailed(
            variant=variant,
            client=client,
            players=players,
            after=after,
            limit=limit,
        )
    ).parsed
