from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.get_odds_first_seat import GetOddsFirstSeat
from ...models.get_odds_joker import GetOddsJoker
from ...models.get_odds_order import GetOddsOrder
from ...models.odds_list import OddsList
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    variant: str,
    *,
    version: int | Unset = UNSET,
    first_seat: GetOddsFirstSeat | Unset = UNSET,
    order: GetOddsOrder | Unset = UNSET,
    joker: GetOddsJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
    faces: str | Unset = UNSET,
    rolls: int | Unset = 1,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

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

    params["faces"] = faces

    params["rolls"] = rolls

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/variants/{variant}/odds".format(
            variant=quote(str(variant), safe=""),
        ),
        "params": params,
    }

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> OddsList | Problem | None:
    if response.status_code == 200:
        response_200 = OddsList.from_dict(response.json())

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
) -> Response[OddsList | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    variant: str,
    *,
    client: AuthenticatedClient,
    version: int | Unset = UNSET,
    first_seat: GetOddsFirstSeat | Unset = UNSET,
    order: GetOddsOrder | Unset = UNSET,
    joker: GetOddsJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
    faces: str | Unset = UNSET,
    rolls: int | Unset = 1,
    x_api_key: str | Unset = UNSET,
) -> Response[OddsList | Problem]:
    """Get the chance of each hand or box

     `faces` are kept and the rest thrown. With more than one roll, the later holds chase the item in
    question.

    Args:
        variant (str):
        version (int | Unset):
        first_seat (GetOddsFirstSeat | Unset):
        order (GetOddsOrder | Unset):
        joker (GetOddsJoker | Unset):
        yahtzee_bonus (bool | Unset):
        straight_beats_full_house (bool | Unset):
        faces (str | Unset):
        rolls (int | Unset):  Default: 1.
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[OddsList | Problem]
    """

    kwargs = _get_kwargs(
        variant=variant,
        version=version,
        first_seat=first_seat,
        order=order,
        joker=joker,
        yahtzee_bonus=yahtzee_bonus,
        straight_beats_full_house=straight_beats_full_house,
        faces=faces,
        rolls=rolls,
        x_api_key=x_api_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    variant: str,
    *,
    client: AuthenticatedClient,
    version: int | Unset = UNSET,
    first_seat: GetOddsFirstSeat | Unset = UNSET,
    order: GetOddsOrder | Unset = UNSET,
    joker: GetOddsJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
    faces: str | Unset = UNSET,
    rolls: int | Unset = 1,
    x_api_key: str | Unset = UNSET,
) -> OddsList | Problem | None:
    """Get the chance of each hand or box

     `faces` are kept and the rest thrown. With more than one roll, the later holds chase the item in
    question.

    Args:
        variant (str):
        version (int | Unset):
        first_seat (GetOddsFirstSeat | Unset):
        order (GetOddsOrder | Unset):
        joker (GetOddsJoker | Unset):
        yahtzee_bonus (bool | Unset):
        straight_beats_full_house (bool | Unset):
        faces (str | Unset):
        rolls (int | Unset):  Default: 1.
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        OddsList | Problem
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
        faces=faces,
        rolls=rolls,
        x_api_key=x_api_key,
    ).parsed


async def asyncio_detailed(
    variant: str,
    *,
    client: AuthenticatedClient,
    version: int | Unset = UNSET,
    first_seat: GetOddsFirstSeat | Unset = UNSET,
    order: GetOddsOrder | Unset = UNSET,
    joker: GetOddsJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
    faces: str | Unset = UNSET,
    rolls: int | Unset = 1,
    x_api_key: str | Unset = UNSET,
) -> Response[OddsList | Problem]:
    """Get the chance of each hand or box

     `faces` are kept and the rest thrown. With more than one roll, the later holds chase the item in
    question.

    Args:
        variant (str):
        version (int | Unset):
        first_seat (GetOddsFirstSeat | Unset):
        order (GetOddsOrder | Unset):
        joker (GetOddsJoker | Unset):
        yahtzee_bonus (bool | Unset):
        straight_beats_full_house (bool | Unset):
        faces (str | Unset):
        rolls (int | Unset):  Default: 1.
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[OddsList | Problem]
    """

    kwargs = _get_kwargs(
        variant=variant,
        version=version,
        first_seat=first_seat,
        order=order,
        joker=joker,
        yahtzee_bonus=yahtzee_bonus,
        straight_beats_full_house=straight_beats_full_house,
        faces=faces,
        rolls=rolls,
        x_api_key=x_api_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    variant: str,
    *,
    client: AuthenticatedClient,
    version: int | Unset = UNSET,
    first_seat: GetOddsFirstSeat | Unset = UNSET,
    order: GetOddsOrder | Unset = UNSET,
    joker: GetOddsJoker | Unset = UNSET,
    yahtzee_bonus: bool | Unset = UNSET,
    straight_beats_full_house: bool | Unset = UNSET,
    faces: str | Unset = UNSET,
    rolls: int | Unset = 1,
    x_api_key: str | Unset = UNSET,
) -> OddsList | Problem | None:
    """Get the chance of each hand or box

     `faces` are kept and the rest thrown. With more than one roll, the later holds chase the item in
    question.

    Args:
        variant (str):
        version (int | Unset):
        first_seat (GetOddsFirstSeat | Unset):
        order (GetOddsOrder | Unset):
        joker (GetOddsJoker | Unset):
        yahtzee_bonus (bool | Unset):
        straight_beats_full_house (bool | Unset):
        faces (str | Unset):
        rolls (int | Unset):  Default: 1.
        x_api_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        OddsList | Problem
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
            faces=faces,
            rolls=rolls,
            x_api_key=x_api_key,
        )
    ).parsed
