"""One statement on one connection, with little of the driver's work done twice."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

import psycopg
from psycopg.adapt import PyFormat
from psycopg.rows import DictRow, TupleRow, tuple_row
from psycopg.types.array import BaseListDumper, ListBinaryDumper, ListDumper

Row = DictRow
Parameters = Sequence[Any]

CONNECTION_OPTIONS: dict[str, Any] = {
    "client_encoding": "utf8",
    "connect_timeout": 5,
    # A server that vanishes in a failover says nothing, and the kernel alone would wait for hours.
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 20_000,
}
_KEPT_STATEMENTS = 100
_KEPT_BYTES = 32 * 1024


class Result(NamedTuple):
    rows: list[Row]
    touched: int


@dataclass(slots=True)
class _Statement:
    # It keeps its converters while it repeats one query, and they are costly to look up anew.
    cursor: psycopg.AsyncRawCursor[TupleRow]
    query: bytes
    columns: Sequence[str] = ()


class _Arrays(ListDumper):
    """Sealed values and ids go in binary. Strings stay text, so that PostgreSQL chooses their type."""

    def upgrade(self, obj: list[Any], format: PyFormat) -> BaseListDumper:
        if obj and type(obj[0]) in (bytes, UUID):
            return ListBinaryDumper(list, self.connection).upgrade(obj, format)
        return super().upgrade(obj, format)


class Connection(psycopg.AsyncConnection[Row]):
    @cached_property
    def _statements(self) -> dict[str, _Statement]:
        self.adapters.register_dumper(list, _Arrays)
        return {}

    async def run(self, sql: str, parameters: Parameters) -> Result:
        statement = self._statements.pop(sql, None) or _Statement(
            psycopg.AsyncRawCursor(self, row_factory=tuple_row), _numbered(sql)
        )
        cursor = statement.cursor
        await cursor.execute(statement.query, parameters, binary=True)
        raw = cursor.pgresult
        assert raw is not None
        rows = []
        if raw.ntuples:
            if len(statement.columns) != raw.nfields:
                statement.columns = [column.name for column in cursor.description or ()]
            rows = [dict(zip(statement.columns, row, strict=True)) for row in await cursor.fetchall()]
        result = Result(rows, cursor.rowcount)
        # A kept cursor would hold on to its rows, and does hold on to its parameters.
        raw.clear()
        if _is_small(parameters):
            self._statements[sql] = statement
            if len(self._statements) > _KEPT_STATEMENTS:
                del self._statements[next(iter(self._statements))]
        return result


def _numbered(sql: str) -> bytes:
    """`%s` as `$1`. The driver would parse a statement with many parameters again each time."""
    numbers = itertools.count(1)
    return re.sub("%[s%]", lambda mark: "%" if mark[0] == "%%" else f"${next(numbers)}", sql).encode()


def _is_small(values: Parameters) -> bool:
    for value in values:
        if (type(value) is bytes and len(value) > _KEPT_BYTES) or (
            type(value) is list and (len(value) > 16 or not _is_small(value))
        ):
            return False
    return True
