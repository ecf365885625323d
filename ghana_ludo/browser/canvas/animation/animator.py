"""Turns views and their events into animations, in order, and says which view has been shown."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, Protocol

from ghana_ludo.browser.canvas.animation import die_animation, move_animation
from ghana_ludo.browser.canvas.animation.die_animation import (
    HANDING_SECONDS,
    READING_SECONDS,
    WAITS_AT,
    Pose,
    Throw,
    in_hand,
)
from ghana_ludo.browser.canvas.animation.keyframes import Track
from ghana_ludo.browser.canvas.animation.move_animation import PieceAnimation
from ghana_ludo.browser.canvas.render.camera import clamp
from ghana_ludo.engine import Move, Position, Rules
from ghana_ludo.engine.geometry import Point
from ghana_ludo.engine.moves import move_named
from ghana_ludo.engine.position import Pieces
from ghana_ludo.protocol.commands import Play, Roll, TurnCommand
from ghana_ludo.protocol.cues import Cue
from ghana_ludo.protocol.events import Event
from ghana_ludo.protocol.views import View
from ghana_ludo.table import pace
from ghana_ludo.table.views.piece_layout import SOCKETS

Animation = PieceAnimation | Throw
#: The seconds after which an animation is over, and what to do then.
Ending = tuple[float, Callable[[], object]]

#: With more than this many seconds of animation waiting, it hurries; then it skips.
_HURRY_BEYOND: Final = 2.2
_SKIP_BEYOND: Final = 7.0


class TrackPlayer(Protocol):
    """As render/compositor.py."""

    def play(
        self, tracks: Sequence[Track], ending: Ending | None, speed: float, start: float = 0
    ) -> None: ...
    def stop(self) -> None: ...
    def elapsed(self) -> float: ...


class Animator:
    def __init__(
        self,
        player: TrackPlayer,
        cue: Callable[[list[Cue] | None], object],
        finished: Callable[[], object],
    ) -> None:
        """`finished` is called after each animation that ends by itself."""
        self.rules = Rules()
        self.sockets = SOCKETS
        #: The latest view, and the latest that has been shown in full.
        self.view: View | None = None
        self.displayed: View | None = None
        #: What is on the board, between animations.
        self.pieces: Pieces = ((), (), (), ())
        self.die: Pose | None = None
        self.face = 0
        #: The command that is being shown ahead of its answer.
        self.guess: TurnCommand | None = None
        #: While a dragged piece's move is being sent: where it was let go.
        self.dropped: Point | None = None
        self.playing: Animation | None = None
        self._player, self._cue, self._finished = player, cue, finished
        self._slowness = 1.0
        self._queue: deque[Animation | View] = deque()
        self._guessed: Animation | None = None
        self._last_event = 0
        self._just_thrown = False
        #: While the die goes to the next thrower: where it lay, and how long it stays there.
        self._handing: tuple[Pose, float] | None = None

    @property
    def settled(self) -> bool:
        """Whether the board shows the truth, so that it can be played on."""
        return not self._queue and self.guess is None

    @property
    def moving(self) -> bool:
        return bool(self.playing or self._handing)

    def set_slowness(self, slowness: float) -> None:
        """What durations are multiplied by; 0 shows each result at once."""
        self._slowness = slowness
        if not slowness:
            self._stop()
            self._go_on()

    def show(self, view: View | None) -> None:
        before, self.view = self.view, view
        if not (view and view.position and before and before.position):
            self.skip()
        elif _moment(view) == _moment(before):
            self._display_ahead_of_guess(view)
        elif not view.events:
            self.skip()
        else:
            seen = self._last_event if view.version > before.version else 0
            self._last_event = view.events[-1].number
            events = [event for event in view.events if event.number > seen]
            self._plan(Position.parse(before.position), events, view.status == "finished")
            self._queue.append(view)
            if self._backlog() > _SKIP_BEYOND:
                self.skip()
        self._go_on()

    def expect(self, command: TurnCommand | None) -> None:
        """Starts on a command that was just sent; None takes back one that was refused."""
        view = self.view
        if command is None:
            if self.guess:
                self.skip()
            return
        if not view or not view.position or command.version != view.version or self.guess:
            return
        position = Position.parse(view.position)
        self.guess, self._guessed = command, None
        if isinstance(command, Roll):
            self._guessed = Throw(position, self.rules, command.direction, command.power)
        elif isinstance(command, Play) and (move := move_named(command.move, position, self.rules)):
            self._guessed = self._walk(position, move, self.dropped)
        if self._guessed:
            self._queue.append(self._guessed)
        self._go_on()

    def put_back(self, index: int, dropped: Point) -> None:
        self._queue.append(move_animation.put_back(index, dropped, self.pieces, self.sockets))
        self._go_on()

    def skip(self) -> None:
        """Shows the latest view as it is, now."""
        self._cue(None)
        self._stop()
        self._queue.clear()
        self.guess = self._guessed = self.die = self.displayed = None
        self.pieces, self._last_event = ((), (), (), ()), 0
        if self.view:
            self._display(self.view)

    def _walk(self, position: Position, move: Move, dropped: Point | None = None) -> Animation:
        return move_animation.walk(position, self.rules, move, self.sockets, dropped)

    def _stop(self) -> None:
        self._player.stop()
        self.playing = self._handing = None

    def _go_on(self) -> None:
        while self._queue and not self.playing:
            first = self._queue[0]
            if isinstance(first, View):
                self._queue.popleft()
                self._display(first)
            elif self._slowness:
                self._begin(first)
            elif isinstance(first, Throw) and first.face is None:
                return
            else:
                self._cue([cue | {"wait": 0} for cue in first.cues[-1:]])
                self._apply(first)

    def _begin(self, animation: Animation) -> None:
        if isinstance(animation, Throw) and self.die:
            animation.start, animation.face_before = self._die_now(self.die), self.face
            # The star, which shows while no number does, gives way before the die is seen to turn.
            self.face = self.face or 1
        self.playing, self._handing = animation, None
        self._play(animation, 0)

    def _play(self, animation: Animation, start: float, cued: int = 0) -> None:
        """The page has so many of its cues already."""
        ending = animation.seconds, partial(self._end, animation)
        unanswered = isinstance(animation, Throw) and animation.face is None
        behind = self.guess is not None and animation is not self._guessed
        hurry = behind or (len(self._queue) > 3 and self._backlog() > _HURRY_BEYOND)
        asked = any(view and view.hurried for view in (self.view, self.displayed))
        speed = 1 / (self._slowness * (pace.HURRIED if hurry or asked else 1))
        cues = animation.cues[cued:]
        self._cue([cue | {"wait": max(0, cue["wait"] - start) / speed} for cue in cues])
        self._player.play(animation.tracks, None if unanswered else ending, speed, start)

    def _end(self, animation: Animation) -> None:
        self._stop()
        self._apply(animation)
        self._go_on()
        self._finished()

    def _apply(self, animation: Animation) -> None:
        self._queue.popleft()
        self._just_thrown = isinstance(animation, Throw)
        if isinstance(animation, Throw):
            self.die, self.face = animation.pose(1), animation.face or 0
        else:
            self.pieces = animation.after

    def _die_now(self, die: Pose) -> Pose:
        if self._handing is None:
            return die
        start, wait = self._handing
        progress = clamp((self._player.elapsed() - wait) / HANDING_SECONDS, 0, 1)
        return die_animation.handed(start, die, progress)

    def _backlog(self) -> float:
        return sum(it.seconds for it in self._queue if not isinstance(it, View))

    def _display_ahead_of_guess(self, view: View) -> None:
        """A phrase or a clock needn't wait for the answer to a guess."""
        ahead = len(self._queue) - any(it is self._guessed for it in self._queue) * bool(self.guess)
        if ahead:
            self._queue.insert(ahead, view)
        else:
            self.displayed = view

    def _plan(self, position: Position, events: list[Event], ends_game: bool) -> None:
        confirmed = next((event for event in events if self._confirms(event)), None)
        if self.guess and confirmed is None:
            self._withdraw_guess(position)
        self.guess = None
        for event in events:
            if event.colour not in position.colours:
                continue
            position = position._replace(turn=event.colour)
            if event is confirmed and isinstance(self._guessed, Throw):
                self._answer(self._guessed, event.face)
            elif event.kind in ("rolled", "off"):
                throw = Throw(position, self.rules, event.direction, event.power)
                throw.answer(event.face, 0)
                self._queue.append(throw)
            elif event.kind == "moved":
                if move := move_named(event.detail, position, self.rules):
                    if event is not confirmed:
                        self._queue.append(self._walk(position, move))
                    position = position.after(move)
            elif event.kind == "left":
                self._queue.append(move_animation.withdrawal(position, event.colour, self.sockets))
                position = position.withdrawn(event.colour)
            elif event.kind == "finished":
                win = move_animation.celebration(position.pieces, event.colour, ends_game)
                self._queue.append(win)
        self._guessed = None

    def _answer(self, throw: Throw, face: int) -> None:
        """A die that is in the air flies on from where it is."""
        flown = min(self._player.elapsed(), WAITS_AT * throw.seconds) * (self.playing is throw)
        cued = len(throw.cues)
        throw.answer(face, flown / throw.seconds)
        if self.playing is throw:
            self._play(throw, flown, cued)

    def _confirms(self, event: Event) -> bool:
        if isinstance(self._guessed, Throw):
            thrown = (event.colour, event.direction, event.power)
            return event.kind in ("rolled", "off") and thrown == self._guessed.thrown
        guess = self.guess if self._guessed else None
        return isinstance(guess, Play) and (event.kind, event.detail) == ("moved", guess.move)

    def _withdraw_guess(self, position: Position) -> None:
        if not self._queue or self._queue[0] is self._guessed:
            self._stop()
            self._cue(None)
            self.pieces = position.pieces
        self._queue = deque(it for it in self._queue if it is not self._guessed)

    def _display(self, view: View) -> None:
        self.displayed = view
        if not view.position:
            return
        position = Position.parse(view.position)
        lying, hand = self.die, in_hand(position.turn)
        self.pieces = position.pieces
        if lying is None or self.face != view.face:
            self.die, self.face = hand, view.face
        elif view.task == "roll" and lying != hand:
            self.die = hand
            if self._slowness:
                self._hand_over(lying, hand)

    def _hand_over(self, start: Pose, end: Pose) -> None:
        """It holds nothing up: the next throw may begin at any point of it."""

        def arrived() -> None:
            self._stop()
            self._finished()

        wait = READING_SECONDS * self._just_thrown
        self._handing = start, wait
        tracks = die_animation.handing(start, end, wait)
        self._player.play(tracks, (wait + HANDING_SECONDS, arrived), 1 / self._slowness)


def _moment(view: View) -> tuple[object, ...]:
    return view.version, view.position, view.throws
