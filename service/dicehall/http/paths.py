"""Path parameters: how they are described and read, and those that several features have."""

import re
from typing import Annotated, Any

from litestar import Request
from litestar.params import PathParameter

from dicehall.common import ids

from . import sample
from .routes import type_of

_NUMBER = re.compile("[0-9]{1,9}")
_NO_SUCH_NUMBER = -1


def in_path(description: str, example: object, pattern: str | None = None, **schema: int) -> Any:
    """`schema` is for the document alone."""
    extra = {"example": example, **schema}
    return PathParameter(description=description, pattern=pattern, schema_extra=extra)


async def tidy_path(request: Request[Any, Any, Any]) -> None:
    """Litestar's `before_request` hook. What is no number is answered as one that is too large."""
    # A new dictionary, since the router remembers the one that it found for this path.
    found: dict[str, Any] = dict(request.scope["path_params"])
    request.scope["path_params"] = found
    for name, text in found.items():
        if name in ids.FIELDS:
            found[name] = ids.as_made(text)
        elif type_of(request.route_handler, name) is int:
            found[name] = int(text) if _NUMBER.fullmatch(text) else _NO_SUCH_NUMBER


ROOM = "/v1/rooms/{room_id:str}"
RoomId = Annotated[str, in_path("The room's id.", sample.ROOM_ID, f"^{ids.PATTERN}$")]
PlayerId = Annotated[str, in_path("The player's id.", sample.HOST)]
