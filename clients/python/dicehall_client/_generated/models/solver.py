from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.solver_status import SolverStatus, check_solver_status
from ..types import UNSET


@attrs.define(repr=False)
class Solver(Model):
    """Whether the variant has been solved. Until then computers wait, and there is no advice. `expected` is the mean score
    of `hard`. It is null while `solving`, and in Poker Dice.

    Attributes:
        status (SolverStatus):
        exact (bool):
        expected (float | None):
    """

    status: SolverStatus
    exact: bool
    expected: float | None

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        status: str = self.status
        fields["status"] = status
        fields["exact"] = self.exact
        expected: float | None
        expected = self.expected
        fields["expected"] = expected
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        status = check_solver_status(src_dict["status"])

        exact = src_dict["exact"]

        def _parse_expected(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        expected = _parse_expected(src_dict["expected"])

        return cls(
            status=status,
            exact=exact,
            expected=expected,
        )
