"""A table in a test's hands, with no server: the referee, a clock, and who is connected."""

from itertools import count

from ghana_ludo.engine import LEVELS, Game, Position
from ghana_ludo.table import commands
from ghana_ludo.table.deadlines import due_command, next_deadline
from ghana_ludo.table.opening import Person, friends_table, quick_table
from ghana_ludo.table.referee import act
from ghana_ludo.table.sitting import sitting_of
from ghana_ludo.table.table import REFEREE
from ghana_ludo.table.view import view_of

CODE = "3ACDEFHJKMNP"
SECRET = bytes(range(32))
NOON = 1_800_000_000.0
#: Each guest's id is their name in lower case.
SEATS = {"ama": "r", "kofi": "y", "efua": "g", "yaw": "b"}


def person(guest):
    return Person(guest, guest.title(), guest)


class Sitting:
    def __init__(self, table, present=SEATS):
        self.table, self.now, self.present = table, NOON, set(present)

    @classmethod
    def waiting(cls, players=1):
        sitting = cls(friends_table(CODE, SECRET, person("ama"), NOON))
        for guest in list(SEATS)[1:players]:
            sitting.sit(guest)
        return sitting

    @classmethod
    def friends(cls, players=2, position=None, rules=LEVELS["hard"]):
        sitting = cls.waiting(players)
        sitting.do("ama", commands.Arrange(players, rules))
        sitting.do("ama", commands.Start())
        return sitting.set_up(position)

    @classmethod
    def quick(cls, players=2, position=None):
        guests = list(SEATS)[:players]
        sitting = cls(quick_table(CODE, SECRET, "hard", list(map(person, guests)), NOON))
        for guest in guests:
            sitting.do(guest, commands.Arrive())
        return sitting.set_up(position)

    def set_up(self, position=None):
        """Red is to roll, unless the position says otherwise."""
        colours = [seat.colour for seat in self.table.seats]
        start = Position.parse(position) if position else Position.start(colours, "r")
        self.table = self.table._replace(game=Game(start, self.table.rules))
        return self

    @property
    def position(self):
        return str(self.table.game.position)

    @property
    def turn(self):
        return self.table.game.position.turn

    def view(self, guest, seen=None):
        return view_of(self.table, guest, self.now, seen)

    def sitting(self, guest):
        return sitting_of(self.table, guest, self.present)

    def do(self, guest, command):
        self.table = act(self.table, guest, command, self.now, self.present)

    def sit(self, guest, colour=None, name=None):
        self.do(guest, commands.Sit(name or guest.title(), guest, colour or SEATS[guest]))

    def throw(self, face, strength=35, auto=False):
        """A roll whose value gives this face; None is off the board."""
        values = (f"{number:016x}" for number in count())
        value = next(it for it in values if self.table.dice.throw(it, strength)[1] == face)
        return commands.Roll(self.table.version, 0, strength, value, auto)

    def roll(self, guest, face, **how):
        self.do(guest, self.throw(face, **how))

    def play(self, guest, move):
        self.do(guest, commands.Play(self.table.version, move))

    def pass_turn(self, guest):
        self.do(guest, commands.Pass(self.table.version))

    def wait(self, seconds):
        """Lets time pass, and the referee do all that falls due."""
        until = self.now + seconds
        while (due := next_deadline(self.table)) is not None and due <= until:
            self.now = max(self.now, due)
            before = self.table
            self.do(REFEREE, due_command(self.table, self.now, self.present))
            assert self.table is not before, "a deadline that changes nothing would fire for ever"
        self.now = until
