"""The full table without a browser: a referee behind it, and a clock in the compositor's place."""

from ghana_ludo.browser.canvas.board_controller import BoardController
from ghana_ludo.protocol.commands import Play, Roll
from ghana_ludo.protocol.store.table import PENDING, SEATING, VIEW
from tests.harness.table_driver import TableDriver


class RecordingPlayer:
    def __init__(self):
        #: Each set of tracks that has been played, and the seconds that they have taken.
        self.played, self.seconds = [], 0.0
        self.stop()

    def play(self, tracks, ending, speed, start=0):
        self.played.append(tracks)
        self.callbacks, self._speed, self._elapsed = [ending] if ending else [], speed, start

    def stop(self):
        self.callbacks, self._elapsed = [], 0.0

    def elapsed(self):
        return self._elapsed

    def wait(self, seconds):
        self._elapsed += seconds * self._speed

    def next_callback(self):
        at, action = self.callbacks.pop(0)
        self.seconds += (at - self._elapsed) / self._speed
        self._elapsed = at
        action()


class Screen:
    """Ama's."""

    def __init__(self, position=None, face=None, players=2, calm=False, **table):
        self.referee = TableDriver.friends(players, position, **table)
        if face:
            self.referee.roll("ama", face)
        self.store, self.sent, self.sounds, self._seen = {}, [], [], None
        self.player = RecordingPlayer()
        self.table = BoardController(
            self,
            self.player,
            self.cue,
            lambda: self.table.publish(),
        )
        self.table.camera.resize(360, 360)
        self.table.set_up({"speed": "normal", "camera": "flat"}, 3, calm=calm)
        self.take(SEATING, self.referee.seating("ama"))
        self.hear()

    @property
    def board(self):
        return self.store["board_view"]

    def read(self, key):
        return self.store.get(key.name)

    def write(self, key, value):
        self.store[key.name] = value

    def take(self, key, value):
        self.table.take(key, value)
        self.table.publish()

    def roll(self, direction, power):
        self.send(Roll(self.referee.table.version, direction, power, "", auto=False))

    def play(self, move):
        self.send(Play(self.referee.table.version, move))

    def send(self, command):
        self.sent.append(command)
        self.take(PENDING, command)

    def cue(self, cues):
        self.sounds += [it["name"] for it in cues or ()]

    def notify(self, text):
        self.store["notice"] = text

    def hear(self):
        view, self._seen = self.referee.view("ama", self._seen), self.referee.table.last_event
        self.take(VIEW, view)

    def watch(self):
        """Until nothing more is due. Gives the seconds that it took."""
        before = self.player.seconds
        while self.player.callbacks:
            self.player.next_callback()
        return self.player.seconds - before

    def track(self, target):
        """The first for this element, of those last played."""
        return next(track for track in self.player.played[-1] if track.target == target)
