from typing import Literal, cast

SolverStatus = Literal["ready", "solving"]


def check_solver_status(value: str) -> SolverStatus:
    return cast(SolverStatus, value)
