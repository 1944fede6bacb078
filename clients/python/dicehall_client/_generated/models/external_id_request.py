from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="ExternalIdRequest")


@_attrs_define(repr=False)
class ExternalIdRequest(Model):
    """
    Attributes:
        external_id (str): The app's own id for this user.
    """

    external_id: str

    def to_dict(self) -> dict[str, Any]:
        external_id = self.external_id

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "external_id": external_id,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        external_id = d.pop("external_id")

        external_id_request = cls(
            external_id=external_id,
        )

        return external_id_request
