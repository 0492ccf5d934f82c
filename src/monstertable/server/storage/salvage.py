"""Copies all that can still be read of a damaged database into a sound one.

SQLite stops a query at the first bad page, and will not write near one. A row that was on such a page is kept
as a stub, with what its indexes remember and blanks for the rest, so that its reader can report it.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

Row = dict[str, object]
_WIDEST_GAP = 100_000  # row ids that are tried beyond a bad page before the table is taken to end there
_BLANKS: Row = {"TEXT": "", "BLOB": b""}


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def salvage(source: sqlite3.Connection, target: Path) -> list[str]:
    """Returns the first column of each row that is no longer whole, as `table:value`."""
    with closing(sqlite3.connect(target)) as copy, copy:
        source.execute("BEGIN")  # one moment of a database that may be in use
        try:
            for setting in ("page_size", "user_version"):
                copy.execute(f"PRAGMA {setting} = {source.execute(f'PRAGMA {setting}').fetchone()[0]}")
            schema = source.execute(
                "SELECT type, name, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY rowid"
            ).fetchall()
            copy.execute("BEGIN")
            broken = []
            for kind, name, sql in schema:
                copy.execute(sql)
                if kind == "table":
                    broken += _Table(source, name).copy_to(copy, by_rowid="WITHOUT ROWID" not in sql.upper())
            return broken
        finally:
            source.rollback()


class _Table:
    def __init__(self, source: sqlite3.Connection, name: str) -> None:
        self._source, self._name = source, name
        self._blanks = {
            column: _BLANKS.get(kind, 0) if required or key else None
            for _, column, kind, required, _, key in source.execute(f"PRAGMA table_info({name})").fetchall()
        }

    def copy_to(self, copy: sqlite3.Connection, *, by_rowid: bool) -> list[str]:
        def insert(row: Row) -> None:
            columns, marks = ", ".join(f'"{each}"' for each in row), ", ".join("?" * len(row))
            copy.execute(f"INSERT OR IGNORE INTO {self._name} ({columns}) VALUES ({marks})", [*row.values()])

        if not by_rowid:
            for row in self._through_indexes(list(self._blanks)):
                insert(row)
            return []
        whole, stubs = set(), dict[object, Row]()
        for rowid in self._rowids():
            if found := self._read(rowid, list(self._blanks)):
                insert({"rowid": rowid, **found})
                whole.add(rowid)
            else:  # a long value runs on over other pages, so the columns before it may be sound
                stubs[rowid] = {
                    k: v for column in self._blanks for k, v in self._read(rowid, [column]).items()
                }
        for row in self._through_indexes(None):
            if (key := row.pop("rowid")) not in whole:
                stubs.setdefault(key, {}).update(row)
        for key, stub in stubs.items():
            insert({"rowid": key, **self._blanks, **stub})
        first = next(iter(self._blanks))
        return list(dict.fromkeys(f"{self._name}:{stub.get(first, '?')}" for stub in stubs.values()))

    def _rowids(self) -> Iterator[int]:
        query, rowid, misses = f"SELECT rowid FROM {self._name} WHERE rowid >= ? LIMIT 1", 0, 0
        while misses < _WIDEST_GAP:
            try:
                found = self._source.execute(query, (rowid,)).fetchone()
            except sqlite3.DatabaseError as error:
                if not is_damage(error):
                    raise
                rowid, misses = rowid + 1, misses + 1
                continue
            if found is None or found[0] < rowid:
                return
            yield found[0]
            rowid, misses = found[0] + 1, 0

    def _read(self, rowid: int, columns: list[str]) -> Row:
        return next(self._rows(columns, f"WHERE rowid = {rowid}"), {})

    def _through_indexes(self, columns: list[str] | None) -> Iterator[Row]:
        """Each index from either end, as far as it goes. With no `columns`, those that the index holds."""
        for _, index, _, _, partial in self._source.execute(f"PRAGMA index_list({self._name})").fetchall():
            keys = [key for _, _, key in self._source.execute(f"PRAGMA index_info({index})").fetchall()]
            for direction in ("ASC", "DESC") if all(keys) and not partial else ():
                order = ", ".join(f'"{key}" {direction}' for key in keys)
                yield from self._rows(columns or ["rowid", *keys], f"INDEXED BY {index} ORDER BY {order}")

    def _rows(self, columns: list[str], how: str) -> Iterator[Row]:
        listed = ", ".join(f'"{column}"' for column in columns)
        try:
            for values in self._source.execute(f"SELECT {listed} FROM {self._name} {how}"):
                yield dict(zip(columns, values, strict=True))
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
