"""A table's log: each command that changed it, with its events. It is kept until compaction."""

import json
from collections.abc import Iterable
from typing import Any, Final

from sqlalchemy import Connection, func, select

from ghana_ludo.protocol.commands import Command
from ghana_ludo.protocol.events import Event
from ghana_ludo.server.db.database import to_json
from ghana_ludo.server.db.rows import LOG
from ghana_ludo.table import referee, upgrade
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import IDLE_SECONDS
from ghana_ludo.table.serialization import command_from, event_from, table_from

#: The two rows that hold no command of the referee's.
OPENED: Final = "opened"
FORGOTTEN: Final = "forgotten"
#: After an ended table's last change.
KEPT_SECONDS: Final = 10 * 60


def expiry(table: Table) -> float | None:
    """A slow table's is kept longer, for its players' lists of what they missed."""
    kept = IDLE_SECONDS if table.policy.slow else KEPT_SECONDS
    return table.written + kept if table.ended else None


def row(
    table: Table, actor: str, command: dict[str, Any], events: Iterable[Event] = ()
) -> dict[str, Any]:
    return {
        "code": table.code,
        "revision": table.revision,
        "actor": actor,
        "at": table.written,
        "command": to_json(command),
        "events": to_json(list(events)),
    }


def events(connection: Connection, code: str) -> list[Event]:
    query = select(LOG.c.events).where(LOG.c.code == code).order_by(LOG.c.revision)
    return [event_from(fields) for row in connection.scalars(query) for fields in json.loads(row)]


def record_format(connection: Connection, code: str) -> int | None:
    """None once the log has been compacted."""
    first = select(LOG.c.command).where(LOG.c.code == code).order_by(LOG.c.revision).limit(1)
    opened = json.loads(connection.scalar(first) or "{}").get("table")
    return upgrade.record_format(opened) if opened else None


def last_action(connection: Connection, code: str, guest: str) -> int | None:
    """The revision at which the guest last did something in the game."""
    acted = LOG.c.code == code, LOG.c.actor == guest, LOG.c.events != "[]"
    revision: int | None = connection.scalar(select(func.max(LOG.c.revision)).where(*acted))
    return revision


def commands_after(connection: Connection, table: Table) -> list[Command]:
    """The commands that have changed the table since it was like this."""
    query = select(LOG.c.command).where(LOG.c.code == table.code, LOG.c.revision > table.revision)
    logged = map(json.loads, connection.scalars(query))
    return [command_from(command) for command in logged if command["do"] != FORGOTTEN]


def replay(connection: Connection, code: str) -> Table:
    """The table that the log makes. It always equals the stored one."""
    query = select(LOG.c.actor, LOG.c.at, LOG.c.command).where(LOG.c.code == code)
    opening, *rows = connection.execute(query.order_by(LOG.c.revision))
    table = table_from(json.loads(opening.command)["table"])
    for actor, at, text in rows:
        command = json.loads(text)
        if command["do"] == FORGOTTEN:
            table = table._replace(revision=table.revision + 1)
        else:
            table = referee.act(table, actor, command_from(command), at)
    return table
