"""Reading events, and passing over the types that a later service may add."""

from typing import Any, get_args

from .models import Message

_MODELS: dict[str, Any] = {
    # The generated annotations are text, such as `Literal['rolled']`.
    model.__annotations__["type"][len("Literal['") : -len("']")]: model
    for model in get_args(Message)
}


def is_known(data: dict[str, Any]) -> bool:
    return data.get("type") in _MODELS


def parse_message(data: dict[str, Any]) -> Message:
    message: Message = _MODELS[data["type"]].from_dict(data)
    return message
