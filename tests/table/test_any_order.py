"""The referee under any order of commands, time-outs and connections."""

import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from ghana_ludo.computer import STRENGTHS
from ghana_ludo.engine import COLOURS, Position, Rules
from ghana_ludo.table import commands
from ghana_ludo.table.chatter import PHRASES
from ghana_ludo.table.deadlines import next_deadline
from ghana_ludo.table.referee import act
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.stored import table_data, table_from
from ghana_ludo.table.table import REFEREE
from tests.harness.sitting import SEATS, SECRET, Sitting

GUESTS = st.sampled_from([*SEATS, "watcher"])
ANY_COLOUR = st.sampled_from(COLOURS)
RULES = st.builds(Rules, pieces_to_win=st.integers(1, 2), play_for_places=st.booleans())
COMMANDS = st.one_of(
    st.sampled_from([kind() for kind in commands.PlayerCommand.__args__ if not kind._fields]),
    st.builds(commands.Autoplay, st.booleans()),
    st.builds(commands.Sit, st.just("Kofi"), st.just("kofi"), ANY_COLOUR),
    st.builds(commands.Arrange, st.integers(2, 4), RULES),
    st.builds(commands.AddComputer, ANY_COLOUR, st.sampled_from(STRENGTHS[:2])),
    st.builds(commands.FreeSeat, ANY_COLOUR),
    st.builds(commands.Say, st.sampled_from(sorted(PHRASES))),
)
NEAR_HOME = "r:r3,12,yard,yard g:g4,14,yard,yard y:y5,9,yard,yard b:b2,16,yard,yard r"


class Logged(Sitting):
    def __init__(self, table):
        super().__init__(table)
        self.first, self.log = table, []

    def do(self, guest, command):
        before = self.table
        super().do(guest, command)
        if self.table is not before:
            assert self.table.revision == before.revision + 1
            assert self.table.version - before.version in (0, 1)
            assert not before.ended or self.table.game == before.game
            assert guest == REFEREE or before.seat_of(guest) or isinstance(command, commands.Sit)
            events = self.table.events_after(before.last_event)
            assert len(events) == self.table.last_event - before.last_event
            self.log.append((guest, commands.command_data(command), self.now))


class AnyOrder(RuleBasedStateMachine):
    @initialize(kind=st.sampled_from(["waiting", "friends", "quick", "ending"]), rules=RULES)
    def set_a_table(self, kind, rules):
        make = {
            "waiting": lambda: Sitting.waiting(2),
            "friends": lambda: Sitting.friends(3),
            "quick": lambda: Sitting.quick(4),
            "ending": lambda: Sitting.friends(4, NEAR_HOME, rules),
        }
        self.sitting = Logged(make[kind]().table)

    def attempt(self, guest, command):
        try:
            self.sitting.do(guest, command)
        except Refusal as refusal:
            reason = str(refusal)
        else:
            return
        assert reason.endswith(".")

    @rule(guest=GUESTS, command=COMMANDS)
    def give_a_command(self, guest, command):
        self.attempt(guest, command)

    @precondition(lambda self: self.sitting.table.game and not self.sitting.table.ended)
    @rule(picks=st.lists(st.integers(0, 100), min_size=1, max_size=6))
    def take_turns_sending_each_command_twice(self, picks):
        for pick in picks:
            table = self.sitting.table
            guest, moves = table.seat(self.sitting.turn).guest, table.game.moves
            if not self.sitting.view(guest).mine:
                return
            command = commands.Roll(table.version, pick, pick, f"{pick:016x}", pick % 2 == 0)
            if moves:
                command = commands.Play(table.version, str(moves[pick % len(moves)]))
            if moves and pick % 7 == 6:
                command = commands.Pass(table.version)
            self.sitting.do(guest, command)
            once = self.sitting.table
            self.sitting.do(guest, command)
            assert self.sitting.table is once is not table

    @rule(seconds=st.sampled_from([0.5, 2, 11, 91, 301]))
    def wait(self, seconds):
        self.sitting.wait(seconds)

    @rule(guest=GUESTS)
    def connect_or_drop(self, guest):
        self.sitting.present ^= {guest}
        if guest in self.sitting.present:
            self.attempt(guest, commands.Arrive())

    @rule(seconds=st.sampled_from([5, 3600]))
    def sit_through_an_outage(self, seconds):
        self.sitting.now += seconds
        self.sitting.do(REFEREE, commands.Outage(self.sitting.now - seconds, self.sitting.now))

    @invariant()
    def the_table_is_whole(self):
        table = self.sitting.table
        assert len({seat.colour for seat in table.seats}) == len(table.seats) <= table.size
        assert (table.status == "paused") == (table.halt is not None)
        assert table.ended or next_deadline(table) is not None
        assert table_from(json.loads(json.dumps(table_data(table)))) == table
        if table.game:
            assert Position.parse(self.sitting.position) == table.game.position
            assert table.ended or self.sitting.turn in table.game.playing

    @invariant()
    def one_screen_at_most_is_asked_and_none_gets_the_secret_early(self):
        screens = [(self.sitting.view(it, 0), self.sitting.sitting(it)) for it in [*SEATS, ""]]
        assert sum(view.mine for view, _ in screens) <= 1
        assert (SECRET.hex() in json.dumps(screens)) == self.sitting.table.ended

    def teardown(self):
        if not hasattr(self, "sitting"):
            return
        table = self.sitting.first
        for guest, data, now in self.sitting.log:
            table = act(table, guest, commands.parse_logged(data), now)
        assert table == self.sitting.table


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(max_examples=120, stateful_step_count=40)
