"""Paging through a table whose rows are numbered as they are added."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, select, tuple_, update

from .schema import big

_UPDATED_AT_ONCE = 500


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


def update_some(
    connection: Connection, table: Table, which: ColumnElement[bool], values: Mapping[str, object]
) -> bool:
    """A batch of the rows, which must then no longer match. False once none is left."""
    some = select(table.c.number).where(which).limit(_UPDATED_AT_ONCE).correlate(None)
    updating = update(table).where(table.c.number.in_(some)).values(**values)
    return bool(connection.execute(updating).rowcount)
