"""The full table, less the browser: it takes the store's values, and says what the board shows."""

from collections.abc import Callable
from typing import Any, Final

from ghana_ludo.browser.canvas.animation.animator import Animator, TrackPlayer
from ghana_ludo.browser.canvas.animation.die_animation import Throw
from ghana_ludo.browser.canvas.input.controls import BoardControls, PageAccess
from ghana_ludo.browser.canvas.render.camera import CameraController
from ghana_ludo.browser.review.diagram import arrows
from ghana_ludo.engine import Position, Rules
from ghana_ludo.engine.board import SQUARE_NAMES
from ghana_ludo.engine.moves import move_named
from ghana_ludo.protocol.cues import Cue
from ghana_ludo.protocol.store.board import (
    ARROWS,
    BOARD_VIEW,
    CAMERA_MOVED,
    DISPLAYED_VIEW,
    MARKS,
    RECENTRE,
    Arrow,
)
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import Settings
from ghana_ludo.protocol.store.table import PENDING, SEATING, VIEW
from ghana_ludo.protocol.views import View
from ghana_ludo.table.pace import SPEEDS
from ghana_ludo.table.views.board_guides import board_choices
from ghana_ludo.table.views.piece_layout import arrange, slots

#: The store's keys that `take` follows, in the order in which a new table needs them.
FOLLOWED: Final[tuple[Key[Any], ...]] = (SEATING, VIEW, PENDING, MARKS, RECENTRE)
#: The keys that `publish` writes.
PUBLISHED: Final[tuple[Key[Any], ...]] = (BOARD_VIEW, DISPLAYED_VIEW, ARROWS, CAMERA_MOVED)


class BoardController:
    def __init__(
        self,
        page: PageAccess,
        player: TrackPlayer,
        cue: Callable[[list[Cue] | None], object],
        finished: Callable[[], object],
    ) -> None:
        """`finished` is called after each animation, when there is more to publish."""
        self.camera = CameraController()
        self.animator = Animator(player, cue, finished)
        self.controls = BoardControls(page, self.animator, self.camera)
        self._page = page
        self._code = ""
        self._marks: dict[str, str] = {}
        self._written: dict[Key[Any], object] = {}

    def set_up(self, settings: Settings, quarters: int, *, calm: bool) -> None:
        """A `calm` table has no animation: for reduced motion, or when nobody is looking."""
        self.animator.set_slowness(0 if calm else SPEEDS.get(settings["speed"], 1))
        self.camera.set_home(quarters, settings["camera"] == "tilted")

    def take(self, key: Key[Any], value: Any) -> None:
        animator = self.animator
        if key is SEATING and value:
            animator.rules = Rules(**value["rules"])
            if self._code != value["code"]:
                self._code = value["code"]
                animator.skip()
        elif key is VIEW:
            animator.show(value)
        elif key is PENDING:
            animator.expect(value)
        elif key is MARKS:
            self._marks = value or {}
        elif key is RECENTRE:
            self.camera.recentre()

    def publish(self) -> None:
        """Writes what has changed to the store."""
        self.controls.follow()
        values = self._board_view(), self.animator.displayed, self._arrows(), self.camera.moved
        for key, value in zip(PUBLISHED, values, strict=True):
            if key not in self._written or self._written[key] != value:
                self._written[key] = value
                self._page.write(key, value)

    def facts(self) -> dict[str, str]:
        """What the board shows, for its data- attributes."""
        animator, controls = self.animator, self.controls
        aim, die, held = controls.aim, animator.die, controls.held
        square = arrange(animator.pieces)[held.piece].square if held else None
        return {
            "highlights": " ".join(map(str, controls.moves)),
            "marks": " ".join(self._marks.values()) if self._written.get(ARROWS) else "",
            "held": "" if square is None else SQUARE_NAMES[square],
            "aim": ("danger" if aim.dangerous else "safe") if aim else "",
            "face": "" if isinstance(animator.playing, Throw) else str(animator.face),
            "die": f"{die.x:.2f} {die.y:.2f}" if die else "",
            "moving": "yes" if animator.moving or controls.winding_up else "no",
        }

    def _board_view(self) -> View | None:
        animator, controls = self.animator, self.controls
        view = animator.displayed
        if not (view and view.position):
            return view
        shown = Position.parse(view.position)
        position = shown._replace(pieces=animator.pieces)
        walking = animator.playing and not isinstance(animator.playing, Throw)
        return view._replace(
            position=str(position),
            face=animator.face,
            mine=int(controls.turn is not None),
            slots=slots(position.pieces, animator.sockets),
            trail=view.trail if position == shown and not walking else None,
            choices=board_choices(position, controls.moves, animator.sockets),
            bubbles=[],
            events=[],
        )

    def _arrows(self) -> list[Arrow] | None:
        view = self.animator.displayed
        if not (self._marks and self.animator.settled and view and view.position):
            return None
        position, rules = Position.parse(view.position), self.animator.rules
        played, better = (
            move_named(self._marks[kind], position, rules) for kind in ("played", "better")
        )
        return arrows(position, played, better) if played or better else None
