"""Paging through a table whose rows are numbered as they are added."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, tuple_

from .schema import big


def latest_first(
    connection: Connection, query: Select[*tuple[Any, ...]], before: int | None, limit: int
) -> tuple[Sequence[Row[*tuple[Any, ...]]], int | None]:
    """A page by the query's column `number`, and its last number if more follow."""
    number = query.selected_columns.number
    query = query.where(number < big(before)) if before else query
    rows = connection.execute(query.order_by(number.desc()).limit(limit + 1)).all()
    return rows[:limit], rows[limit - 1].number if rows[limit:] else None


def earliest_first(
    connection: Connection, query: Select[*tuple[Any, ...]], after: tuple[int, ...], limit: int
) -> Sequence[Row[*tuple[Any, ...]]]:
    """A page by the query's first two columns, which are a time and a number."""
    order = list(query.selected_columns)[:2]
    query = query.where(tuple_(*order) > tuple_(*map(big, after)))
    return connection.execute(query.order_by(*order).limit(limit)).all()
