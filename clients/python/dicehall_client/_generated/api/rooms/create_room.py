from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.admission import Admission
from ...models.create_room_request import CreateRoomRequest
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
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


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Admission | Problem | None:
    if response.status_code == 201:
        response_201 = Admission.from_dict(response.json())

        return response_201

    if response.status_code == 400:
        response_400 = Problem.from_dict(response.json())

        return response_400

    if response.status_code == 401:
        response_401 = Problem.from_dict(response.json())

        return response_401

    if response.status_code == 403:
        response_403 = Problem.from_dict(response.json())

        return response_403

    if response.status_code == 404:
        response_404 = Problem.from_dict(response.json())

        return response_404

    if response.status_code == 409:
        response_409 = Problem.from_dict(response.json())

        return response_409

    if response.status_code == 410:
        response_410 = Problem.from_dict(response.json())

        return response_410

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
) -> Response[Admission | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    body: CreateRoomRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[Admission | Problem]:
    """Create a room

     The caller is its host. The variant, its version and its options are fixed for good. Anyone who
    knows the room's id can watch; sitting takes the invite, or a seat that is reserved.

    Args:
        idempotency_key (str | Unset):
        x_api_key (str | Unset):
        body (CreateRoomRequest): A new room. The default is the caller and one open seat, at a
            `live` pace. A `correspondence` room starts with nobody connected, and by default allows
            three days a turn.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Admission | Problem]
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
    body: CreateRoomRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Admission | Problem | None:
    """Create a room

     The caller is its host. The variant, its version and its options are fixed for good. Anyone who
    knows the room's id can watch; sitting takes the invite, or a seat that is reserved.

    Args:
        idempotency_key (str | Unset):
        x_api_key (str | Unset):
        body (CreateRoomRequest): A new room. The default is the caller and one open seat, at a
            `live` pace. A `correspondence` room starts with nobody connected, and by default allows
            three days a turn.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Admission | Problem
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
    body: CreateRoomRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[Admission | Problem]:
    """Create a room

     The caller is its host. The variant, its version and its options are fixed for good. Anyone who
    knows the room's id can watch; sitting takes the invite, or a seat that is reserved.

    Args:
        idempotency_key (str | Unset):
        x_api_key (str | Unset):
        body (CreateRoomRequest): A new room. The default is the caller and one open seat, at a
            `live` pace. A `correspondence` room starts with nobody connected, and by default allows
            three days a turn.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Admission | Problem]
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
    body: CreateRoomRequest,
    idempotency_key: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Admission | Problem | None:
    """Create a room

     The caller is its host. The variant, its version and its options are fixed for good. Anyone who
    knows the room's id can watch; sitting takes the invite, or a seat that is reserved.

    Args:
        idempotency_key (str | Unset):
        x_api_key (str | Unset):
        body (CreateRoomRequest): A new room. The default is the caller and one open seat, at a
            `live` pace. A `correspondence` room starts with nobody connected, and by default allows
            three days a turn.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Admission | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            idempotency_key=idempotency_key,
            x_api_key=x_api_key,
        )
    ).parsed
