"""The httpx clients that the two kinds of pool send through."""

import urllib.request
from typing import Any

import httpx

_AIOHTTP_OPTIONS = {"base_url", "headers", "timeout", "limits", "verify", "event_hooks"}


def with_defaults(options: dict[str, Any]) -> dict[str, Any]:
    """The options for all of one pool's clients."""
    # Every followed room holds a connection, so a cap would leave none for the next.
    defaults = {"timeout": 10, "limits": httpx.Limits(max_keepalive_connections=20)}
    if not options.keys() & {"verify", "cert", "trust_env"}:
        # Loading the authorities costs as much as 20 moves, so requests and streams share them.
        defaults["verify"] = httpx.create_ssl_context()
    return defaults | options


def blocking_http(options: dict[str, Any]) -> httpx.Client:
    return httpx.Client(**options)


def async_http(options: dict[str, Any]) -> httpx.AsyncClient:
    if options.keys() - _AIOHTTP_OPTIONS or urllib.request.getproxies():
        # aiohttp has no SOCKS and no HTTP/2.
        return httpx.AsyncClient(**options)
    # Importing it is slow, and the blocking client has no use for it.
    from ._aiohttp import Transport

    transport = Transport(verify=options["verify"], limits=options["limits"])
    return httpx.AsyncClient(**options, transport=transport)
