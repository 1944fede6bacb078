from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.token_info_kind import TokenInfoKind, check_token_info_kind
from ..types import UNSET


@attrs.define(repr=False)
class TokenInfo(Model):
    """A token, without its secret. One of `kind` app came from signing in by external id.

    Attributes:
        token_id (str):
        label (None | str):
        created_at (datetime.datetime | None):
        kind (TokenInfoKind):
        current (bool):
        last_used_at (datetime.datetime):
    """

    token_id: str
    label: None | str
    created_at: datetime.datetime | None
    kind: TokenInfoKind
    current: bool
    last_used_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["token_id"] = self.token_id
        label: None | str
        label = self.label
        fields["label"] = label
        created_at: None | str
        if isinstance(self.created_at, datetime.datetime):
            created_at = self.created_at.isoformat()
        else:
            created_at = self.created_at
        fields["created_at"] = created_at
        kind: str = self.kind
        fields["kind"] = kind
        fields["current"] = self.current
        last_used_at = self.last_used_at.isoformat()
        fields["last_used_at"] = last_used_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        token_id = src_dict["token_id"]

        def _parse_label(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        label = _parse_label(src_dict["label"])

        def _parse_created_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                created_at_type_0 = datetime.datetime.fromisoformat(data)

                return created_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        created_at = _parse_created_at(src_dict["created_at"])

        kind = check_token_info_kind(src_dict["kind"])

        current = src_dict["current"]
        last_used_at = datetime.datetime.fromisoformat(src_dict["last_used_at"])

        return cls(
            token_id=token_id,
            label=label,
            created_at=created_at,
            kind=kind,
            current=current,
            last_used_at=last_used_at,
        )
