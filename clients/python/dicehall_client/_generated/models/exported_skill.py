from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="ExportedSkill")


@_attrs_define(repr=False)
class ExportedSkill(Model):
    """What a rating is worked out from: the estimate `mu`, and the doubt `sigma`.

    Attributes:
        variant (str):
        mu (float):
        sigma (float):
    """

    variant: str
    mu: float
    sigma: float

    def to_dict(self) -> dict[str, Any]:
        variant = self.variant

        mu = self.mu

        sigma = self.sigma

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "variant": variant,
                "mu": mu,
                "sigma": sigma,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        variant = d.pop("variant")

        mu = d.pop("mu")

        sigma = d.pop("sigma")

        exported_skill = cls(
            variant=variant,
            mu=mu,
            sigma=sigma,
        )

        return exported_skill
