"""The routers' examples, as JSON for the document."""

import json
from typing import Any, get_args, get_origin

import msgspec

from dicehall.app.features import ROUTERS
from dicehall.http.shapes import Body, Page


class Examples:
    def __init__(self) -> None:
        makers = (router.opt["examples"] for router in ROUTERS if "examples" in router.opt)
        self._by_type = {_type_of(each): each for make in makers for each in make()}

    def of(self, shape: Any) -> Any:
        kinds = [shape] if get_origin(shape) is Page else get_args(shape) or [shape]
        example = next((self._by_type[kind] for kind in kinds if kind in self._by_type), None)
        if example is None:
            raise LookupError(f"No router has an example of {shape}.")
        if isinstance(example, Body):
            example = {
                field.name: getattr(example, field.name)
                for field in msgspec.structs.fields(example)
                if getattr(example, field.name) != field.default
            }
        # The last digits of a sum depend on the processor, and the document must not.
        return json.loads(msgspec.json.encode(example), parse_float=_rounded)


def _type_of(example: object) -> object:
    page: Any = Page
    return page[type(example.items[0])] if isinstance(example, Page) else type(example)


def _rounded(number: str) -> float:
    return round(float(number), 3)
