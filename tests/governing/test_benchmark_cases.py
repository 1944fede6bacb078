"""That the `routes` benchmark leaves out no operation. `test_who_pays.py` sends each `Scene`."""

import pytest

from dicehall.app.features import operations
from load.bench.routes import cases


def test_every_operation_is_timed_in_both_halls_and_no_case_names_another():
    served = {each.name for each in operations()}
    assert {each.operation for each in cases.all_cases() if not each.is_at_limit} == served
    assert {each.operation for each in cases.all_cases()} | set(cases._IN_A_FULL_HALL) == served


def test_a_list_that_nothing_fills_is_named(monkeypatch):
    monkeypatch.delitem(cases._IN_A_FULL_HALL, "list_blocks")
    with pytest.raises(LookupError, match="list_blocks"):
        cases.all_cases()
