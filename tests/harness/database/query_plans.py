"""Which tables a statement reads whole, by the database's own plan for it."""

import re

from sqlalchemy import Engine, event

from ghana_ludo.server.db.database import engine_for
from ghana_ludo.server.db.rows import METADATA

_RAN = {}


def scanned_tables(connection, sql, parameters):
    if connection.dialect.name == "sqlite":
        plan = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", parameters)
        scan = re.compile(r"SCAN (?!CONSTANT|json_each)(\w+)|SEARCH (\w+) USING AUTOMATIC")
        return {found[1] or found[2] for *_, step in plan if (found := scan.match(step))}
    # In so small a database a scan would be quickest, so it is made the last resort.
    for way in "seqscan", "mergejoin", "hashjoin":
        connection.exec_driver_sql(f"SET LOCAL enable_{way} = off")
    (plan,) = connection.exec_driver_sql(f"EXPLAIN (FORMAT JSON) {sql}", parameters).scalar()
    return set(_scans(plan["Plan"]))


def _scans(node):
    if node["Node Type"] == "Seq Scan":
        yield node["Relation Name"]
    elif name := node.get("Index Name"):
        table, first, of_some_rows = _INDEXES[name]
        # PostgreSQL will also read a whole index, for a condition on a later column or for none.
        if not (of_some_rows or re.search(rf"\({first}\b", node.get("Index Cond", ""))):
            yield table
    for child in node.get("Plans", ()):
        yield from _scans(child)


def _indexes():
    for table in METADATA.sorted_tables:
        yield f"{table.name}_pkey", (table.name, table.primary_key.columns[0].name, False)
        for it in table.indexes:
            partial = it.dialect_options["postgresql"]["where"] is not None
            yield it.name, (table.name, it.columns[0].name, partial)


_INDEXES = dict(_indexes())


def note_statements(services):
    """For Server(setup=...)."""

    def note(connection, cursor, sql, parameters, context, many):
        if sql.split()[0] in ("SELECT", "UPDATE", "DELETE"):
            _RAN.setdefault(sql, parameters[0] if many else parameters)

    event.listen(Engine, "before_cursor_execute", note)


def scans_so_far(services):
    """For Server.ask("call", ...): each statement that the server has run, and what it scans."""
    with engine_for(services.settings).connect() as connection:
        return {sql: sorted(scanned_tables(connection, sql, it)) for sql, it in _RAN.copy().items()}
