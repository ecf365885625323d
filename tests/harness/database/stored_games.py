"""Games in a server's database, put there without sockets."""

import random

from sqlalchemy import func, select

from ghana_ludo.protocol.commands import Play, Roll
from ghana_ludo.server.db.database import to_json
from ghana_ludo.server.db.rows import LOG, SEATS, TABLES
from ghana_ludo.server.tables import repository, table_log
from ghana_ludo.table import referee
from ghana_ludo.table.model import REFEREE
from ghana_ludo.table.referee.deadlines import next_deadline
from ghana_ludo.table.serialization import table_data


def played_out(server, guests, **options):
    """A stored game of random moves, with its log. The options are those of Server.game."""
    table = first = server.put(server.game(guests, **options))
    rng, changes = random.Random(table.dice.secret), []
    while not table.ended:
        if moves := table.game.moves:
            command = Play(table.version, str(rng.choice(moves)))
        else:
            throw = rng.randrange(360), rng.randrange(20, 70), rng.randbytes(8).hex()
            command = Roll(table.version, *throw, auto=False)
        actor = table.mover.guest
        table = referee.act(table, actor, command, table.written + rng.random() / 1000)
        changes.append(repository.Change(actor, command, table))
    with server.transaction() as connection:
        repository.save(connection, first, changes, server.entropy, server.now())
    return table


def add_to_old_schema(connection, table):
    """With only the columns that the first release had."""
    data = table_data(table)
    opened = table_log.row(table, REFEREE, {"do": "opened", "table": data}, table.recent.events)
    row = {"code": table.code, "revision": table.revision, "deadline": next_deadline(table)}
    seat = {"code": table.code, "standing": "open", "since": table.touched, "level": ""}
    connection.execute(TABLES.insert(), row | {"data": to_json(data)})
    connection.execute(LOG.insert(), opened)
    connection.execute(SEATS.insert(), [seat | {"guest": it.guest} for it in table.people])


def keep_logs(services):
    """For Server(setup=...): nothing is compacted until the test asks for "compact"."""
    services.compaction.start = lambda wakeups: None


def log_rows(server, code):
    with server.transaction() as connection:
        return connection.scalar(select(func.count()).where(LOG.c.code == code))
