"""The stage's elements while the canvas has them: placing the board, and painting over it."""

from typing import Any, Final

import js

from ghana_ludo.browser.canvas.camera import Lens, clamp
from ghana_ludo.browser.canvas.painter import Painter
from ghana_ludo.browser.canvas.tabletop import Tabletop
from ghana_ludo.engine import COLOURS
from ghana_ludo.engine.geometry import Point, yard_centre
from ghana_ludo.table.dice import DANGER

#: Beyond this the board is drawn again at its new size, which takes a moment.
_SHARP_ZOOM: Final = 1.2
_MATRIX: Final = "matrix3d(%.5f,%.5f,%d,%.7f,%.5f,%.5f,%d,%.7f,%d,%d,%d,%d,%.2f,%.2f,%d,%d)"


class Surface:
    def __init__(self, canvas: Any, images: dict[str, Any]) -> None:
        self.canvas = canvas
        self.stage, self._board, self._bubbles = map(
            js.document.getElementById, ("stage", "board", "bubbles")
        )
        self._painter = Painter(canvas, images)
        self._set, self._board_style = canvas.setAttribute, self._board.style
        self._facts: dict[str, str] = {}
        self._placed: Lens | None = None
        self._rested: Lens | None = None
        self._restless = False
        self._strength = self._frames = 0
        self._corner: Point = (0, 0)

    def measure(self) -> tuple[float, float]:
        box = self.stage.getBoundingClientRect()
        self._corner = box.left, box.top
        return box.width, box.height

    def point(self, event: Any) -> Point:
        return event.clientX - self._corner[0], event.clientY - self._corner[1]

    def draw(self, table: Tabletop, *, handled: bool) -> None:
        """While the camera is `handled`, nothing is drawn afresh at a new size."""
        lens, aim = table.rig.lens, table.controls.aim
        facts = table.facts()
        shifted = lens is not self._placed
        self._restless = table.rig.gliding or (handled and (shifted or self._restless))
        if shifted:
            if self._placed is self._rested:
                self._board.classList.remove("close-up")
            self._place(lens)
            facts["camera"] = "%.3f %.3f %.3f %.3f %.3f" % lens.camera  # noqa: UP031  It is faster.
        if not self._restless and lens is not self._rested:
            self._rest(lens)
        self._painter.paint(table.frame())
        self._show_strength(aim.strength if aim else 0)

        self._frames += 1
        facts["frames"] = str(self._frames)
        for name, value in facts.items():
            if self._facts.get(name) != value:
                self._facts[name] = value
                self._set(f"data-{name}", value)

    def hand_back(self) -> None:
        self._board.className = "board"
        self._board.style.cssText = self._bubbles.style.cssText = self.canvas.style.cssText = ""
        self._show_strength(0)
        self._painter.paint(())

    def _place(self, lens: Lens) -> None:
        if self._placed is None or (lens.width, lens.height) != (
            self._placed.width,
            self._placed.height,
        ):
            self._painter.resize(lens.width, lens.height)
        self._placed = lens
        self._board_style.transform = _MATRIX % lens.board_matrix()

    def _rest(self, lens: Lens) -> None:
        """What costs too much for every frame of a moving camera."""
        self._rested = lens
        self._painter.sharpen(lens.cell)
        turn, close = round(lens.camera.turn / 90) % 4, lens.camera.zoom > _SHARP_ZOOM
        self._board.className = f"board quarters-{turn}{' close-up' * close}"
        places = []
        for colour in COLOURS:
            x, y, scale = lens.project(*yard_centre(colour))
            x = clamp(x, 50, lens.width - 50)
            y = clamp(y - 1.45 * scale * lens.squash, 32, lens.height - 10)
            places.append(f"--{colour}-x:{x:.0f}px;--{colour}-y:{y:.0f}px")
        self._bubbles.style.cssText = ";".join(places)

    def _show_strength(self, strength: int) -> None:
        """The Roll button fills as the throw winds up."""
        if strength != self._strength:
            self._strength = strength
            if button := js.document.getElementById("roll"):
                fill = "danger" if strength > DANGER else "safe"
                look = f"--strength:{strength}%;--wound:var(--{fill})"
                button.style.cssText = look if strength else ""
