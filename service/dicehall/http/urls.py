"""Where the links in an answer lead."""

import ipaddress
import re
from functools import cache
from typing import NamedTuple
from urllib.parse import quote

import ifaddr

from dicehall.common.settings import Settings

_HOST = re.compile(r"([\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(:[0-9]{1,5})?", re.ASCII)
_THIS_MACHINE = re.compile(r"localhost|127\.[0-9.]+|0\.0\.0\.0|\[::1?\]", re.IGNORECASE)


class Urls(NamedTuple):
    own: str
    """The service, as this caller reaches it."""
    shared: str
    """The service, as someone whom they invite would."""

    def invite_link(self, frontend_url: str, kind: str, id: str, invite: str) -> str:
        frontend = frontend_url or f"{self.shared}/play"
        return f"{frontend}#api={quote(self.shared, safe=':/')}&{kind}={id}&invite={invite}"


def urls_for(settings: Settings, scheme: str, host_header: str) -> Urls:
    """A service that listens on every address has no URL but the one it was called by."""
    if settings.public_url:
        return Urls(settings.public_url, settings.public_url)
    match = _HOST.fullmatch(host_header)
    name, port = ("localhost", f":{settings.port}")
    if match:
        name, port = match[1], match[2] or ""
    for_others = network_address() if _THIS_MACHINE.fullmatch(name) else name
    return Urls(f"{scheme}://{name}{port}", f"{scheme}://{for_others}{port}")


@cache
def network_address() -> str:
    """This machine's first IPv4 address that a neighbour could reach."""
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    addresses = (ipaddress.ip_address(each) for each in found if isinstance(each, str))
    usable = (each for each in addresses if not each.is_loopback and not each.is_link_local)
    return str(next(usable, "localhost"))
