from http import HTTPStatus
from typing import Any, Literal

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.mode import Mode
from ...models.problem import Problem
from ...models.room_list import RoomList
from ...models.status import Status
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    variant: str | Unset = UNSET,
    mode: Mode | Unset = UNSET,
    status: Status | Unset = UNSET,
    turn: Literal["mine"] | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["variant"] = variant

    json_mode: str | Unset = UNSET
    if not isinstance(mode, Unset):
        json_mode = mode

    params["mode"] = json_mode

    json_status: str | Unset = UNSET
    if not isinstance(status, Unset):
        json_status = status

    params["status"] = json_status

    params["turn"] = turn

    params["after"] = after

    params["limit"] = limit

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/rooms",
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | RoomList | None:
    if response.status_code == 200:
        response_200 = RoomList.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Problem.from_dict(response.json())

        return response_400

    if response.status_code == 401:
        response_401 = Problem.from_dict(response.json())

        return response_401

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
) -> Response[Problem | RoomList]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    variant: str | Unset = UNSET,
    mode: Mode | Unset = UNSET,
    status: Status | Unset = UNSET,
    turn: Literal["mine"] | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> Response[Problem | RoomList]:
    """List saved games

     The rooms that the player sits in or hosts, the latest changed first. Closed ones are listed only
    with `status=closed`. A new room may take a moment to appear.

    Args:
        variant (str | Unset):
        mode (Mode | Unset):
        status (Status | Unset):
        turn (Literal['mine'] | Unset):
        after (str | Unset):
        limit (int | Unset):  Default: 50.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | RoomList]
    """

    kwargs = _get_kwargs(
        variant=variant,
        mode=mode,
        status=status,
        turn=turn,
        after=after,
        limit=limit,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    variant: str | Unset = UNSET,
    mode: Mode | Unset = UNSET,
    status: Status | Unset = UNSET,
    turn: Literal["mine"] | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> Problem | RoomList | None:
    """List saved games

     The rooms that the player sits in or hosts, the latest changed first. Closed ones are listed only
    with `status=closed`. A new room may take a moment to appear.

    Args:
        variant (str | Unset):
        mode (Mode | Unset):
        status (Status | Unset):
        turn (Literal['mine'] | Unset):
        after (str | Unset):
        limit (int | Unset):  Default: 50.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | RoomList
    """

    return sync_detailed(
        client=client,
        variant=variant,
        mode=mode,
        status=status,
        turn=turn,
        after=after,
        limit=limit,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    variant: str | Unset = UNSET,
    mode: Mode | Unset = UNSET,
    status: Status | Unset = UNSET,
    turn: Literal["mine"] | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> Response[Problem | RoomList]:
    """List saved games

     The rooms that the player sits in or hosts, the latest changed first. Closed ones are listed only
    with `status=closed`. A new room may take a moment to appear.

    Args:
        variant (str | Unset):
        mode (Mode | Unset):
        status (Status | Unset):
        turn (Literal['mine'] | Unset):
        after (str | Unset):
        limit (int | Unset):  Default: 50.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | RoomList]
    """

    kwargs = _get_kwargs(
        variant=variant,
        mode=mode,
        status=status,
        turn=turn,
        after=after,
        limit=limit,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    variant: str | Unset = UNSET,
    mode: Mode | Unset = UNSET,
    status: Status | Unset = UNSET,
    turn: Literal["mine"] | Unset = UNSET,
    after: str | Unset = UNSET,
    limit: int | Unset = 50,
) -> Problem | RoomList | None:
    """List saved games

     The rooms that the player sits in or hosts, the latest changed first. Closed ones are listed only
    with `status=closed`. A new room may take a moment to appear.

    Args:
        variant (str | Unset):
        mode (Mode | Unset):
        status (Status | Unset):
        turn (Literal['mine'] | Unset):
        after (str | Unset):
        limit (int | Unset):  Default: 50.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | RoomList
    """

    return (
        await asyncio_detailed(
            client=client,
            variant=variant,
            mode=mode,
            status=status,
            turn=turn,
            after=after,
            limit=limit,
        )
    ).parsed
