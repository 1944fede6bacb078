from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Credentials")


@_attrs_define(repr=False)
class Credentials(Model):
    """A player. The `id` is public. The `token` is shown only now, so keep it.

    Attributes:
        id (str):
        token (str):
    """

    id: str
    token: str

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        token = self.token

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "token": token,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        token = d.pop("token")

        credentials = cls(
            id=id,
            token=token,
        )

        return credentials
