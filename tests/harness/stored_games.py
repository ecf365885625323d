"""Whole games in a server's database, played without sockets."""

import random

from ghana_ludo.protocol.commands import Play, Roll
from ghana_ludo.server.tables import repository
from ghana_ludo.table import referee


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
