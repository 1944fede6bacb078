"""Reading the messages of streams, and passing over the types that a later service may add."""

from typing import Any, cast, get_args

from . import models
from ._generated.types import UNSET
from ._other_notice import OtherNotice


def _by_type(union: Any) -> dict[str, Any]:
    # The generated annotations are text, such as `Literal['rolled']`.
    return {
        each.__annotations__["type"][len("Literal['") : -len("']")]: each
        for each in get_args(union)
    }


_IN_ROOMS, _IN_INBOXES = _by_type(models.Message), _by_type(models.InboxMessage)
_NOTICES = _by_type(models.KnownNotice)


def room_message(data: dict[str, Any], room: models.Room | None = None) -> models.Message | None:
    """`room` is the model of the room that the message carries, if that has been built already."""
    model = _IN_ROOMS.get(data.get("type", ""))
    if room is None:
        return model.from_dict(data) if model else None
    if model is None or model is models.SnapshotMessage:
        # A type that is not known is passed over, but not the room that it carries.
        return models.SnapshotMessage("snapshot", room.version, room, data.get("gap", UNSET))
    message: Any = model.from_dict({name: data[name] for name in data.keys() - {"room"}})
    message.room = room
    return cast(models.Message, message)


def inbox_message(data: dict[str, Any]) -> models.InboxMessage | None:
    model = _IN_INBOXES.get(data.get("type", ""))
    if model is models.NoticeMessage:
        notice: Any = notice_from(data["notice"])
        return models.NoticeMessage("notice", notice, data["unread_notices"])
    return model.from_dict(data) if model else None


def notice_from(data: dict[str, Any]) -> models.Notice:
    return cast(models.Notice, _NOTICES.get(data["type"], OtherNotice).from_dict(data))
