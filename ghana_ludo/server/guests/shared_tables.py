"""The table whose link goes out with the pictures of one game.

Its code is worked out from the sharer's secret id, so asking again finds the same table, from any
tab and after a lost answer. A table that can no longer seat a friend is followed by another.
"""

import hmac
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection

from ghana_ludo.engine import Rules
from ghana_ludo.protocol.rules_codec import table_query
from ghana_ludo.server.guests.profiles import remember
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Entropy
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.create import Person, friends_table
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.model import Table


class Share(NamedTuple):
    host: Person
    #: The code of the game that is shared.
    game: str
    rules: Rules
    size: int


def find(connection: Connection, share: Share) -> tuple[str, bool]:
    """The code of the table to send, and whether that table has been set."""
    for number in count():
        purpose = f"shared table:{share.game}:{table_query(share.rules, share.size)}:{number}"
        code = code_from(hmac.digest(share.host.guest.encode(), purpose.encode(), "sha256"))
        table = repository.load(connection, code)
        if table is None or _awaits_a_friend(table, share):
            break
    return code, table is not None


def find_or_set(connection: Connection, share: Share, now: float, entropy: Entropy) -> str:
    # This locks the guest's row, so that two requests at once set one table.
    remember(connection, share.host, now)
    code, is_set = find(connection, share)
    if not is_set:
        table = friends_table(code, entropy(SECRET_BYTES), share.host, now, share.rules, share.size)
        repository.add(connection, table)
    return code


def _awaits_a_friend(table: Table, share: Share) -> bool:
    unchanged = (table.host, table.rules) == (share.host.guest, share.rules)
    return unchanged and table.status == "waiting" and len(table.seats) < table.size
