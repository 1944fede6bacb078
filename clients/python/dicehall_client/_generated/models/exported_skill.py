from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["variant"] = self.variant
        fields["mu"] = self.mu
        fields["sigma"] = self.sigma
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        variant = src_dict["variant"]
        mu = src_dict["mu"]
        sigma = src_dict["sigma"]
        return cls(
            variant=variant,
            mu=mu,
            sigma=sigma,
        )
