"""What the generated models have in common."""

from collections.abc import Mapping
from typing import Any, Self, TypeVar

import attrs

_Value = TypeVar("_Value")

_LONGEST_REPR = 160


class Model:
    __slots__ = ()

    def __repr__(self) -> str:
        """As many fields as fit on a line or two. `to_dict` has them all."""
        shown: list[str] = []
        for field in attrs.fields(type(self)):  # type: ignore[arg-type]
            value = getattr(self, field.name)
            if value is not field.default:
                shown.append(f"{field.name}={value!r}")
                if sum(map(len, shown)) > _LONGEST_REPR:
                    shown[-1] = "..."
                    break
        return f"{type(self).__name__}({', '.join(shown)})"


class Pairs(dict[str, _Value]):
    """A plain dictionary, with the methods that every model has."""

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        return cls(src_dict)

    def to_dict(self) -> dict[str, Any]:
        return dict(self)
