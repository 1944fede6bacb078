from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.stream_events_response_200 import StreamEventsResponse200
from ...types import UNSET, Response, Unset


def _get_kwargs(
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


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | StreamEventsResponse200 | None:
    if response.status_code == 200:
        response_200 = StreamEventsResponse200.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Problem.from_dict(response.json())

        return response_400

    if response.status_code == 401:
        response_401 = Problem.from_dict(response.json())

        return response_401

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
) -> Response[Problem | StreamEventsResponse200]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    room_id: str,
    *,
    client: AuthenticatedClient,
    after: str | Unset = UNSET,
    ticket: str | Unset = UNSET,
    last_event_id: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[Problem | StreamEventsResponse200]:
    """Follow a room

     Server-sent events: unnamed messages whose `data` is one JSON object. With a cursor, the events
    after it come first. Then comes a snapshot, and then events as they happen; the last one of each
    change carries `room`. A cursor that cannot be served gets a snapshot with `gap`. With a ticket or
    token, the player is connected while the stream is open.

    Args:
        room_id (str):
        after (str | Unset):
        ticket (str | Unset):
        last_event_id (str | Unset):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StreamEventsResponse200]
    """

    kwargs = _get_kwargs(
        room_id=room_id,
        after=after,
        ticket=ticket,
        last_event_id=last_event_id,
        x_api_key=x_api_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    room_id: str,
    *,
    client: AuthenticatedClient,
    after: str | Unset = UNSET,
    ticket: str | Unset = UNSET,
    last_event_id: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Problem | StreamEventsResponse200 | None:
    """Follow a room

     Server-sent events: unnamed messages whose `data` is one JSON object. With a cursor, the events
    after it come first. Then comes a snapshot, and then events as they happen; the last one of each
    change carries `room`. A cursor that cannot be served gets a snapshot with `gap`. With a ticket or
    token, the player is connected while the stream is open.

    Args:
        room_id (str):
        after (str | Unset):
        ticket (str | Unset):
        last_event_id (str | Unset):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StreamEventsResponse200
    """

    return sync_detailed(
        room_id=room_id,
        client=client,
        after=after,
        ticket=ticket,
        last_event_id=last_event_id,
        x_api_key=x_api_key,
    ).parsed


async def asyncio_detailed(
    room_id: str,
    *,
    client: AuthenticatedClient,
    after: str | Unset = UNSET,
    ticket: str | Unset = UNSET,
    last_event_id: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[Problem | StreamEventsResponse200]:
    """Follow a room

     Server-sent events: unnamed messages whose `data` is one JSON object. With a cursor, the events
    after it come first. Then comes a snapshot, and then events as they happen; the last one of each
    change carries `room`. A cursor that cannot be served gets a snapshot with `gap`. With a ticket or
    token, the player is connected while the stream is open.

    Args:
        room_id (str):
        after (str | Unset):
        ticket (str | Unset):
        last_event_id (str | Unset):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StreamEventsResponse200]
    """

    kwargs = _get_kwargs(
        room_id=room_id,
        after=after,
        ticket=ticket,
        last_event_id=last_event_id,
        x_api_key=x_api_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    room_id: str,
    *,
    client: AuthenticatedClient,
    after: str | Unset = UNSET,
    ticket: str | Unset = UNSET,
    last_event_id: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Problem | StreamEventsResponse200 | None:
    """Follow a room

     Server-sent events: unnamed messages whose `data` is one JSON object. With a cursor, the events
    after it come first. Then comes a snapshot, and then events as they happen; the last one of each
    change carries `room`. A cursor that cannot be served gets a snapshot with `gap`. With a ticket or
    token, the player is connected while the stream is open.

    Args:
        room_id (str):
        after (str | Unset):
        ticket (str | Unset):
        last_event_id (str | Unset):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StreamEventsResponse200
    """

    return (
        await asyncio_detailed(
            room_id=room_id,
            client=client,
            after=after,
            ticket=ticket,
            last_event_id=last_event_id,
            x_api_key=x_api_key,
        )
    ).parsed
