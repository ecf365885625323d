"""Quick-match tickets in the database. A guest has one at most."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection, bindparam, delete, select, update

from ghana_ludo.server.alerts.table_alerts import queue_alerts
from ghana_ludo.server.db.among import among
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import TICKETS
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.quick_match import avoiding
from ghana_ludo.server.quick_match.offers import offers
from ghana_ludo.server.quick_match.pairing import QUEUES, Queue, Ticket, pair
from ghana_ludo.server.stats import counts
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Entropy
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.create import Person, quick_table
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import QUICK


def take(connection: Connection, guest: str, queue: Queue, now: float) -> str:
    """Give the guest a ticket for this queue, or keep the one held.

    Returns the code of a match in another queue that the guest thereby gives up, if any.
    """
    if (person := profiles.stored_person(connection, guest)) is None:
        return ""
    held = _held(connection, guest)
    table = repository.load(connection, held.code) if held and held.code else None
    pending = table.code if table and table.status == "waiting" else ""
    since, accepted = now, ""
    if held and held.queue == queue.key:
        if pending:
            return ""
        if table is None or opponent_never_came(table, guest):
            since, accepted = held.since, "" if table else held.accepted
    row = {"guest": guest, "avatar": person.avatar, "queue": queue.key, "accepted": accepted}
    upsert(connection, TICKETS, row | {"since": since, "seen": now, "code": ""})
    return pending


def renew(connection: Connection, guest: str, queue: Queue, now: float) -> None:
    """Keep a ticket alive, or replace one that lapsed and was cleared away."""
    mine = update(TICKETS).where(TICKETS.c.guest == guest)
    if not connection.execute(mine.values(seen=now)).rowcount:
        take(connection, guest, queue, now)


def accept(connection: Connection, guest: str, queue: Queue, game: Queue) -> None:
    """Let a ticket that still waits in this queue be seated at that game too."""
    held = _held(connection, guest)
    if held and held.queue == queue.key and not held.code and game.key not in held.games:
        mine = update(TICKETS).where(TICKETS.c.guest == guest)
        connection.execute(mine.values(accepted=" ".join([*held.accepted.split(), game.key])))


def cancel(connection: Connection, guest: str, now: float) -> str:
    """Void the ticket, so that the guest's other tabs let go too. Returns its table, if any."""
    held = _held(connection, guest)
    connection.execute(update(TICKETS).where(TICKETS.c.guest == guest).values(queue="", code=""))
    if held and held.queue and not held.code:
        counts.count_give_ups(connection, [now - held.since])
    return held.code if held else ""


def drop(connection: Connection, guest: str, queue: Queue, now: float) -> None:
    waiting = TICKETS.c.guest == guest, TICKETS.c.queue == queue.key, TICKETS.c.code == ""
    dropped = connection.scalars(delete(TICKETS).where(*waiting).returning(TICKETS.c.since))
    counts.count_give_ups(connection, [now - since for since in dropped.all()])


def remove_lapsed(connection: Connection, before: float) -> None:
    """Whoever still waited gave up at their last heartbeat."""
    lapsed = delete(TICKETS).where(TICKETS.c.seen < before).returning(TICKETS)
    rows = connection.execute(lapsed).all()
    counts.count_give_ups(
        connection, [it.seen - it.since for it in rows if it.queue and not it.code]
    )


def seat_waiting(
    connection: Connection,
    present: Mapping[str, Collection[str]],
    seen_since: float,
    now: float,
    entropy: Entropy,
) -> tuple[list[Table], list[Ticket]]:
    """Open a table for every full group. Returns them, and the tickets that wait on."""
    # The row locks make a second worker wait, and then find these tickets seated.
    query = select(TICKETS).where(TICKETS.c.code == "", TICKETS.c.seen >= seen_since)
    rows = connection.execute(query.order_by(TICKETS.c.guest).with_for_update())
    here = [Ticket(*row) for row in rows if row.guest in present.get(row.queue, ())]
    apart = avoiding.kept_apart(connection, [ticket.guest for ticket in here])
    matches, left = pair(it._replace(avoids=frozenset(apart.get(it.guest, ()))) for it in here)
    tables, seated = [], []
    for (level, _, length), group in matches:
        code, people = code_from(entropy(16)), [Person(it.guest, "", it.avatar) for it in group]
        tables.append(quick_table(code, entropy(SECRET_BYTES), level, people, now, length))
        seated += [{"holder": ticket.guest, "code": code} for ticket in group]
    if tables:
        repository.add(connection, *tables)
        counts.count_matches(connection, [now - it.since for _, group in matches for it in group])
        queue_alerts(connection, [(None, table) for table in tables])
        connection.execute(update(TICKETS).where(TICKETS.c.guest == bindparam("holder")), seated)
    # Whoever no longer sees an offer expects only the game that they asked for.
    offered = offers(left)
    if lapsed := [it.guest for it in left if it.accepted and it.guest not in offered]:
        connection.execute(update(TICKETS).where(TICKETS.c.guest.in_(lapsed)).values(accepted=""))
    return tables, left


def queue_before(connection: Connection, guest: str, table: Table) -> Queue:
    """The queue in which the guest waited for this match, whose game may have been an offer."""
    # Another of the guest's tabs may have rejoined it already.
    held = TICKETS.c.guest == guest, TICKETS.c.code.in_((table.code, ""))
    query = select(TICKETS.c.queue).where(*held)
    played = Queue(table.rules.level or "", table.size, table.rules.length or "")
    return QUEUES.get(connection.scalar(query) or "", played)


def held_by(connection: Connection, guests: Sequence[str]) -> dict[str, Ticket]:
    rows = connection.execute(select(TICKETS).where(among(TICKETS.c.guest, guests)))
    return {row.guest: Ticket(*row) for row in rows}


def running_match(connection: Connection, guest: str) -> str:
    """The code of a quick match in which the guest is playing, if any."""
    for table in repository.load_all(connection, profiles.open_codes(connection, guest)):
        game = table.game
        if table.policy == QUICK and game and table.own_seat(guest).colour in game.playing:
            return table.code
    return ""


def avatars_waiting(connection: Connection, queue: Queue) -> list[str]:
    query = select(TICKETS.c.avatar).where(TICKETS.c.code == "", TICKETS.c.queue == queue.key)
    return list(connection.scalars(query.order_by(TICKETS.c.since.desc()).limit(queue.size)))


def opponent_never_came(table: Table, guest: str) -> bool:
    """Whether the guest came to a quick match, and somebody else did not."""
    seat = table.seat_of(guest)
    return table.ending.cause == "no_show" and seat is not None and not seat.away


def _held(connection: Connection, guest: str) -> Ticket | None:
    query = select(TICKETS).where(TICKETS.c.guest == guest).with_for_update()
    row = connection.execute(query).first()
    return None if row is None else Ticket(*row)
