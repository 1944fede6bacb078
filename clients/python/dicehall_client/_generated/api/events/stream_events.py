from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.closed_event import ClosedEvent
from ...models.created_event import CreatedEvent
from ...models.declined_event import DeclinedEvent
from ...models.finished_event import FinishedEvent
from ...models.held_event import HeldEvent
from ...models.joined_event import JoinedEvent
from ...models.left_event import LeftEvent
from ...models.presence_message import PresenceMessage
from ...models.problem import Problem
from ...models.rematch_voted_event import RematchVotedEvent
from ...models.resigned_event import ResignedEvent
from ...models.rolled_event import RolledEvent
from ...models.scored_event import ScoredEvent
from ...models.seat_changed_event import SeatChangedEvent
from ...models.snapshot_message import SnapshotMessage
from ...models.started_event import StartedEvent
from ...models.stood_event import StoodEvent
from ...models.stream_events_response_200_type_1 import StreamEventsResponse200Type1
from ...models.timed_out_event import TimedOutEvent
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
) -> (
    ClosedEvent
    | CreatedEvent
    | DeclinedEvent
    | FinishedEvent
    | HeldEvent
    | JoinedEvent
    | LeftEvent
    | PresenceMessage
    | RematchVotedEvent
    | ResignedEvent
    | RolledEvent
    | ScoredEvent
    | SeatChangedEvent
    | SnapshotMessage
    | StartedEvent
    | StoodEvent
    | StreamEventsResponse200Type1
    | TimedOutEvent
    | Problem
    | None
):
    if response.status_code == 200:

        def _parse_response_200(
            data: object,
        ) -> (
            ClosedEvent
            | CreatedEvent
            | DeclinedEvent
            | FinishedEvent
            | HeldEvent
            | JoinedEvent
            | LeftEvent
            | PresenceMessage
            | RematchVotedEvent
            | ResignedEvent
            | RolledEvent
            | ScoredEvent
            | SeatChangedEvent
            | SnapshotMessage
            | StartedEvent
            | StoodEvent
            | StreamEventsResponse200Type1
            | TimedOutEvent
        ):
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_0 = SnapshotMessage.from_dict(data)

                return componentsschemas_message_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_1 = PresenceMessage.from_dict(data)

                return componentsschemas_message_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_2 = CreatedEvent.from_dict(data)

                return componentsschemas_message_type_2
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_3 = JoinedEvent.from_dict(data)

                return componentsschemas_message_type_3
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_4 = DeclinedEvent.from_dict(data)

                return componentsschemas_message_type_4
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_5 = LeftEvent.from_dict(data)

                return componentsschemas_message_type_5
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_6 = SeatChangedEvent.from_dict(data)

                return componentsschemas_message_type_6
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_7 = StartedEvent.from_dict(data)

                return componentsschemas_message_type_7
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_8 = HeldEvent.from_dict(data)

                return componentsschemas_message_type_8
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_9 = RolledEvent.from_dict(data)

                return componentsschemas_message_type_9
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_10 = ScoredEvent.from_dict(data)

                return componentsschemas_message_type_10
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_11 = StoodEvent.from_dict(data)

                return componentsschemas_message_type_11
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_12 = ResignedEvent.from_dict(data)

                return componentsschemas_message_type_12
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_13 = TimedOutEvent.from_dict(data)

                return componentsschemas_message_type_13
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_14 = FinishedEvent.from_dict(data)

                return componentsschemas_message_type_14
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_15 = RematchVotedEvent.from_dict(data)

                return componentsschemas_message_type_15
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_message_type_16 = ClosedEvent.from_dict(data)

                return componentsschemas_message_type_16
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            response_200_type_1 = StreamEventsResponse200Type1.from_dict(data)

            return response_200_type_1

        response_200 = _parse_response_200(response.json())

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
) -> Response[
    ClosedEvent
    | CreatedEvent
    | DeclinedEvent
    | FinishedEvent
    | HeldEvent
    | JoinedEvent
    | LeftEvent
    | PresenceMessage
    | RematchVotedEvent
    | ResignedEvent
    | RolledEvent
    | ScoredEvent
    | SeatChangedEvent
    | SnapshotMessage
    | StartedEvent
    | StoodEvent
    | StreamEventsResponse200Type1
    | TimedOutEvent
    | Problem
]:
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
) -> Response[
    ClosedEvent
    | CreatedEvent
    | DeclinedEvent
    | FinishedEvent
    | HeldEvent
    | JoinedEvent
    | LeftEvent
    | PresenceMessage
    | RematchVotedEvent
    | ResignedEvent
    | RolledEvent
    | ScoredEvent
    | SeatChangedEvent
    | SnapshotMessage
    | StartedEvent
    | StoodEvent
    | StreamEventsResponse200Type1
    | TimedOutEvent
    | Problem
]:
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
        Response[ClosedEvent | CreatedEvent | DeclinedEvent | FinishedEvent | HeldEvent | JoinedEvent | LeftEvent | PresenceMessage | RematchVotedEvent | ResignedEvent | RolledEvent | ScoredEvent | SeatChangedEvent | SnapshotMessage | StartedEvent | StoodEvent | StreamEventsResponse200Type1 | TimedOutEvent | Problem]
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
) -> (
    ClosedEvent
    | CreatedEvent
    | DeclinedEvent
    | FinishedEvent
    | HeldEvent
    | JoinedEvent
    | LeftEvent
    | PresenceMessage
    | RematchVotedEvent
    | ResignedEvent
    | RolledEvent
    | ScoredEvent
    | SeatChangedEvent
    | SnapshotMessage
    | StartedEvent
    | StoodEvent
    | StreamEventsResponse200Type1
    | TimedOutEvent
    | Problem
    | None
):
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
        ClosedEvent | CreatedEvent | DeclinedEvent | FinishedEvent | HeldEvent | JoinedEvent | LeftEvent | PresenceMessage | RematchVotedEvent | ResignedEvent | RolledEvent | ScoredEvent | SeatChangedEvent | SnapshotMessage | StartedEvent | StoodEvent | StreamEventsResponse200Type1 | TimedOutEvent | Problem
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
) -> Response[
    ClosedEvent
    | CreatedEvent
    | DeclinedEvent
    | FinishedEvent
    | HeldEvent
    | JoinedEvent
    | LeftEvent
    | PresenceMessage
    | RematchVotedEvent
    | ResignedEvent
    | RolledEvent
    | ScoredEvent
    | SeatChangedEvent
    | SnapshotMessage
    | StartedEvent
    | StoodEvent
    | StreamEventsResponse200Type1
    | TimedOutEvent
    | Problem
]:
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
        Response[ClosedEvent | CreatedEvent | DeclinedEvent | FinishedEvent | HeldEvent | JoinedEvent | LeftEvent | PresenceMessage | RematchVotedEvent | ResignedEvent | RolledEvent | ScoredEvent | SeatChangedEvent | SnapshotMessage | StartedEvent | StoodEvent | StreamEventsResponse200Type1 | TimedOutEvent | Problem]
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
) -> (
    ClosedEvent
    | CreatedEvent
    | DeclinedEvent
    | FinishedEvent
    | HeldEvent
    | JoinedEvent
    | LeftEvent
    | PresenceMessage
    | RematchVotedEvent
    | ResignedEvent
    | RolledEvent
    | ScoredEvent
    | SeatChangedEvent
    | SnapshotMessage
    | StartedEvent
    | StoodEvent
    | StreamEventsResponse200Type1
    | TimedOutEvent
    | Problem
    | None
):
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
        ClosedEvent | CreatedEvent | DeclinedEvent | FinishedEvent | HeldEvent | JoinedEvent | LeftEvent | PresenceMessage | RematchVotedEvent | ResignedEvent | RolledEvent | ScoredEvent | SeatChangedEvent | SnapshotMessage | StartedEvent | StoodEvent | StreamEventsResponse200Type1 | TimedOutEvent | Problem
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
