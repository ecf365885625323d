"""The player's hands: what each gesture does to the pieces, the die and the camera."""

import math
from typing import Any, Final, Literal, Protocol

from ghana_ludo.browser.canvas import aim, targets
from ghana_ludo.browser.canvas.aim import Aim
from ghana_ludo.browser.canvas.camera import Rig
from ghana_ludo.browser.canvas.director import Director
from ghana_ludo.browser.canvas.gestures import Gesture
from ghana_ludo.browser.canvas.layout import Token, arrange, next_to_leave
from ghana_ludo.browser.canvas.targets import GRAB, ON, SNAP, Moves, nearest
from ghana_ludo.browser.canvas.throw import DIE, resting_places, toward_middle
from ghana_ludo.engine import Position, legal_moves
from ghana_ludo.engine.board import HOME, YARD
from ghana_ludo.engine.geometry import Point
from ghana_ludo.engine.obstacles import obstacle
from ghana_ludo.table.dice import GENTLE, MAX_STRENGTH
from ghana_ludo.table.view import View
from ghana_ludo.table.words import why_stuck

_ROLL_FIRST: Final = "Roll the die first."
#: Degrees to either side of the board's middle, for a throw that isn't aimed.
_SPREAD: Final = 40


class Page(Protocol):
    """As browser/page.py."""

    def write(self, key: str, value: object) -> None: ...
    def send(self, command: dict[str, Any]) -> None: ...
    def notify(self, text: str) -> None: ...


class Controls:
    def __init__(self, page: Page, director: Director, rig: Rig) -> None:
        #: The legal moves, by the engine here, while it is for this screen to choose one.
        self.moves: Moves = ()
        #: Those under the finger.
        self.touched: Moves = ()
        #: The piece being dragged, at the finger.
        self.held: Token | None = None
        self.aim: Aim | None = None
        #: Seconds for which the die or the Roll button has been held.
        self.winding: float | None = None
        #: The store's `asking`.
        self.asking: dict[str, Any] | None = None
        self.position: Position | None = None
        self._page, self._director, self._rig = page, director, rig
        self._grip: Literal["piece", "die", "board", ""] = ""
        self._piece: Token | None = None
        self._pressed: Point = (0, 0)
        self._turn: View | None = None

    @property
    def may_roll(self) -> bool:
        return self._turn is not None and self._turn.task == "roll"

    @property
    def carrying(self) -> bool:
        return self._grip in ("piece", "die")

    @property
    def asked(self) -> Moves:
        if not (self.asking and self._turn and self.asking["version"] == self._turn.version):
            return ()
        return tuple(move for move in self.moves if str(move) in self.asking["moves"])

    def follow(self) -> None:
        """Takes up the turn that the director is showing, if it is this screen's."""
        view = self._director.view
        turn = view if view and view.mine and self._director.settled else None
        before, self._turn = self._turn, turn
        if (turn and turn.version) == (before and before.version):
            return
        if self._grip != "board":
            self._let_go()
        self.moves, self.touched, self.position = (), (), None
        if turn:
            self.position = Position.parse(turn.position)
            if turn.task == "move":
                self.moves = legal_moves(self.position, turn.face, self._director.rules)
            else:
                # Worked out now, so that the die leaves the hand at once.
                resting_places(self.position, self._director.rules)

    def advance(self, seconds: float) -> None:
        if self.winding is not None:
            self.winding += seconds
            self.aim = aim.wound(self._unaimed(), self.winding)

    @property
    def winding_up(self) -> bool:
        return self.winding is not None and not (self.aim and self.aim.strength == MAX_STRENGTH)

    def hold_button(self) -> None:
        if self.may_roll and not self._grip:
            self.winding = 0.0

    def release_button(self, *, throws: bool) -> None:
        """A short press is left to the button's own click."""
        if not self._grip:
            wound = self.aim
            self._let_go()
            if wound and throws:
                self._throw(wound)

    def hover(self, at: Point | None) -> bool:
        """Whether a click there would do something."""
        target = self._target(at, GRAB) if at else None
        self.touched = targets.meant(target, self.moves, self.asked) if target else ()
        return bool(target or (at and self._on_die(at)))

    def act(self, gesture: Gesture | None) -> None:
        if gesture is None:
            return
        kind, at = gesture.kind, gesture.at
        if kind == "press":
            self._press(at)
        elif kind == "drag":
            self._drag(at, gesture.shift)
        elif kind == "pinch":
            self._rig.pinch(at, gesture.factor, gesture.shift)
        else:
            grip, held, aimed, touched = self._grip, self.held, self.aim, self.touched
            self._let_go()
            if held:
                self._drop(held, touched if kind == "drop" else ())
            elif grip == "die" and kind == "tap":
                self._throw(aimed or Aim(self._unaimed(), GENTLE))
            elif grip == "die" and kind == "drop" and aimed:
                self._throw(aimed)
            elif kind == "tap" and grip:
                self._tap(at, touched)

    def _press(self, at: Point) -> None:
        self._let_go()
        self._pressed = at
        if self._on_die(at):
            self._grip, self.winding = "die", 0.0
            return
        target = self._target(at, SNAP)
        self.touched = targets.meant(target, self.moves, self.asked) if target else ()
        self._piece = nearest(at, self._rig.lens, GRAB, self._movable()) if target else None
        self._grip = "piece" if self._piece else "board"
        if target and target.square == YARD:
            director = self._director
            director.sockets = next_to_leave(target, director.pieces, director.sockets)

    def _drag(self, at: Point, shift: Point) -> None:
        lens, die = self._rig.lens, self._director.die
        if self._grip == "die" and die:
            self.winding = None
            self.aim = aim.slid(die, (at[0] - self._pressed[0], at[1] - self._pressed[1]), lens)
        elif self._grip == "piece" and (piece := self._piece):
            x, y = lens.unproject(at)
            self.held = Token(piece.colour, piece.square, x, y)
            own = tuple(move for move in self.moves if move.origin == piece.square)
            # Its own square is among the places, so that a short drag can be thought better of.
            spot = nearest(at, lens, GRAB, (), [*targets.spots(own, piece.colour), piece])
            self.touched = targets.dropped_on(spot, own) if spot else ()
        elif self._grip == "board":
            self.touched = ()
            self._rig.drag(shift)

    def _drop(self, held: Token, moves: Moves) -> None:
        if len(moves) == 1 and self._turn:
            command = {"do": "play", "move": str(moves[0])}
            self._director.dropped = held
            self._page.send(command)
            self._director.dropped = None
            if self._director.guess:
                return
        elif moves:
            self._ask(moves)
        self._director.put_back(held)

    def _tap(self, at: Point, moves: Moves) -> None:
        if len(moves) == 1:
            self._page.send({"do": "play", "move": str(moves[0])})
        elif moves:
            self._ask(moves)
        elif self._turn and self.position:
            if self.asked:
                self._page.write("asking", None)
            if piece := nearest(at, self._rig.lens, GRAB, self._own()):
                self._explain(self._turn, self.position, piece)

    def _explain(self, turn: View, position: Position, piece: Token) -> None:
        rules = self._director.rules
        if turn.task == "roll":
            self._page.notify(_ROLL_FIRST)
        elif why := obstacle(position, piece.square, turn.face, rules):
            self._page.notify(why_stuck(why, rules))

    def _ask(self, moves: Moves) -> None:
        if self._turn:
            asking = {"version": self._turn.version, "moves": [str(move) for move in moves]}
            self._page.write("asking", asking)

    def _throw(self, aimed: Aim) -> None:
        self._page.send({"do": "roll", "direction": aimed.direction, "strength": aimed.strength})

    def _let_go(self) -> None:
        self._grip, self.touched = "", ()
        self.held = self.aim = self.winding = self._piece = None

    def _unaimed(self) -> int:
        if not (self._turn and self.position):
            return 0
        spread = self._turn.throws * 37 % (2 * _SPREAD) - _SPREAD
        return round(toward_middle(self.position.turn) + spread) % 360

    def _on_die(self, at: Point) -> bool:
        die = self._director.die
        if not (self.may_roll and die):
            return False
        x, y, scale = self._rig.lens.project(die.x, die.y, DIE / 2)
        return math.dist(at, (x, y)) <= max(SNAP.pixels * 0.8, DIE * scale)

    def _own(self) -> list[Token]:
        tokens = arrange(self._director.pieces, self._director.sockets)
        return [token for token in tokens if self.position and token.colour == self.position.turn]

    def _movable(self) -> list[Token]:
        origins = {move.origin for move in self.moves}
        return [token for token in self._own() if token.square in origins]

    def _target(self, at: Point, reach: targets.Reach) -> Token | None:
        """The nearest choice, unless the finger is right on a piece that has none."""
        if not (self.moves and self.position):
            return None
        lens, spots = self._rig.lens, targets.spots(self.moves, self.position.turn)
        under = nearest(at, lens, ON, self._own(), spots)
        if under and not targets.meant(under, self.moves):
            return None
        # An upright victim is tapped on its body, not on the spot under its foot.
        ends = {spot.square for spot in spots}
        tokens = arrange(self._director.pieces, self._director.sockets)
        victims = [it for it in tokens if it.square in ends and it.square < HOME]
        return nearest(at, lens, reach, [*self._movable(), *victims], spots)
