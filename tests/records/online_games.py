"""Seeded games of every kind at an honest table, and what each player's phone kept of them."""

import random
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache

from ghana_ludo.computer import choose_move
from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol import commands
from ghana_ludo.protocol.commands import GENTLE
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.records.format import record_of, steps_in
from ghana_ludo.table.create import friends_table
from ghana_ludo.table.model import FORMAT
from ghana_ludo.table.policy import (
    CLAIM_SECONDS,
    FRIENDS,
    MISSES_TO_FORFEIT,
    PATIENCE_SECONDS,
    QUICK,
    SLOW,
    TURN_SECONDS,
)
from ghana_ludo.table.referee import departures, turns
from ghana_ludo.table.referee.deadlines import next_deadline
from tests.harness.table_driver import CODE, NOON, SEATS, TableDriver, person

#: The players, and the rules that go with them. With two, partners is two colours each.
_LINE_UPS = (
    (2, {}),
    (4, {"partners": True}),
    (3, {}),
    (2, {"partners": True}),
    (4, {}),
    (3, {"partners": True}),
    (3, {"play_for_places": True}),
)
_HOUSE_RULES = ("safe_starts", "kick_earns_roll", "tip_side_kick", "three_sixes")
_MOST_STEPS = 2500


class OnlineGame(TableDriver):
    """Played to its end on being made. Throws get lost and resent, and players go in every way."""

    def __init__(self, seed, record_format):
        self._rng = rng = random.Random(seed)
        players, line_up = _LINE_UPS[seed % len(_LINE_UPS)]
        rules = list(LEVELS.values())[seed % 3].with_length("full" if seed % 4 == 3 else "short")
        rules = replace(rules, **line_up, **{rng.choice(_HOUSE_RULES): rng.random() < 0.5})
        if record_format == 1:
            rules = replace(rules.with_length("full"), partners=False, pieces_to_win=1)
        super().__init__(friends_table(CODE, rng.randbytes(32), person("ama"), NOON))
        self.steps = []
        #: By guest, and then by throw: the value and the power that their phone sent.
        self.sent = {guest: {} for guest in SEATS}
        self._mishaps = rng.choice((0, 0.03, 0.1))
        self._strengths = {guest: rng.choice(("beginner", "regular")) for guest in SEATS}
        for guest in list(SEATS)[1:players]:
            if rng.random() < 0.2:
                self.do("ama", commands.AddComputer(SEATS[guest], "regular"))
            else:
                self.sit(guest)
        policy = rng.choice((FRIENDS, QUICK, QUICK, SLOW))
        self.do("ama", commands.Arrange(players, asdict(rules), policy.slow))
        self.do("ama", commands.Start())
        self.table = self.table._replace(policy=policy, plain_scoring=record_format == 1)
        while not self.table.ended:
            self._go_on()
        self.record = record_of(self.table, self.steps, record_format)

    def do(self, guest, command):
        before = self.table.last_event
        super().do(guest, command)
        self.steps += steps_in(self.table.events_after(before))

    def _try(self, guest, command):
        with suppress(Refusal):
            self.do(guest, command)

    def _go_on(self):
        table, mover = self.table, self.table.mover
        if len(self.steps) > _MOST_STEPS:
            self.table = turns.end(table, "idle")
        elif table.clock.stop and not table.clock.stop.late:
            self.do(table.seat(table.clock.stop.colour).guest, commands.Resume())
        elif mover.autoplay and self._rng.random() < 0.2:
            self.do(mover.guest, commands.Autoplay(False))
        elif mover.played_by or table.clock.auto_action_at:
            self._wait_for_the_referee()
        elif self._rng.random() < self._mishaps:
            # The player's throw is on its way, and never arrives.
            self._command(mover.guest)
            mishaps = self._be_late, self._switch_autoplay_on, self._lose_the_line, self._go
            self._rng.choices(mishaps, (3, 3, 2, 1))[0](mover.guest)
        else:
            command = self._command(mover.guest)
            for _ in range(self._rng.choice((1, 1, 2))):
                self.do(mover.guest, command)

    def _command(self, guest):
        table, game, rng = self.table, self.table.game, self._rng
        if not game.moves:
            fresh = rng.randbytes(8).hex(), 90 if rng.random() < 0.03 else GENTLE
            value, power = self.sent[guest].setdefault(table.dice.throws + 1, fresh)
            return commands.Roll(table.version, 0, power, value, auto=True)
        if rng.random() < 0.02:
            return commands.Pass(table.version)
        move = choose_move(game, self._strengths[guest], rng)
        return commands.Play(table.version, str(move))

    def _wait_for_the_referee(self):
        self.wait(max(0, next_deadline(self.table) - self.now))

    def _switch_autoplay_on(self, guest):
        self._try(guest, commands.Autoplay(True))

    def _be_late(self, guest):
        if self.table.policy.patient:
            self.wait(TURN_SECONDS + PATIENCE_SECONDS + 1)
            self._others_go_on(guest)
            return
        if self._rng.random() < 0.3:
            seat = self.table.mover._replace(misses=MISSES_TO_FORFEIT - 1)
            self.table = self.table.with_seat(seat)
        self._wait_for_the_referee()

    def _lose_the_line(self, guest):
        self._try(guest, commands.AutoRoll(True))
        self.present.remove(guest)
        self.wait(CLAIM_SECONDS + 1)
        if self._rng.random() < 0.5:
            self._others_go_on(guest)
        self.present.add(guest)
        self.wait(0)

    def _others_go_on(self, guest):
        for seat in self.table.people:
            if seat.guest != guest:
                self._try(seat.guest, commands.GoOn())

    def _go(self, guest):
        """Anybody goes, on their own turn or another's."""
        table = self.table
        seat = self._rng.choice([it for it in table.people if not it.away])
        if self._rng.random() < 0.6:
            self.do(seat.guest, commands.Leave())
        else:
            self.table = departures.drop_out(table, seat.colour, "withdrawn", self.now)
            self.steps += steps_in(self.table.events_after(table.last_event))


@cache
def online_game(seed, record_format=FORMAT):
    return OnlineGame(seed, record_format)
