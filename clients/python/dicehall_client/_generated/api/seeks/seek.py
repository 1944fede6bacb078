from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.seek import Seek
from ...models.seek_request import SeekRequest
from ...types import UNSET, Response, Unset


def _get_kwargs(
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


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | Seek | None:
    if response.status_code == 200:
        response_200 = Seek.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Problem.from_dict(response.json())

        return response_400

    if response.status_code == 401:
        response_401 = Problem.from_dict(response.json())

        return response_401

    if response.status_code == 409:
        response_409 = Problem.from_dict(response.json())

        return response_409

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
) -> Response[Problem | Seek]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    body: SeekRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[Problem | Seek]:
    """Look for opponents

     This replaces any earlier seek, and counts as a new room. Once it is `matched`, join its room within
    30 seconds, or two days in correspondence.

    Args:
        idempotency_key (str | Unset):
        x_api_key (str | Unset):
        body (SeekRequest): By default a person seeks `people` and a bot `anyone`, at a `live`
            pace.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Seek]
    """

    kwargs = _get_kwargs(
        body=body,
        idempotency_key=idempotency_key,
        x_api_key=x_api_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    body: SeekRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Problem | Seek | None:
    """Look for opponents

     This replaces any earlier seek, and counts as a new room. Once it is `matched`, join its room within
    30 seconds, or two days in correspondence.

    Args:
        idempotency_key (str | Unset):
        x_api_key (str | Unset):
        body (SeekRequest): By default a person seeks `people` and a bot `anyone`, at a `live`
            pace.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Seek
    """

    return sync_detailed(
        client=client,
        body=body,
        idempotency_key=idempotency_key,
        x_api_key=x_api_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    body: SeekRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[Problem | Seek]:
    """Look for opponents

     This replaces any earlier seek, and counts as a new room. Once it is `matched`, join its room within
    30 seconds, or two days in correspondence.

    Args:
        idempotency_key (str | Unset):
        x_api_key (str | Unset):
        body (SeekRequest): By default a person seeks `people` and a bot `anyone`, at a `live`
            pace.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Seek]
    """

    kwargs = _get_kwargs(
        body=body,
        idempotency_key=idempotency_key,
        x_api_key=x_api_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    body: SeekRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Problem | Seek | None:
    """Look for opponents

     This replaces any earlier seek, and counts as a new room. Once it is `matched`, join its room within
    30 seconds, or two days in correspondence.

    Args:
        idempotency_key (str | Unset):
        x_api_key (str | Unset):
        body (SeekRequest): By default a person seeks `people` and a bot `anyone`, at a `live`
            pace.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Seek
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            idempotency_key=idempotency_key,
            x_api_key=x_api_key,
        )
    ).parsed
