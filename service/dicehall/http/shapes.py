"""What the bodies and query strings of several resources are made of.

Bounds that the engine checks are only described, so that the engine's message is the answer.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct

from dicehall_engine.dice import DICE_COUNTS, FACES
from dicehall_engine.names import MAX_NAME_LENGTH

MAX_PAGE = 1000


def described(description: str, **schema: Any) -> Meta:
    return Meta(description=description, extra_json_schema=schema)


def within(allowed: range) -> dict[str, int]:
    return {"minimum": allowed[0], "maximum": allowed[-1]}


Name = Annotated[
    str,
    described(
        "In any script, without control characters. Outer spaces are dropped.",
        maxLength=MAX_NAME_LENGTH,
        pattern=r"^[^\u0000-\u001f\u007f-\u009f]*$",
    ),
]


Throw = Annotated[
    list[Annotated[int, described("A face.", **within(FACES))]],
    described("A face for each die.", minItems=DICE_COUNTS[0], maxItems=DICE_COUNTS[-1]),
]


Limit = Annotated[int, Meta(ge=1, le=MAX_PAGE, description="The most items to give.")]


After = Annotated[str, Meta(description="The `next` of the page before.")]


_Item = TypeVar("_Item")


class Page(Struct, Generic[_Item]):
    items: list[_Item]
    next: str | None


def page_of(items: Sequence[_Item], skipped: int, limit: int) -> Page[_Item]:
    """From the items after those skipped."""
    return Page(list(items[:limit]), str(skipped + limit) if len(items) > limit else None)


class Body(Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class CommandRequest(Body, kw_only=True):
    """A command with nothing more to say."""

    expected_version: (
        Annotated[int, Meta(ge=0, description="Refuse unless the room is at this version.")] | None
    ) = None


class PageQuery(Struct, kw_only=True):
    after: After | None = None
    limit: Limit = 500
