"""What a drag, a hold or a pinch does to the pieces, the die and the camera.

The page says what a finger came down on, and plays taps itself: page_scripts/board/taps.py.
"""

import math
from typing import Any, Final, Literal, NamedTuple, Protocol

from ghana_ludo.browser.canvas.animation.animator import Animator
from ghana_ludo.browser.canvas.animation.die_animation import toward_middle
from ghana_ludo.browser.canvas.input import aim
from ghana_ludo.browser.canvas.input.aim import Aim
from ghana_ludo.browser.canvas.input.gestures import Gesture
from ghana_ludo.browser.canvas.render.camera import CameraController
from ghana_ludo.engine import Move, Position, legal_moves
from ghana_ludo.engine.board import YARD
from ghana_ludo.engine.geometry import Point, centre_of
from ghana_ludo.engine.moves import moving_colour
from ghana_ludo.engine.obstacles import obstacle
from ghana_ludo.protocol.commands import MAX_POWER
from ghana_ludo.protocol.store.board import PRESS
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.table import ASKING, PREVIEW
from ghana_ludo.protocol.views import View
from ghana_ludo.table.views.piece_layout import PlacedPiece, arrange, indexes_on, next_to_leave
from ghana_ludo.table.views.status_line import why_stuck

_ROLL_FIRST: Final = "Roll the die first."
#: Degrees to either side of the board's middle, for a throw that isn't aimed.
_SPREAD: Final = 40
#: A dragged piece is over a spot within so many pixels of it, or so many cells if that is more.
_DROP_PIXELS: Final = 26
_DROP_CELLS: Final = 0.9


class PageAccess(Protocol):
    """As browser/page.py."""

    def read(self, key: Key[Any]) -> Any: ...
    def write(self, key: Key[Any], value: Any) -> None: ...
    def roll(self, direction: int, power: int) -> None: ...
    def play(self, move: str) -> None: ...
    def notify(self, text: str) -> None: ...


class HeldPiece(NamedTuple):
    #: By its order in the position.
    piece: int
    at: Point


class BoardControls:
    def __init__(self, page: PageAccess, animator: Animator, camera: CameraController) -> None:
        #: The view whose turn is this screen's to play now, and its position.
        self.turn: View | None = None
        self.position: Position | None = None
        #: The legal moves, by the engine here.
        self.moves: tuple[Move, ...] = ()
        self.held: HeldPiece | None = None
        self.aim: Aim | None = None
        #: Whether the die or the Roll button is being held still.
        self.winding = False
        self._page, self._animator, self._camera = page, animator, camera
        self._grip: Literal["piece", "die", "board", ""] = ""
        self._piece: PlacedPiece | None = None
        self._pressed: Point = (0, 0)
        self._dragging = False
        #: The moves whose spot the held piece is over.
        self._over: tuple[Move, ...] = ()

    @property
    def may_roll(self) -> bool:
        return self.turn is not None and self.turn.task == "roll"

    @property
    def carrying(self) -> bool:
        return self._grip in ("piece", "die")

    @property
    def winding_up(self) -> bool:
        return self.winding and not (self.aim and self.aim.power == MAX_POWER)

    def follow(self) -> None:
        """Takes up the turn that the animator is showing, if it is this screen's."""
        view = self._animator.view
        turn = view if view and view.mine and self._animator.settled else None
        before, self.turn = self.turn, turn
        if (turn and turn.version) == (before and before.version):
            return
        if self._grip != "board":
            self._let_go()
        self.moves, self.position, self._piece = (), None, None
        if turn:
            self.position = Position.parse(turn.position)
            if turn.task == "move":
                self.moves = legal_moves(self.position, turn.face, self._animator.rules)

    def wind(self, seconds: float) -> None:
        """The die or the button has been held for this long."""
        if self.winding:
            self.aim = aim.wound(self._unaimed(), seconds)

    def hold_button(self) -> None:
        self.winding = self.may_roll and not self._grip

    def release_button(self, *, throws: bool) -> None:
        """A short press is left to the button's own click."""
        if not self._grip:
            wound = self.aim
            self._let_go()
            if wound and throws:
                self._page.roll(*wound)

    def act(self, gesture: Gesture | None) -> None:
        if gesture is None:
            return
        kind, at = gesture.kind, gesture.at
        if kind == "press":
            self._press(at)
        elif kind == "drag":
            self._drag(at, gesture.shift)
        elif kind == "pinch":
            self._camera.pinch(at, gesture.factor, gesture.shift)
        else:
            grip, held, aimed, over = self._grip, self.held, self.aim, self._over
            self._let_go()
            if held:
                self._drop(held, over if kind == "drop" else ())
            elif grip == "die" and aimed and kind != "cancel":
                self._page.roll(*aimed)
            elif kind == "tap" and grip == "board":
                self._explain()

    def _press(self, at: Point) -> None:
        self._let_go()
        animator, press = self._animator, self._page.read(PRESS)
        self._pressed, self._grip, self._piece = at, "board", None
        if not (press and self.turn):
            return
        if press["die"]:
            self._grip, self.winding = "die", True
        elif press["piece"] >= 0:
            piece = arrange(animator.pieces, animator.sockets)[press["piece"]]
            if self._moves_of(piece):
                self._grip, self._piece = "piece", piece
                if piece.square == YARD:
                    animator.sockets = next_to_leave(piece, animator.pieces, animator.sockets)
            elif not press["moves"]:
                self._piece = piece

    def _drag(self, at: Point, shift: Point) -> None:
        projection, die = self._camera.projection, self._animator.die
        if not self._dragging:
            self._dragging = True
            self._page.write(PRESS, None)
            self._page.write(PREVIEW, "")
        if self._grip == "die" and die:
            slide = at[0] - self._pressed[0], at[1] - self._pressed[1]
            self.winding, self.aim = False, aim.slid(die, slide, projection)
        elif self._grip == "piece" and (piece := self._piece):
            index = indexes_on(piece.square, piece.colour, self._animator.pieces)[0]
            self.held = HeldPiece(index, projection.unproject(at))
            self._preview(self._dropped_on(piece, at))
        elif self._grip == "board":
            self._camera.drag(shift)

    def _dropped_on(self, piece: PlacedPiece, at: Point) -> tuple[Move, ...]:
        """Its own square is among the places, so that a short drag can be thought better of."""
        own, projection = self._moves_of(piece), self._camera.projection
        places = {move.end: centre_of(move.end, piece.colour) for move in own}
        places[piece.square] = piece.x, piece.y
        distance, square = min(
            (math.dist(at, projection.project(*place)[:2]), square)
            for square, place in places.items()
        )
        if distance > max(_DROP_PIXELS, _DROP_CELLS * projection.cell):
            return ()
        return tuple(move for move in own if square in (move.landing, move.end))

    def _preview(self, moves: tuple[Move, ...]) -> None:
        if moves != self._over:
            self._over = moves
            self._page.write(PREVIEW, " ".join(map(str, moves)))

    def _drop(self, held: HeldPiece, moves: tuple[Move, ...]) -> None:
        if len(moves) == 1:
            self._animator.dropped = held.at
            self._page.play(str(moves[0]))
            self._animator.dropped = None
            if self._animator.guess:
                return
        elif moves and self.turn:
            asking = {"version": self.turn.version, "moves": [str(move) for move in moves]}
            self._page.write(ASKING, asking)
        self._animator.put_back(*held)

    def _explain(self) -> None:
        """Says why the player's piece that was tapped cannot move."""
        piece, position, rules = self._piece, self.position, self._animator.rules
        if not (piece and position and self.turn):
            return
        if piece.colour != moving_colour(position, rules):
            return
        if self.may_roll:
            self._page.notify(_ROLL_FIRST)
        elif why := obstacle(position, piece.square, self.turn.face, rules):
            self._page.notify(why_stuck(why, rules))

    def _moves_of(self, piece: PlacedPiece) -> tuple[Move, ...]:
        position = self.position
        return tuple(
            move
            for move in self.moves
            if position and (position.owner(move), move.origin) == piece[:2]
        )

    def _let_go(self) -> None:
        self._preview(())
        self._grip, self.winding, self._dragging = "", False, False
        self.held = self.aim = None

    def _unaimed(self) -> int:
        if not (self.turn and self.position):
            return 0
        spread = self.turn.throws * 37 % (2 * _SPREAD) - _SPREAD
        return round(toward_middle(self.position.turn) + spread) % 360
