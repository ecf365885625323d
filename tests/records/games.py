"""Seeded games through the real referee, and their records."""

import random
from functools import cache

from ghana_ludo.computer import choose_move
from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol.commands import GENTLE, Play, Roll
from ghana_ludo.records.format import record_of, steps_in
from ghana_ludo.records.parser import parse_record
from ghana_ludo.records.validate import validate
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.create import device_table
from ghana_ludo.table.referee import departures, turns

PEOPLE = (("r", "Ama", "ama"), ("y", "Kofi", "kofi"), ("g", "Ɛsi Ɔdɔ", "efua"), ("b", "Yaw", "yaw"))


@cache
def played(seed=1, who=("person", "regular"), rules=LEVELS["hard"], mishaps=False, most=None):
    """The record of a game, which is cancelled if it goes beyond `most` steps.

    Partners choose at random, and other people as the regular computer does.
    With `mishaps` they also throw too hard, pass,
    run out of time and leave.
    """
    rng = random.Random(seed)
    players = [
        {"colour": colour, "name": name, "avatar": avatar, "who": "person"}
        for colour, name, avatar in PEOPLE[: len(who)]
    ]
    table = device_table(code_from(rng.randbytes(16)), rng.randbytes(32), rules, players, 0)
    for (_, name, _), strength in zip(PEOPLE, who, strict=False):
        if strength != "person":
            seat = next(seat for seat in table.people if seat.name == name)
            table = table.with_seat(seat._replace(guest="", computer=strength))
    steps = []
    while not table.ended:
        before = table.last_event
        table = turns.end(table, "idle") if len(steps) == most else _step(table, rng, mishaps)
        steps += steps_in(table.events_after(before))
    return record_of(table, steps)


def _step(table, rng, mishaps):
    game = table.game
    seat = table.mover
    chance = rng.random() if mishaps and not seat.computer else 1
    if chance < 0.004:
        return departures.drop_out(table, table.player(rng.choice(game.playing)).colour, "chose", 0)
    if chance < 0.03:
        return turns.skip(table, 0)
    if not game.moves:
        value = "" if seat.computer else rng.randbytes(8).hex()
        return turns.roll(table, Roll(0, 0, 100 if chance < 0.15 else GENTLE, value, False), 0)
    if game.rules.partners:
        return turns.play(table, Play(0, str(rng.choice(game.moves))), 0)
    move = None if chance < 0.1 else choose_move(game, seat.computer or "regular", rng)
    return turns.play(table, Play(0, str(move)), 0) if move else turns.pass_turn(table, 0)


def retraced(record):
    return validate(parse_record(str(record).encode()))
