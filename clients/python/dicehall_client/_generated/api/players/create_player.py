from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.create_player_request import CreatePlayerRequest
from ...models.credentials import Credentials
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    body: CreatePlayerRequest | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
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


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Credentials | Problem | None:
    if response.status_code == 200:
        response_200 = Credentials.from_dict(response.json())

        return response_200

    if response.status_code == 201:
        response_201 = Credentials.from_dict(response.json())

        return response_201

    if response.status_code == 400:
        response_400 = Problem.from_dict(response.json())

        return response_400

    if response.status_code == 401:
        response_401 = Problem.from_dict(response.json())

        return response_401

    if response.status_code == 413:
        response_413 = Problem.from_dict(response.json())

        return response_413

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
) -> Response[Credentials | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: CreatePlayerRequest | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[Credentials | Problem]:
    """Make a player

     One token serves all of a player's rooms. A player who is unseen for a year expires. With an app's
    API key, the same `external_id` always gives the same player, with a fresh token.

    Args:
        x_api_key (str | Unset):
        body (CreatePlayerRequest | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Credentials | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
        x_api_key=x_api_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    body: CreatePlayerRequest | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Credentials | Problem | None:
    """Make a player

     One token serves all of a player's rooms. A player who is unseen for a year expires. With an app's
    API key, the same `external_id` always gives the same player, with a fresh token.

    Args:
        x_api_key (str | Unset):
        body (CreatePlayerRequest | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Credentials | Problem
    """

    return sync_detailed(
        client=client,
        body=body,
        x_api_key=x_api_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: CreatePlayerRequest | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[Credentials | Problem]:
    """Make a player

     One token serves all of a player's rooms. A player who is unseen for a year expires. With an app's
    API key, the same `external_id` always gives the same player, with a fresh token.

    Args:
        x_api_key (str | Unset):
        body (CreatePlayerRequest | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Credentials | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
        x_api_key=x_api_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: CreatePlayerRequest | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Credentials | Problem | None:
    """Make a player

     One token serves all of a player's rooms. A player who is unseen for a year expires. With an app's
    API key, the same `external_id` always gives the same player, with a fresh token.

    Args:
        x_api_key (str | Unset):
        body (CreatePlayerRequest | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Credentials | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            x_api_key=x_api_key,
        )
    ).parsed
