"""Tells other workers of a saved move, so that each can make it on its copy and need not read it.

A message holds no name and no secret. Its checksum is of the whole stored table, so a worker that
comes to any other table, as another release might, reads the database after all.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from ghana_ludo.protocol.commands import TurnCommand, command_data, parse_logged
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.db.database import to_json
from ghana_ludo.server.tables.repository import Change
from ghana_ludo.table import referee
from ghana_ludo.table.model import Table
from ghana_ludo.table.serialization import table_data


def message_of(changes: Sequence[Change]) -> str:
    """Empty, so that the table is read again, for all but a lone roll, move or pass."""
    actor, command, table = changes[-1]
    if len(changes) > 1 or not isinstance(command, TurnCommand):
        return ""
    return to_json([table.revision, actor, command_data(command), table.written, _checksum(table)])


def table_after(table: Table, message: str) -> Table | None:
    """The same table if it has the move already; None if it must be read again."""
    with suppress(msgspec.DecodeError, ValueError, TypeError, Refusal):
        revision, actor, command, at, checksum = msgspec.json.decode(message)
        if revision <= table.revision:
            return table
        after = referee.act(table, actor, parse_logged(command), at)
        if _checksum(after) == checksum:
            return after
    return None


def _checksum(table: Table) -> str:
    return hashlib.blake2s(to_json(table_data(table)).encode(), digest_size=8).hexdigest()
