from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.advice import Advice
from ...models.advice_request import AdviceRequest
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    variant: str,
    *,
    body: AdviceRequest,
    version: int | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(x_api_key, Unset):
        headers["X-API-Key"] = x_api_key

    params: dict[str, Any] = {}

    params["version"] = version

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/variants/{variant}/advice".format(
            variant=quote(str(variant), safe=""),
        ),
        "params": params,
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Advice | Problem | None:
    if response.status_code == 200:
        response_200 = Advice.from_dict(response.json())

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
) -> Response[Advice | Problem]:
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
    body: AdviceRequest,
    version: int | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[Advice | Problem]:
    """Get advice on any position

     Every move with its exact value, the best first. Holds that keep the same faces are given once.

    Args:
        variant (str):
        version (int | Unset):
        x_api_key (str | Unset):
        body (AdviceRequest): A position. `boxes` and `extra_bonus` are for sheets, and the next
            three for Poker Dice.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Advice | Problem]
    """

    kwargs = _get_kwargs(
        variant=variant,
        body=body,
        version=version,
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
    body: AdviceRequest,
    version: int | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Advice | Problem | None:
    """Get advice on any position

     Every move with its exact value, the best first. Holds that keep the same faces are given once.

    Args:
        variant (str):
        version (int | Unset):
        x_api_key (str | Unset):
        body (AdviceRequest): A position. `boxes` and `extra_bonus` are for sheets, and the next
            three for Poker Dice.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Advice | Problem
    """

    return sync_detailed(
        variant=variant,
        client=client,
        body=body,
        version=version,
        x_api_key=x_api_key,
    ).parsed


async def asyncio_detailed(
    variant: str,
    *,
    client: AuthenticatedClient,
    body: AdviceRequest,
    version: int | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Response[Advice | Problem]:
    """Get advice on any position

     Every move with its exact value, the best first. Holds that keep the same faces are given once.

    Args:
        variant (str):
        version (int | Unset):
        x_api_key (str | Unset):
        body (AdviceRequest): A position. `boxes` and `extra_bonus` are for sheets, and the next
            three for Poker Dice.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Advice | Problem]
    """

    kwargs = _get_kwargs(
        variant=variant,
        body=body,
        version=version,
        x_api_key=x_api_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    variant: str,
    *,
    client: AuthenticatedClient,
    body: AdviceRequest,
    version: int | Unset = UNSET,
    x_api_key: str | Unset = UNSET,
) -> Advice | Problem | None:
    """Get advice on any position

     Every move with its exact value, the best first. Holds that keep the same faces are given once.

    Args:
        variant (str):
        version (int | Unset):
        x_api_key (str | Unset):
        body (AdviceRequest): A position. `boxes` and `extra_bonus` are for sheets, and the next
            three for Poker Dice.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Advice | Problem
    """

    return (
        await asyncio_detailed(
            variant=variant,
            client=client,
            body=body,
            version=version,
            x_api_key=x_api_key,
        )
    ).parsed
