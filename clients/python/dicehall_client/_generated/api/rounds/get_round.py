from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.round_record import RoundRecord
from ...types import Response


def _get_kwargs(
    room_id: str,
    round: int,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/rounds/{round}".format(
            room_id=quote(str(room_id), safe=""),
            round=quote(str(round), safe=""),
        ),
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | RoundRecord | None:
    if response.status_code == 200:
        response_200 = RoundRecord.from_dict(response.json())

        return response_200

    if response.status_code == 404:
        response_404 = Problem.from_dict(response.json())

        return response_404

    if response.status_code == 409:
        response_409 = Problem.from_dict(response.json())

        return response_409

    if response.status_code == 410:
        response_410 = Problem.from_dict(response.json())

        return response_410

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
) -> Response[Problem | RoundRecord]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    room_id: str,
    round: int,
    *,
    client: AuthenticatedClient | Client,
) -> Response[Problem | RoundRecord]:
    """Get a finished round

    Args:
        room_id (str):
        round (int):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | RoundRecord]
    """

    kwargs = _get_kwargs(
        room_id=room_id,
        round=round,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    room_id: str,
    round: int,
    *,
    client: AuthenticatedClient | Client,
) -> Problem | RoundRecord | None:
    """Get a finished round

    Args:
        room_id (str):
        round (int):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | RoundRecord
    """

    return sync_detailed(
        room_id=room_id,
        round=round,
        client=client,
    ).parsed


async def asyncio_detailed(
    room_id: str,
    round: int,
    *,
    client: AuthenticatedClient | Client,
) -> Response[Problem | RoundRecord]:
    """Get a finished round

    Args:
        room_id (str):
        round (int):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | RoundRecord]
    """

    kwargs = _get_kwargs(
        room_id=room_id,
        round=round,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    room_id: str,
    round: int,
    *,
    client: AuthenticatedClient | Client,
) -> Problem | RoundRecord | None:
    """Get a finished round

    Args:
        room_id (str):
        round (int):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | RoundRecord
    """

    return (
        await asyncio_detailed(
            room_id=room_id,
            round=round,
            client=client,
        )
    ).parsed
