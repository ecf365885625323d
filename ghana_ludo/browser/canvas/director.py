"""Turns views and their events into animation, in order, and says which view has been shown."""

from collections import deque
from collections.abc import Callable
from typing import Any, Final

from ghana_ludo.browser.canvas import legs
from ghana_ludo.browser.canvas.layout import SOCKETS, Token
from ghana_ludo.browser.canvas.legs import Leg
from ghana_ludo.browser.canvas.throw import WAITS_AT, Pose, Throw, handed, in_hand
from ghana_ludo.engine import Position, Rules
from ghana_ludo.engine.position import Pieces
from ghana_ludo.table.events import Event
from ghana_ludo.table.view import View

Act = Leg | Throw

#: With more than this many seconds of animation waiting, it hurries; then it skips.
_HURRY_BEYOND: Final = 3.0
_SKIP_BEYOND: Final = 7.0
_HURRY: Final = 4
#: The die lies still for long enough to be read, then goes to the next thrower.
_READING_SECONDS: Final = 0.6
_HANDING_SECONDS: Final = 0.35


class Director:
    def __init__(self, sound: Callable[[str], object]) -> None:
        self.rules = Rules()
        self.sockets = SOCKETS
        #: What durations are multiplied by; 0 shows each result at once.
        self.slowness = 1.0
        #: The latest view, and the latest that has been shown in full.
        self.view: View | None = None
        self.told: View | None = None
        #: What is on the board, between acts.
        self.pieces: Pieces = ((), (), (), ())
        self.die: Pose | None = None
        #: The command that is being shown ahead of its answer.
        self.guess: dict[str, Any] | None = None
        #: While a dragged piece's move is being sent: where it was let go.
        self.dropped: Token | None = None
        self._sound = sound
        self._queue: deque[Act | View] = deque()
        self._guessed: list[Act] = []
        #: How far through the first act it is, from 0 to 1; below 0 until it has begun.
        self._progress = -1.0
        self._heard = 0
        self._just_thrown = False
        self._handing: tuple[Pose, Pose, float] | None = None

    @property
    def settled(self) -> bool:
        """Whether the board shows the truth, so that it can be played on."""
        return not self._queue and self.guess is None

    @property
    def moving(self) -> bool:
        return self._handing is not None or bool(self._queue and (self.slowness or not self._waits))

    @property
    def leg(self) -> tuple[Leg, float] | None:
        """The leg being shown, and how far through it is."""
        act = self._queue[0] if self._queue else None
        return (act, max(self._progress, 0)) if isinstance(act, Leg) else None

    @property
    def face_at_rest(self) -> int | None:
        throwing = self._queue and isinstance(self._queue[0], Throw)
        return None if throwing or self.die is None else self.die.face

    def show(self, view: View | None) -> None:
        before, self.view = self.view, view
        if not (view and view.position and before and before.position):
            self.skip()
        elif _moment(view) == _moment(before):
            self._tell_after_all_that_is_true(view)
        elif not view.events:
            self.skip()
        else:
            heard = self._heard if view.version > before.version else 0
            events = [event for event in (Event(*it) for it in view.events) if event.number > heard]
            self._heard = view.events[-1][0]
            self._plan(Position.parse(before.position), events)
            self._queue.append(view)
            if self._backlog() > _SKIP_BEYOND:
                self.skip()
        self.advance(0)

    def expect(self, command: dict[str, Any] | None) -> None:
        """Starts on a command that was just sent; None takes back one that was refused."""
        view = self.view
        if command is None:
            if self.guess:
                self.skip()
            return
        if not view or not view.position or command["version"] != view.version or self.guess:
            return
        position = Position.parse(view.position)
        self.guess, self._guessed = command, []
        if command["do"] == "roll":
            self._guessed = [Throw(position, self.rules, command["direction"], command["strength"])]
        elif move := legs.move_named(command.get("move", ""), position, self.rules):
            self._guessed = [*legs.walk(position, move, self.sockets, self.dropped)]
        self._queue.extend(self._guessed)
        self.advance(0)

    def put_back(self, held: Token) -> None:
        self._queue.append(legs.put_back(held, self.pieces, self.sockets))
        self.advance(0)

    def skip(self) -> None:
        """Shows the latest view as it is, now."""
        self._queue.clear()
        self.guess, self._guessed, self._progress, self._heard = None, [], -1.0, 0
        self.die = self._handing = self.told = None
        self.pieces = ((), (), (), ())
        if self.view:
            self._tell(self.view)

    def advance(self, seconds: float) -> None:
        seconds = seconds / self.slowness if self.slowness else 1e6
        behind = self._guessed and self._queue and not self._is_guessed(self._queue[0])
        if behind or (len(self._queue) > 2 and self._backlog() > _HURRY_BEYOND):
            seconds *= _HURRY
        while self._queue:
            act = self._queue[0]
            if isinstance(act, View):
                self._tell(act)
            else:
                seconds = self._perform(act, seconds)
                if self._progress < 1:
                    return
            self._queue.popleft()
            self._progress = -1.0
        if self._handing:
            start, end, progress = self._handing
            progress += seconds / _HANDING_SECONDS
            self.die = handed(start, end, progress) if progress > 0 else start
            self._handing = (start, end, progress) if progress < 1 else None

    @property
    def _waits(self) -> bool:
        act = self._queue[0]
        return isinstance(act, Throw) and act.face is None

    def _is_guessed(self, act: Act | View) -> bool:
        return any(act is guessed for guessed in self._guessed)

    def _backlog(self) -> float:
        return sum(act.seconds for act in self._queue if not isinstance(act, View))

    def _perform(self, act: Act, seconds: float) -> float:
        """Returns the time left over."""
        before = self._progress
        reached = max(before, 0) + seconds / act.seconds
        self._progress = progress = min(reached, WAITS_AT if self._waits else 1)
        spare = (reached - progress) * act.seconds
        self._just_thrown = isinstance(act, Throw)
        if isinstance(act, Throw):
            if before < 0 and self.die and self.die.size:
                act.start = self.die
            self._handing = None
            if act.face is None:
                act.waited += spare
            if self.slowness or progress == 1:
                self.die = act.pose(progress)
        elif progress == 1:
            self.pieces = act.after
        due = [name for at, name in act.cues if before < at <= progress]
        # Of sounds that fall together, as after a stall, the last says most.
        if due and (spare < act.seconds or not self.slowness):
            self._sound(due[-1])
        return spare

    def _tell_after_all_that_is_true(self, view: View) -> None:
        """A phrase or a clock needn't wait for the answer to a guess."""
        if not self._queue or self._is_guessed(self._queue[0]):
            self.told = view
        else:
            ahead = sum(not self._is_guessed(act) for act in self._queue)
            self._queue.insert(ahead, view)

    def _plan(self, position: Position, events: list[Event]) -> None:
        confirmed = next((event for event in events if self._confirms(event)), None)
        if self.guess and confirmed is None:
            self._withdraw_guess(position)
        for event in events:
            if event.colour not in position.colours:
                continue
            position = position._replace(turn=event.colour)
            acts: list[Act] = []
            if event.kind in ("rolled", "off"):
                if event is confirmed and isinstance(throw := self._guessed[0], Throw):
                    throw.answer(event.face, max(self._progress, 0) * (self._queue[0] is throw))
                else:
                    acts = [throw := Throw(position, self.rules, event.direction, event.strength)]
                    throw.answer(event.face, 0)
            elif event.kind == "moved":
                if move := legs.move_named(event.detail, position, self.rules):
                    acts = [] if event is confirmed else [*legs.walk(position, move, self.sockets)]
                    position = position.after(move)
            elif event.kind == "left":
                acts = [legs.withdrawal(position, event.colour, self.sockets)]
                position = position.withdrawn(event.colour)
            elif event.kind == "finished":
                acts = [legs.cheer(position.pieces, event.colour)]
            self._queue.extend(acts)
        self.guess = None
        if not (self._queue and any(map(self._is_guessed, self._queue))):
            self._guessed = []

    def _confirms(self, event: Event) -> bool:
        if self.guess is None or not self._guessed:
            return False
        if isinstance(throw := self._guessed[0], Throw):
            thrown = (event.colour, event.direction, event.strength)
            return event.kind in ("rolled", "off") and thrown == throw.thrown
        return event.kind == "moved" and event.detail == self.guess["move"]

    def _withdraw_guess(self, position: Position) -> None:
        if not self._queue or self._is_guessed(self._queue[0]):
            self._progress, self.pieces = -1.0, position.pieces
        if self._guessed and isinstance(self._guessed[0], Throw):
            self.die = None
        self._queue = deque(act for act in self._queue if not self._is_guessed(act))

    def _tell(self, view: View) -> None:
        self.told = view
        if self.guess is None and not any(map(self._is_guessed, self._queue)):
            self._guessed = []
        if not view.position:
            return
        position = Position.parse(view.position)
        self.pieces = position.pieces
        hand = in_hand(position.turn, view.face)
        if self.die is None or self.die.face != view.face:
            self.die, self._handing = hand, None
        elif view.task == "roll" and self.die != hand:
            wait = _READING_SECONDS * self._just_thrown
            self._handing = self.die, hand, -wait / _HANDING_SECONDS


def _moment(view: View) -> tuple[object, ...]:
    return view.version, view.position, view.throws
