"""A table in a test's hands, with no server: the referee, a clock, and who is connected."""

from dataclasses import asdict
from itertools import count

from ghana_ludo.engine import LEVELS, Game, Position
from ghana_ludo.protocol import commands
from ghana_ludo.table.create import Person, friends_table, quick_table
from ghana_ludo.table.model import REFEREE
from ghana_ludo.table.referee import act
from ghana_ludo.table.referee.absence import presence_command, unannounced
from ghana_ludo.table.referee.deadlines import due_command, next_deadline
from ghana_ludo.table.views.game_view import game_view
from ghana_ludo.table.views.seating_view import seating_view
from ghana_ludo.table.views.status_line import plain

CODE = "3ACDEFHJKMNP"
SECRET = bytes(range(32))
NOON = 1_800_000_000.0
#: Each guest's id is their name in lower case.
SEATS = {"ama": "r", "kofi": "y", "efua": "g", "yaw": "b"}


def person(guest):
    return Person(guest, guest.title(), guest)


def readable(view):
    """The view with its sentences as a player reads them."""
    words = {name: plain(getattr(view, name)) for name in ("story", "prompt", "leader")}
    choices = [choice._replace(label=plain(choice.label)) for choice in view.choices]
    return view._replace(**words, choices=choices)


class TableDriver:
    def __init__(self, table, present=SEATS):
        self.table, self.now, self.present = table, NOON, set(present)

    @classmethod
    def waiting(cls, players=1):
        driver = cls(friends_table(CODE, SECRET, person("ama"), NOON))
        for guest in list(SEATS)[1:players]:
            driver.sit(guest)
        return driver

    @classmethod
    def friends(cls, players=2, position=None, rules=LEVELS["hard"], slow=None):
        driver = cls.waiting(players)
        driver.do("ama", commands.Arrange(players, asdict(rules), slow))
        driver.do("ama", commands.Start())
        return driver.set_up(position)

    @classmethod
    def quick(cls, players=2, position=None):
        guests = list(SEATS)[:players]
        driver = cls(quick_table(CODE, SECRET, "hard", list(map(person, guests)), NOON))
        for guest in guests:
            driver.do(guest, commands.Arrive())
        return driver.set_up(position)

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
        return readable(game_view(self.table, guest, self.now, seen))

    def seating(self, guest):
        return seating_view(self.table, guest, self.present)

    def do(self, guest, command):
        before, self.table = self.table, act(self.table, guest, command, self.now, self.present)
        if self.table is not before:
            self.changed(before, guest, command)
            for there in unannounced(before, self.table, self.present):
                self.do(there, commands.Arrive())

    def changed(self, before, guest, command):
        """For subclasses that check or log each change."""

    def connect(self, guest):
        self.present.add(guest)
        self.do(guest, commands.Arrive())

    def sit(self, guest, colour=None, name=None):
        self.do(guest, commands.Sit(name or guest.title(), guest, colour or SEATS[guest]))

    def throw(self, face, power=35, auto=False):
        """A roll whose value gives this face; None is off the board."""
        values = (f"{number:016x}" for number in count())
        value = next(it for it in values if self.table.dice.throw(it, power)[1] == face)
        return commands.Roll(self.table.version, 0, power, value, auto)

    def roll(self, guest, face, **how):
        self.do(guest, self.throw(face, **how))

    def play(self, guest, move):
        self.do(guest, commands.Play(self.table.version, move))

    def pass_turn(self, guest):
        self.do(guest, commands.Pass(self.table.version))

    def wait(self, seconds):
        """Lets time pass, and the referee do all that falls due."""
        until = self.now + seconds
        while (due := self._next_deadline()) is not None and due <= until:
            self.now = max(self.now, due)
            before = self.table
            self.do(REFEREE, due_command(self.table, self.now, self.present))
            assert self.table is not before, "a deadline that changes nothing would fire for ever"
        self.now = until

    def _next_deadline(self):
        if command := presence_command(self.table, self.present):
            self.do(REFEREE, command)
        return next_deadline(self.table)
