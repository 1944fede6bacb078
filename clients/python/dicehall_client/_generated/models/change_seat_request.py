from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset


@attrs.define(repr=False)
class ChangeSeatRequest(Model):
    """

    Attributes:
        expected_version (int | None | Unset):
        name (None | str | Unset):
        difficulty (None | str | Unset):
        kind (Literal['computer'] | None | Unset):
    """

    expected_version: int | None | Unset = UNSET
    name: None | str | Unset = UNSET
    difficulty: None | str | Unset = UNSET
    kind: Literal["computer"] | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        expected_version: int | None | Unset
        if isinstance(self.expected_version, Unset):
            expected_version = UNSET
        else:
            expected_version = self.expected_version
        fields["expected_version"] = expected_version
        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name
        fields["name"] = name
        difficulty: None | str | Unset
        if isinstance(self.difficulty, Unset):
            difficulty = UNSET
        else:
            difficulty = self.difficulty
        fields["difficulty"] = difficulty
        kind: Literal["computer"] | None | Unset
        if isinstance(self.kind, Unset):
            kind = UNSET
        else:
            kind = self.kind
        fields["kind"] = kind
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        def _parse_expected_version(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        expected_version = _parse_expected_version(
            src_dict.get("expected_version", UNSET)
        )

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(src_dict.get("name", UNSET))

        def _parse_difficulty(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        difficulty = _parse_difficulty(src_dict.get("difficulty", UNSET))

        def _parse_kind(data: object) -> Literal["computer"] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            kind_type_0 = cast(Literal["computer"], data)
            if kind_type_0 != "computer":
                raise ValueError(
                    f"kind_type_0 must match const 'computer', got '{kind_type_0}'"
                )
            return kind_type_0
            return cast(Literal["computer"] | None | Unset, data)

        kind = _parse_kind(src_dict.get("kind", UNSET))

        return cls(
            expected_version=expected_version,
            name=name,
            difficulty=difficulty,
            kind=kind,
        )
