from __future__ import annotations

from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.seek import Seek


T = TypeVar("T", bound="SeekMessage")


@_attrs_define(repr=False)
class SeekMessage(Model):
    """The player's seek has changed. It is null if it has ended.

    Attributes:
        type (Literal['seek']):
        seek (None | Seek):
    """

    type: Literal["seek"]
    seek: None | Seek

    def to_dict(self) -> dict[str, Any]:
        from ..models.seek import Seek  # noqa: PLC0415

        type = self.type

        seek: dict[str, Any] | None
        if isinstance(self.seek, Seek):
            seek = self.seek.to_dict()
        else:
            seek = self.seek

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "seek": seek,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.seek import Seek  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["seek"], d.pop("type"))
        if type != "seek":
            raise ValueError(f"type must match const 'seek', got '{type}'")

        def _parse_seek(data: object) -> None | Seek:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                seek_type_0 = Seek.from_dict(data)

                return seek_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Seek, data)

        seek = _parse_seek(d.pop("seek"))

        seek_message = cls(
            type=type,
            seek=seek,
        )

        return seek_message
