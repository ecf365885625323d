"""Deleting a guest. The others keep their games, with a stand-in in the guest's seat."""

import json
import secrets
from collections.abc import Sequence
from typing import Any, Final

from sqlalchemy import Connection, delete, or_, select, update

from ghana_ludo.server import carrying, guests, store
from ghana_ludo.server.rows import BROWSERS, LOG, SEATS
from ghana_ludo.server.store import Entropy
from ghana_ludo.table.commands import Leave, Outage
from ghana_ludo.table.stored import table_data, table_from
from ghana_ludo.table.table import REFEREE, Table

STAND_IN: Final = "Former player"


def ids_of(connection: Connection, guest: str) -> list[str]:
    """The guest's id, and those of the guests that became this one."""
    return [guest, *connection.scalars(select(BROWSERS.c.id).where(BROWSERS.c.guest == guest))]


def codes_of(connection: Connection, ids: Sequence[str]) -> list[str]:
    return sorted({code for guest in ids for code in guests.codes_of(connection, guest)})


def clear_table(
    connection: Connection,
    ids: Sequence[str],
    code: str,
    now: float,
    outages: Sequence[Outage],
    entropy: Entropy,
) -> None:
    """Leave the table, and take the guest's ids and names out of it and of its log."""
    table = store.load(connection, code, lock=True)
    if table is not None:
        table = carrying.apply(connection, table, ids[0], Leave(), now, outages, entropy)
        mask = _Mask(ids)
        # A new revision, so that no worker writes its old copy, name and all, over this one.
        masked = mask.table(table)._replace(revision=table.revision + 1)
        _mask_log(connection, code, mask)
        row = store.log_row(masked, REFEREE, {"do": store.FORGOTTEN})
        store.write(connection, table.revision, masked, [row])
    connection.execute(delete(SEATS).where(SEATS.c.guest.in_(ids), SEATS.c.code == code))


def delete_guest(connection: Connection, guest: str) -> None:
    connection.execute(delete(BROWSERS).where(BROWSERS.c.guest == guest))
    carrying.remove_guest(connection, guest)


class _Mask:
    def __init__(self, ids: Sequence[str]) -> None:
        self.stand_ins = {guest: secrets.token_hex(16) for guest in ids}
        self._names: dict[str, str] = {}

    def table(self, table: Table) -> Table:
        seats = tuple(
            seat._replace(guest=self._id(seat.guest), name=self._name(seat.guest, seat.name))
            for seat in table.seats
        )
        return table._replace(seats=seats, host=self._id(table.host))

    def command(self, actor: str, command: dict[str, Any]) -> dict[str, Any]:
        if command["do"] == "sit":
            return command | {"name": self._name(actor, command["name"])}
        if command["do"] == "handover":
            return command | {"old": self._id(command["old"]), "new": self._id(command["new"])}
        return command | {"table": table_data(self.table(table_from(command["table"])))}

    def _id(self, guest: str) -> str:
        return self.stand_ins.get(guest, guest)

    def _name(self, guest: str, name: str) -> str:
        if guest not in self.stand_ins:
            return name
        # Different names stay different, or a change of name would replay as no change.
        number = len(self._names) + 1
        return self._names.setdefault(name, STAND_IN if number == 1 else f"{STAND_IN} {number}")


def _mask_log(connection: Connection, code: str, mask: _Mask) -> None:
    here = LOG.c.code == code
    kinds = "sit", "handover", store.OPENED
    telling = or_(*(LOG.c.command.startswith(f'{{"do":"{kind}"') for kind in kinds))
    query = select(LOG.c.revision, LOG.c.actor, LOG.c.command).where(here, telling)
    for revision, actor, text in connection.execute(query).all():
        command = store.to_json(mask.command(actor, json.loads(text)))
        if command != text:
            row = update(LOG).where(here, LOG.c.revision == revision)
            connection.execute(row.values(command=command))
    for guest, stand_in in mask.stand_ins.items():
        connection.execute(update(LOG).where(here, LOG.c.actor == guest).values(actor=stand_in))
