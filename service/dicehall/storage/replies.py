"""Reading what Redis answers."""

from typing import Any


def as_dict(reply: list[Any]) -> dict[bytes, Any]:
    """For a reply in which names and values take turns."""
    return dict(zip(reply[::2], reply[1::2], strict=True))
