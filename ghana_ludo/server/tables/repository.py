"""Tables in the database, and all that is saved in one transaction with a change to one."""

import json
from bisect import bisect
from collections.abc import Callable, Collection, Sequence
from typing import Any, Final, Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from ghana_ludo.protocol.commands import Command, Handover, Outage, command_data
from ghana_ludo.server.alerts.table_alerts import queue_alerts
from ghana_ludo.server.db.among import among
from ghana_ludo.server.db.database import locking, to_json, upsert
from ghana_ludo.server.db.rows import GROUP_TABLES, LOG, SEATS, TABLES
from ghana_ludo.server.rivals import invitations, scores
from ghana_ludo.server.stats import counts
from ghana_ludo.server.tables import rematch_offers, table_log
from ghana_ludo.table import referee
from ghana_ludo.table.create import rematch_table
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.model import REFEREE, Table
from ghana_ludo.table.referee.deadlines import next_deadline
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.serialization import table_data, table_from

#: Gives so many random bytes.
Entropy = Callable[[int], bytes]
#: A guest has left a game that goes on, and is gone from a table that has no result for them.
Standing = Literal["open", "left", "gone", "won", "lost"]

_LOAD: Final = select(TABLES.c.data).where(TABLES.c.code == bindparam("code"))
_LOAD_ALL: Final = select(TABLES.c.data).where(among(TABLES.c.code))
_WRITE: Final = update(TABLES).where(
    TABLES.c.code == bindparam("table"), TABLES.c.revision == bindparam("expected")
)
_APPEND: Final = insert(LOG)
_REVISIONS: Final = select(TABLES.c.code, TABLES.c.revision).where(among(TABLES.c.code))


class Conflict(Exception):
    """Somebody else wrote a table first. The transaction must not be committed."""


class Change(NamedTuple):
    """One command, and the table that it made."""

    actor: str
    command: Command
    table: Table


class Moment(NamedTuple):
    """What a transaction needs to give a table a command."""

    now: float
    date: float
    outages: Sequence[Outage]
    entropy: Entropy


def outage_changes(table: Table, outages: Sequence[Outage]) -> list[Change]:
    """The changes for outages that the table has not yet been told of.

    They come before any other, so an outage needs no write to the tables that nobody opens.
    """
    changes = []
    for outage in outages[bisect(outages, table.written, key=lambda outage: outage.until) :]:
        after = referee.act(table, REFEREE, outage, outage.until)
        if after is not table:
            changes.append(Change(REFEREE, outage, table := after))
    return changes


def add(connection: Connection, *tables: Table) -> None:
    if not tables:
        return
    connection.execute(insert(TABLES), [{"code": table.code, **_row(table)} for table in tables])
    openings = [
        table_log.row(
            it, REFEREE, {"do": table_log.OPENED, "table": table_data(it)}, it.recent.events
        )
        for it in tables
    ]
    connection.execute(_APPEND, openings)
    seats = [row for table in tables for row in _seat_rows(table, standings(table), date=0)]
    upsert(connection, SEATS, *seats)
    _list_group_tables(connection, *tables)
    counts.count_new_tables(connection, tables)


def load(connection: Connection, code: str, lock: bool = False) -> Table | None:
    data = connection.scalar(locking(connection, _LOAD) if lock else _LOAD, {"code": code})
    return None if data is None else table_from(json.loads(data))


def load_all(connection: Connection, codes: Sequence[str]) -> list[Table]:
    rows = connection.scalars(_LOAD_ALL, {"texts": codes}) if codes else ()
    return [table_from(json.loads(data)) for data in rows]


def apply(
    connection: Connection, table: Table, actor: str, command: Command, moment: Moment
) -> Table:
    """Give a command to a table whose row this transaction has locked."""
    changes = outage_changes(table, moment.outages)
    before = changes[-1].table if changes else table
    after = referee.act(before, actor, command, max(moment.now, before.written))
    if after is not before:
        changes.append(Change(actor, command, after))
    if changes:
        save(connection, table, changes, moment.entropy, moment.date)
        queue_alerts(connection, [(table, after)])
    return after


def save(
    connection: Connection, before: Table, changes: Sequence[Change], entropy: Entropy, date: float
) -> set[str]:
    """Write the changes on condition that the stored table is still `before`.

    Returns the guests for whom an invitation has ended, or the offer of a rematch come or gone.
    """
    return save_all(connection, [(before, changes)], entropy, date)[0]


def save_all(
    connection: Connection,
    saves: Sequence[tuple[Table, Sequence[Change]]],
    entropy: Entropy,
    date: float,
) -> list[set[str]]:
    """Like `save` for each, in two statements for all. If one conflicts, it raises `Conflict`."""
    if not saves:
        return []
    rows = [_update(before.revision, changes[-1].table) for before, changes in saves]
    if connection.execute(_WRITE, rows).rowcount != len(rows):
        raise Conflict
    connection.execute(_APPEND, [row for save in saves for row in _log_rows(*save)])
    return [_follow_change(connection, *save, entropy, date) for save in saves]


def _follow_change(
    connection: Connection, before: Table, changes: Sequence[Change], entropy: Entropy, date: float
) -> set[str]:
    after = changes[-1].table
    if isinstance(handover := changes[-1].command, Handover):
        _hand_seat_row_over(connection, after.code, handover)
        return set()
    if _people_changed(before, after):
        counts.count_change(connection, before, after)
        old, new = standings(before), standings(after)
        changed = {guest: new.get(guest, "gone") for guest, _ in old.items() ^ new.items()}
        upsert(connection, SEATS, *_seat_rows(after, changed, date))
    if after.status != before.status:
        _list_group_tables(connection, after)
        scores.count_game(connection, before, after)
    if after.rematch.code and not before.rematch.code:
        rematch = rematch_table(after, after.rematch.code, entropy(SECRET_BYTES), after.written)
        add(connection, rematch)
        queue_alerts(connection, [(None, rematch)])
    no_longer_invited = invitations.end_overtaken(connection, before, after)
    return no_longer_invited | rematch_offers.mark_asked(connection, before, after)


def write(connection: Connection, expected: int, table: Table, log: list[dict[str, Any]]) -> None:
    if connection.execute(_WRITE, _update(expected, table)).rowcount != 1:
        raise Conflict
    connection.execute(_APPEND, log)


def revisions(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    return dict(connection.execute(_REVISIONS, {"texts": codes}).all())


def lock_revisions(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    query = locking(connection, _REVISIONS.order_by(TABLES.c.code))
    return dict(connection.execute(query, {"texts": codes}).all())


def due(connection: Connection, by: float, most: int) -> list[tuple[str, float]]:
    """The codes and deadlines of the tables that need the referee by then, earliest first."""
    query = select(TABLES.c.code, TABLES.c.deadline).where(TABLES.c.deadline <= by)
    rows = connection.execute(query.order_by(TABLES.c.deadline).limit(most))
    return [(code, deadline) for code, deadline in rows]


def standings(table: Table) -> dict[str, Standing]:
    """Under which heading each of the table's guests finds it."""
    # Whoever has asked for a seat has a row too, by which their deletion finds the table.
    found: dict[str, Standing] = {table.seat_request.guest: "gone"} if table.seat_request else {}
    for guest in table.displaced:
        found[guest] = "gone" if table.ended else "open"
    return found | {seat.guest: _standing(table, seat) for seat in table.people}


def has_won(table: Table, guest: str) -> bool:
    """Whoever handed a colour over to a partner has not."""
    seat = table.own_seat(guest)
    if table.ending.awarded_to:
        return seat.colour == table.ending.awarded_to
    return table.game is not None and seat.colour in table.game.winners and not seat.by_partner


def _people_changed(before: Table, after: Table) -> bool:
    asked = after.seat_request != before.seat_request
    return asked or after.seats != before.seats or after.status != before.status


def _standing(table: Table, seat: Seat) -> Standing:
    if table.game and table.decided:
        return "won" if has_won(table, seat.guest) else "lost"
    if table.ended:
        return "gone"
    return "left" if table.game and seat.away else "open"


def _row(table: Table) -> dict[str, Any]:
    data = to_json(table_data(table))
    times = {"deadline": next_deadline(table), "log_expires": table_log.expiry(table)}
    return {"revision": table.revision, "data": data, **times}


def _update(expected: int, table: Table) -> dict[str, Any]:
    return {"table": table.code, "expected": expected, **_row(table)}


def _log_rows(before: Table, changes: Sequence[Change]) -> list[dict[str, Any]]:
    rows, told = [], before.last_event
    for actor, command, table in changes:
        rows.append(table_log.row(table, actor, command_data(command), table.events_after(told)))
        told = table.last_event
    return rows


def _list_group_tables(connection: Connection, *tables: Table) -> None:
    grouped = (table for table in tables if any(table.group))
    rows = [{"code": it.code, "status": it.status, **it.group._asdict()} for it in grouped]
    upsert(connection, GROUP_TABLES, *rows)


def _seat_rows(
    table: Table, changed: dict[str, Standing], date: float
) -> Collection[dict[str, Any]]:
    level = table.rules.level or ""
    shared = {"code": table.code, "since": table.touched, "date": date, "level": level}
    return [{"guest": guest, "standing": standing, **shared} for guest, standing in changed.items()]


def _hand_seat_row_over(connection: Connection, code: str, handover: Handover) -> None:
    """The row keeps its date, and what its player has seen."""
    here = SEATS.c.code == code
    connection.execute(delete(SEATS).where(here, SEATS.c.guest == handover.new))
    connection.execute(
        update(SEATS).where(here, SEATS.c.guest == handover.old).values(guest=handover.new)
    )
