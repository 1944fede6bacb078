from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.seek import Seek


@attrs.define(repr=False)
class SeekMessage(Model):
    """The player's seek has changed. It is null if it has ended.

    Attributes:
        type (Literal['seek']):
        seek (None | Seek):
    """

    type: Literal["seek"]
    seek: None | Seek

    def to_dict(self) -> dict[str, Any]:
        from ..models.seek import Seek

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        seek: dict[str, Any] | None
        if isinstance(self.seek, Seek):
            seek = self.seek.to_dict()
        else:
            seek = self.seek
        fields["seek"] = seek
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.seek import Seek

        type_ = cast(Literal["seek"], src_dict["type"])
        if type_ != "seek":
            raise ValueError(f"type must match const 'seek', got '{type_}'")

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

        seek = _parse_seek(src_dict["seek"])

        return cls(
            type=type_,
            seek=seek,
        )
