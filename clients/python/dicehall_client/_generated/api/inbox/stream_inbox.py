from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.gone_message import GoneMessage
from ...models.invitation_message import InvitationMessage
from ...models.problem import Problem
from ...models.room_message import RoomMessage
from ...models.seek_message import SeekMessage
from ...models.stream_inbox_response_200_type_1 import StreamInboxResponse200Type1
from ...models.whole_inbox import WholeInbox
from ...types import UNSET, Response, Unset


def _get_kwargs(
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


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> (
    GoneMessage
    | InvitationMessage
    | RoomMessage
    | SeekMessage
    | StreamInboxResponse200Type1
    | WholeInbox
    | Problem
    | None
):
    if response.status_code == 200:

        def _parse_response_200(
            data: object,
        ) -> (
            GoneMessage
            | InvitationMessage
            | RoomMessage
            | SeekMessage
            | StreamInboxResponse200Type1
            | WholeInbox
        ):
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_inbox_message_type_0 = WholeInbox.from_dict(data)

                return componentsschemas_inbox_message_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_inbox_message_type_1 = RoomMessage.from_dict(data)

                return componentsschemas_inbox_message_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_inbox_message_type_2 = InvitationMessage.from_dict(
                    data
                )

                return componentsschemas_inbox_message_type_2
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_inbox_message_type_3 = GoneMessage.from_dict(data)

                return componentsschemas_inbox_message_type_3
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_inbox_message_type_4 = SeekMessage.from_dict(data)

                return componentsschemas_inbox_message_type_4
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            response_200_type_1 = StreamInboxResponse200Type1.from_dict(data)

            return response_200_type_1

        response_200 = _parse_response_200(response.json())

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
) -> Response[
    GoneMessage
    | InvitationMessage
    | RoomMessage
    | SeekMessage
    | StreamInboxResponse200Type1
    | WholeInbox
    | Problem
]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    ticket: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[
    GoneMessage
    | InvitationMessage
    | RoomMessage
    | SeekMessage
    | StreamInboxResponse200Type1
    | WholeInbox
    | Problem
]:
    """Follow all of a player's rooms

     Server-sent events, by token or by ticket. Every connection starts with the whole inbox, so there is
    no cursor. It keeps a live seek waiting, but marks the player as connected in no room.

    Args:
        ticket (str | Unset):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[GoneMessage | InvitationMessage | RoomMessage | SeekMessage | StreamInboxResponse200Type1 | WholeInbox | Problem]
    """

    kwargs = _get_kwargs(
        ticket=ticket,
        x_api_key=x_api_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    ticket: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> (
    GoneMessage
    | InvitationMessage
    | RoomMessage
    | SeekMessage
    | StreamInboxResponse200Type1
    | WholeInbox
    | Problem
    | None
):
    """Follow all of a player's rooms

     Server-sent events, by token or by ticket. Every connection starts with the whole inbox, so there is
    no cursor. It keeps a live seek waiting, but marks the player as connected in no room.

    Args:
        ticket (str | Unset):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        GoneMessage | InvitationMessage | RoomMessage | SeekMessage | StreamInboxResponse200Type1 | WholeInbox | Problem
    """

    return sync_detailed(
        client=client,
        ticket=ticket,
        x_api_key=x_api_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    ticket: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[
    GoneMessage
    | InvitationMessage
    | RoomMessage
    | SeekMessage
    | StreamInboxResponse200Type1
    | WholeInbox
    | Problem
]:
    """Follow all of a player's rooms

     Server-sent events, by token or by ticket. Every connection starts with the whole inbox, so there is
    no cursor. It keeps a live seek waiting, but marks the player as connected in no room.

    Args:
        ticket (str | Unset):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[GoneMessage | InvitationMessage | RoomMessage | SeekMessage | StreamInboxResponse200Type1 | WholeInbox | Problem]
    """

    kwargs = _get_kwargs(
        ticket=ticket,
        x_api_key=x_api_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    ticket: str | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> (
    GoneMessage
    | InvitationMessage
    | RoomMessage
    | SeekMessage
    | StreamInboxResponse200Type1
    | WholeInbox
    | Problem
    | None
):
    """Follow all of a player's rooms

     Server-sent events, by token or by ticket. Every connection starts with the whole inbox, so there is
    no cursor. It keeps a live seek waiting, but marks the player as connected in no room.

    Args:
        ticket (str | Unset):
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        GoneMessage | InvitationMessage | RoomMessage | SeekMessage | StreamInboxResponse200Type1 | WholeInbox | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            ticket=ticket,
            x_api_key=x_api_key,
        )
    ).parsed
