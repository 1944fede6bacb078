from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.token_info_kind import TokenInfoKind, check_token_info_kind

T = TypeVar("T", bound="TokenInfo")


@_attrs_define(repr=False)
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
        token_id = self.token_id

        label: None | str
        label = self.label

        created_at: None | str
        if isinstance(self.created_at, datetime.datetime):
            created_at = self.created_at.isoformat()
        else:
            created_at = self.created_at

        kind: str = self.kind

        current = self.current

        last_used_at = self.last_used_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "token_id": token_id,
                "label": label,
                "created_at": created_at,
                "kind": kind,
                "current": current,
                "last_used_at": last_used_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        token_id = d.pop("token_id")

        def _parse_label(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        label = _parse_label(d.pop("label"))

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

        created_at = _parse_created_at(d.pop("created_at"))

        kind = check_token_info_kind(d.pop("kind"))

        current = d.pop("current")

        last_used_at = datetime.datetime.fromisoformat(d.pop("last_used_at"))

        token_info = cls(
            token_id=token_id,
            label=label,
            created_at=created_at,
            kind=kind,
            current=current,
            last_used_at=last_used_at,
        )

        return token_info
