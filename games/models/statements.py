"""Statements for the path of a move, which are put together once.

The ORM builds its SQL anew for each query, which would be half of a move's time. Everything else uses the ORM.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

Row = TypeVar("Row", bound=Model)
Converters = list[tuple[int, Callable[..., Any], Any]]


class Select(Generic[Row]):
    """The rows whose field `by` has a value, each with the row that its foreign key `related` names."""

    def __init__(self, model: type[Row], by: str, *, related: str = "", locked: bool = False) -> None:
        self._model, self._by, self._locked = model, _field(model, by), locked
        self._link = _field(model, related) if related else None

    def __call__(self, value: object) -> list[Row]:
        connection, width = connections[DEFAULT_DB_ALIAS], len(self._model._meta.concrete_fields)
        with connection.cursor() as cursor:
            cursor.execute(self._sql, [self._by.get_db_prep_value(value, connection)])
            fetched = cursor.fetchall()
        rows = []
        for values in map(list, fetched):
            for index, convert, column in self._converters:
                values[index] = convert(values[index], column, connection)
            rows.append(row := self._model.from_db(DEFAULT_DB_ALIAS, (), values[:width]))
            if self._link is not None and getattr(row, self._link.attname) is not None:
                self._link.set_cached_value(row, self._link.related_model.from_db(DEFAULT_DB_ALIAS, (), values[width:]))
        return rows

    @cached_property
    def _columns(self) -> list[Any]:
        models = [self._model, *([self._link.related_model] if self._link else [])]
        return [field.get_col(model._meta.db_table) for model in models for field in model._meta.concrete_fields]

    @cached_property
    def _converters(self) -> Converters:
        connection = connections[DEFAULT_DB_ALIAS]
        return [
            (index, convert, column)
            for index, column in enumerate(self._columns)
            for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        ]

    @cached_property
    def _sql(self) -> str:
        table = self._model._meta.db_table
        sql = f"SELECT {', '.join(_qualified(column.target) for column in self._columns)} FROM {table}"
        if link := self._link:
            other = link.related_model._meta.db_table
            sql += f" LEFT JOIN {other} ON {_qualified(link.target_field)} = {_qualified(link)}"
        sql += f" WHERE {_qualified(self._by)} = %s"
        # SQLite has locked the whole database at the transaction's start.
        locks = self._locked and connections[DEFAULT_DB_ALIAS].features.has_select_for_update
        return f"{sql} FOR NO KEY UPDATE OF {table}" if locks else sql


def insert(row: Model) -> None:
    """Like `save()`, for a new row."""
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insertion(row._meta.label)
    with connection.cursor() as cursor:
        if row._meta.auto_field is None:
            cursor.execute(sql, _values(row, fields))
        elif connection.features.can_return_columns_from_insert:
            row.pk = cursor.execute(f"{sql} RETURNING id", _values(row, fields)).fetchall()[0][0]
        else:
            row.pk = cursor.execute(sql, _values(row, fields)).lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model, names: tuple[str, ...]) -> None:
    """Like `save(update_fields=names)`."""
    sql, fields = _update(row._meta.label, names)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, _values(row, fields))


@cache
def _insertion(label: str) -> tuple[str, list[Any]]:
    meta = apps.get_model(label)._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {meta.db_table} ({columns}) VALUES ({marks})", fields


@cache
def _update(label: str, names: tuple[str, ...]) -> tuple[str, list[Any]]:
    meta = apps.get_model(label)._meta
    fields = [meta.get_field(name) for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f"UPDATE {meta.db_table} SET {changes} WHERE {_qualified(meta.pk)} = %s", [*fields, meta.pk]


def _values(row: Model, fields: Sequence[Any]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]


def _field(model: type[Model], name: str) -> Any:
    return model._meta.get_field(name)


def _qualified(field: Any) -> str:
    return f'{field.model._meta.db_table}."{field.column}"'
