"""Seeded games through the real referee, and their records."""

import random
from functools import cache

from ghana_ludo.computer import choose_move
from ghana_ludo.engine import LEVELS
from ghana_ludo.table import turns
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.commands import Pass, Play, Roll
from ghana_ludo.table.dice import GENTLE
from ghana_ludo.table.opening import device_table
from ghana_ludo.table.reading import read_record
from ghana_ludo.table.record import record_of, steps_in
from ghana_ludo.table.retrace import retrace

PEOPLE = (("r", "Ama", "ama"), ("y", "Kofi", "kofi"), ("g", "Ɛsi Ɔdɔ", "efua"), ("b", "Yaw", "yaw"))


@cache
def played(seed=1, who=("person", "regular"), rules=LEVELS["hard"], mishaps=False, most=None):
    """The record of a game, which is cancelled if it goes beyond `most` steps.

    People choose as the regular computer does. With `mishaps` they also throw too hard, pass,
    run out of time and leave.
    """
    rng = random.Random(seed)
    players = [
        {"colour": colour, "name": name, "avatar": avatar, "who": "person"}
        for colour, name, avatar in PEOPLE[: len(who)]
    ]
    table = device_table(code_from(rng.randbytes(16)), rng.randbytes(32), rules, players, 0)
    for (colour, _, _), strength in zip(PEOPLE, who, strict=False):
        if strength != "person":
            table = table.with_seat(table.seat(colour)._replace(guest="", computer=strength))
    steps = []
    while not table.ended:
        before = table.last_event
        table = turns.end(table, "idle") if len(steps) == most else _step(table, rng, mishaps)
        steps += steps_in(table.events_after(before))
    return record_of(table, steps)


def _step(table, rng, mishaps):
    game = table.game
    seat = table.seat(game.position.turn)
    chance = rng.random() if mishaps and not seat.computer else 1
    if chance < 0.004:
        return turns.drop_out(table, rng.choice(game.playing), "chose", 0)
    if chance < 0.03:
        return turns.skip(table, 0)
    if not game.moves:
        value = "" if seat.computer else rng.randbytes(8).hex()
        return turns.roll(table, Roll(0, 0, 100 if chance < 0.15 else GENTLE, value, False), 0)
    move = None if chance < 0.1 else choose_move(game, seat.computer or "regular", rng)
    return turns.play(table, Play(0, str(move)), 0) if move else turns.pass_turn(table, Pass(0), 0)


def retraced(record):
    return retrace(read_record(str(record).encode()))
