from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class ReactionRequest(Model):
    """

    Attributes:
        reaction (str): An `id` from the list of reactions.
    """

    reaction: str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["reaction"] = self.reaction
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        reaction = src_dict["reaction"]
        return cls(
            reaction=reaction,
        )
