from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.review import Review
from ...types import UNSET, Response, Unset


def _get_kwargs(
    room_id: str,
    round: int,
    *,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/rooms/{room_id}/rounds/{round}/review".format(
            room_id=quote(str(room_id), safe=""),
            round=quote(str(round), safe=""),
        ),
    }

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | Review | None:
    if response.status_code == 200:
        response_200 = Review.from_dict(response.json())

        return response_200

    if response.status_code == 401:
        response_401 = Problem.from_dict(response.json())

        return response_401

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
) -> Response[Problem | Review]:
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
    client: AuthenticatedClient,
    x_api_key: str | Unset = UNSET,
) -> Response[Problem | Review]:
    """Review a finished round

     Each decision against the best one, and each seat's result split into luck and skill.

    Args:
        room_id (str):
        round (int):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Review]
    """

    kwargs = _get_kwargs(
        room_id=room_id,
        round=round,
        x_api_key=x_api_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    room_id: str,
    round: int,
    *,
    client: AuthenticatedClient,
    x_api_key: str | Unset = UNSET,
) -> Problem | Review | None:
    """Review a finished round

     Each decision against the best one, and each seat's result split into luck and skill.

    Args:
        room_id (str):
        round (int):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Review
    """

    return sync_detailed(
        room_id=room_id,
        round=round,
        client=client,
        x_api_key=x_api_key,
    ).parsed


async def asyncio_detailed(
    room_id: str,
    round: int,
    *,
    client: AuthenticatedClient,
    x_api_key: str | Unset = UNSET,
) -> Response[Problem | Review]:
    """Review a finished round

     Each decision against the best one, and each seat's result split into luck and skill.

    Args:
        room_id (str):
        round (int):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Review]
    """

    kwargs = _get_kwargs(
        room_id=room_id,
        round=round,
        x_api_key=x_api_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    room_id: str,
    round: int,
    *,
    client: AuthenticatedClient,
    x_api_key: str | Unset = UNSET,
) -> Problem | Review | None:
    """Review a finished round

     Each decision against the best one, and each seat's result split into luck and skill.

    Args:
        room_id (str):
        round (int):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Review
    """

    return (
        await asyncio_detailed(
            room_id=room_id,
            round=round,
            client=client,
            x_api_key=x_api_key,
        )
    ).parsed
