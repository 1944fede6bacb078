from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.describe_variant_first_seat import (
    DescribeVariantFirstSeat,
)
from ...models.describe_variant_joker import (
    DescribeVariantJoker,
)
from ...models.describe_variant_order import (
    DescribeVariantOrder,
)
from ...models.problem import Problem
from ...models.variant_info import VariantInfo
from ...types import UNSET, Response, Unset


def _get_kwargs(
    variant: str,
    *,
    version: int | Unset = UNSET,
    first_seat: DescribeVariantFirstSeat | Unset = UNSET,
    order: DescribeVariantOrder | Unset = UNSET,
    joker: DescribeVariantJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["version"] = version

    json_first_seat: str | Unset = UNSET
    if not isinstance(first_seat, Unset):
        json_first_seat = first_seat

    params["first_seat"] = json_first_seat

    json_order: str | Unset = UNSET
    if not isinstance(order, Unset):
        json_order = order

    params["order"] = json_order

    json_joker: str | Unset = UNSET
    if not isinstance(joker, Unset):
        json_joker = joker

    params["joker"] = json_joker

    params["yahtzee_bonus"] = yahtzee_bonus

    params["straight_beats_full_house"] = straight_beats_full_house

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/variants/{variant}".format(
            variant=quote(str(variant), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | VariantInfo | None:
    if response.status_code == 200:
        response_200 = VariantInfo.from_dict(response.json())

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
) -> Response[Problem | VariantInfo]:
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
    version: int | Unset = UNSET,
    first_seat: DescribeVariantFirstSeat | Unset = UNSET,
    order: DescribeVariantOrder | Unset = UNSET,
    joker: DescribeVariantJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
) -> Response[Problem | VariantInfo]:
    """Describe a variant

     Give a room's version and options, to get its own bonus and order of hands.

    Args:
        variant (str):
        version (int | Unset):
        first_seat (DescribeVariantFirstSeat | Unset):
        order (DescribeVariantOrder | Unset):
        joker (DescribeVariantJoker | Unset):
        yahtzee_bonus (bool | Unset):
        straight_beats_full_house (bool | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | VariantInfo]
    """

    kwargs = _get_kwargs(
        variant=variant,
        version=version,
        first_seat=first_seat,
        order=order,
        joker=joker,
        yahtzee_bonus=yahtzee_bonus,
        straight_beats_full_house=straight_beats_full_house,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    variant: str,
    *,
    client: AuthenticatedClient | Client,
    version: int | Unset = UNSET,
    first_seat: DescribeVariantFirstSeat | Unset = UNSET,
    order: DescribeVariantOrder | Unset = UNSET,
    joker: DescribeVariantJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
) -> Problem | VariantInfo | None:
    """Describe a variant

     Give a room's version and options, to get its own bonus and order of hands.

    Args:
        variant (str):
        version (int | Unset):
        first_seat (DescribeVariantFirstSeat | Unset):
        order (DescribeVariantOrder | Unset):
        joker (DescribeVariantJoker | Unset):
        yahtzee_bonus (bool | Unset):
        straight_beats_full_house (bool | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | VariantInfo
    """

    return sync_detailed(
        variant=variant,
        client=client,
        version=version,
        first_seat=first_seat,
        order=order,
        joker=joker,
        yahtzee_bonus=yahtzee_bonus,
        straight_beats_full_house=straight_beats_full_house,
    ).parsed


async def asyncio_detailed(
    variant: str,
    *,
    client: AuthenticatedClient | Client,
    version: int | Unset = UNSET,
    first_seat: DescribeVariantFirstSeat | Unset = UNSET,
    order: DescribeVariantOrder | Unset = UNSET,
    joker: DescribeVariantJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
) -> Response[Problem | VariantInfo]:
    """Describe a variant

     Give a room's version and options, to get its own bonus and order of hands.

    Args:
        variant (str):
        version (int | Unset):
        first_seat (DescribeVariantFirstSeat | Unset):
        order (DescribeVariantOrder | Unset):
        joker (DescribeVariantJoker | Unset):
        yahtzee_bonus (bool | Unset):
        straight_beats_full_house (bool | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | VariantInfo]
    """

    kwargs = _get_kwargs(
        variant=variant,
        version=version,
        first_seat=first_seat,
        order=order,
        joker=joker,
        yahtzee_bonus=yahtzee_bonus,
        straight_beats_full_house=straight_beats_full_house,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    variant: str,
    *,
    client: AuthenticatedClient | Client,
    version: int | Unset = UNSET,
    first_seat: DescribeVariantFirstSeat | Unset = UNSET,
    order: DescribeVariantOrder | Unset = UNSET,
    joker: DescribeVariantJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
) -> Problem | VariantInfo | None:
    """Describe a variant

     Give a room's version and options, to get its own bonus and order of hands.

    Args:
        variant (str):
        version (int | Unset):
        first_seat (DescribeVariantFirstSeat | Unset):
        order (DescribeVariantOrder | Unset):
        joker (DescribeVariantJoker | Unset):
        yahtzee_bonus (bool | Unset):
        straight_beats_full_house (bool | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | VariantInfo
    """

    return (
        await asyncio_detailed(
            variant=variant,
            client=client,
            version=version,
            first_seat=first_seat,
            order=order,
            joker=joker,
            yahtzee_bonus=yahtzee_bonus,
            straight_beats_full_house=straight_beats_full_house,
        )
    ).parsed
