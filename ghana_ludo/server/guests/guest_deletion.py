"""Deleting a guest. The others keep their games, with a stand-in in the guest's seat."""

import json
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, delete, or_, select, update

from ghana_ludo.protocol.commands import Leave
from ghana_ludo.server.alerts.table_alerts import forget_name
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.cups import cup_store, matches
from ghana_ludo.server.db.database import Database, to_json
from ghana_ludo.server.db.rows import FORMER_IDS, LOG, SEATS
from ghana_ludo.server.guests import browsers, profiles
from ghana_ludo.server.quick_match import avoiding
from ghana_ludo.server.rivals import rival_list
from ghana_ludo.server.tables import repository, stored_records, table_log
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.server.voice import voice_notes
from ghana_ludo.table.model import REFEREE, Table
from ghana_ludo.table.rosters import STAND_IN
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.serialization import table_data, table_from
from ghana_ludo.table.upgrade import record_format


async def delete_guest(
    database: Database,
    guest: str,
    moment: Callable[[], Awaitable[Moment]],
    on_table_changed: Callable[[str], Awaitable[object]],
) -> set[str]:
    """A table at a time, so that nobody else waits. If cut short, it can be asked again.

    Returns the other guests whose lists have changed.
    """
    run, others = database.run, await database.read(_fellow_guests, guest)
    ids = await run(begin, guest)
    for cup in await database.read(cup_store.of_guest, guest):
        await run(matches.forget_guest, cup.code, guest, await moment())
    # Leaving can start a rematch, and another tab can sit down meanwhile.
    while codes := await run(codes_of, ids):
        for code in codes:
            others |= await run(clear_table, ids, code, await moment())
            await on_table_changed(code)
    await run(finish, guest)
    return others


def begin(connection: Connection, guest: str) -> list[str]:
    """Delete the name, the ticket, the clubs and the rivals first, so that no new match gets them.

    Returns all the guest's ids.
    """
    profiles.remove_guest(connection, guest)
    membership.forget_guest(connection, guest)
    rival_list.forget_guest(connection, guest)
    avoiding.forget_guest(connection, guest)
    voice_notes.forget_guest(connection, guest)
    return profiles.ids_of(connection, guest)


def codes_of(connection: Connection, ids: Sequence[str]) -> list[str]:
    return sorted({code for guest in ids for code in profiles.codes_of(connection, guest)})


def clear_table(connection: Connection, ids: Sequence[str], code: str, moment: Moment) -> set[str]:
    """Leave the table, and take the guest's ids and names out of it, its log and its record.

    Returns the table's guests.
    """
    table = repository.load(connection, code, lock=True)
    if table is not None:
        table = repository.apply(connection, table, ids[0], Leave(), moment)
        anonymizer = _Anonymizer(ids)
        # A new revision, so that no worker writes its old copy, name and all, over this one.
        anonymous = anonymizer.table(table)._replace(revision=table.revision + 1)
        _anonymize_log(connection, code, anonymizer)
        row = table_log.row(anonymous, REFEREE, {"do": table_log.FORGOTTEN})
        repository.write(connection, table.revision, anonymous, [row])
        stored_records.rename(connection, code, anonymous)
        for seat in (it for it in table.people if it.named_by in ids):
            forget_name(connection, seat.name, anonymous)
    connection.execute(delete(SEATS).where(SEATS.c.guest.in_(ids), SEATS.c.code == code))
    return {seat.guest for seat in table.people} if table else set()


def finish(connection: Connection, guest: str) -> None:
    # Another worker may have counted a game while the deletion began.
    for each in (ids := profiles.ids_of(connection, guest)):
        rival_list.forget_guest(connection, each)
    browsers.forget_guest(connection, guest, ids, profiles.is_barred(connection, guest))
    connection.execute(delete(FORMER_IDS).where(FORMER_IDS.c.guest == guest))
    profiles.remove_guest(connection, guest)
    membership.forget_guest(connection, guest)
    voice_notes.forget_guest(connection, guest)


def _fellow_guests(connection: Connection, guest: str) -> set[str]:
    """The guest's rivals, and those who share a club or a cup with them."""
    clubs, cups = membership.of_guest(connection, guest), cup_store.of_guest(connection, guest)
    rivals = rival_list.everyone_met(connection, guest)
    return rivals.union(*(it.members for it in clubs), *(it.guests for it in cups))


class _Anonymizer:
    def __init__(self, ids: Sequence[str]) -> None:
        self.stand_ins = {guest: secrets.token_hex(16) for guest in ids}
        self._names: dict[str, str] = {}

    def table(self, table: Table) -> Table:
        def anonymous(seat: Seat) -> Seat:
            # A second colour has no guest, but a copy of its player's name.
            owner = seat.named_by or ("" if seat.departure else table.player(seat.colour).named_by)
            return seat._replace(name=self._name(owner, seat.name))

        return table._replace(seats=tuple(map(anonymous, table.seats))).with_guests(self._id)

    def command(self, actor: str, command: dict[str, Any]) -> dict[str, Any]:
        if command["do"] == "sit":
            named = {"name": self._name(actor, command["name"])} if "name" in command else {}
            return command | named
        if command["do"] in ("handover", "giveseat"):
            return command | {"old": self._id(command["old"]), "new": self._id(command["new"])}
        anonymous = table_data(self.table(table_from(command["table"])))
        return command | {"table": anonymous | {"record_format": record_format(command["table"])}}

    def _id(self, guest: str) -> str:
        return self.stand_ins.get(guest, guest)

    def _name(self, guest: str, name: str) -> str:
        if guest not in self.stand_ins:
            return name
        # Different names stay different, or a change of name would replay as no change.
        number = len(self._names) + 1
        return self._names.setdefault(name, STAND_IN if number == 1 else f"{STAND_IN} {number}")


def _anonymize_log(connection: Connection, code: str, anonymizer: _Anonymizer) -> None:
    here = LOG.c.code == code
    kinds = "sit", "handover", "giveseat", table_log.OPENED
    telling = or_(*(LOG.c.command.startswith(f'{{"do":"{kind}"') for kind in kinds))
    query = select(LOG.c.revision, LOG.c.actor, LOG.c.command).where(here, telling)
    rewritten = [
        {"number": revision, "command": command}
        for revision, actor, text in connection.execute(query).all()
        if (command := to_json(anonymizer.command(actor, json.loads(text)))) != text
    ]
    if rewritten:
        connection.execute(
            update(LOG).where(here, LOG.c.revision == bindparam("number")), rewritten
        )
    for guest, stand_in in anonymizer.stand_ins.items():
        connection.execute(update(LOG).where(here, LOG.c.actor == guest).values(actor=stand_in))
