from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="ComputerSeat")


@_attrs_define
class ComputerSeat:
    """A seat that the server plays.

    Attributes:
        kind (Literal['computer']):
        difficulty (str | Unset): Default: "medium".
        name (str | Unset): In any script, without control characters.
    """

    kind: Literal["computer"]
    difficulty: str | Unset = UNSET
    name: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind = self.kind

        difficulty = self.difficulty

        name = self.name

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "kind": kind,
            }
        )
        if difficulty is not UNSET:
            field_dict["difficulty"] = difficulty
        if name is not UNSET:
            field_dict["name"] = name

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = cast(Literal["computer"], d.pop("kind"))
        if kind != "computer":
            raise ValueError(f"kind must match const 'computer', got '{kind}'")

        difficulty = d.pop("difficulty", UNSET)

        name = d.pop("name", UNSET)

        computer_seat = cls(
            kind=kind,
            difficulty=difficulty,
            name=name,
        )

        return computer_seat
