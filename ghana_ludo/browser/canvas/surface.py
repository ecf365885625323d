"""The stage's elements while the canvas has them: placing the board, and painting over it."""

from typing import Any

import js

from ghana_ludo.browser.canvas.camera import Lens, clamp
from ghana_ludo.browser.canvas.painter import Painter
from ghana_ludo.browser.canvas.tabletop import Tabletop
from ghana_ludo.engine import COLOURS
from ghana_ludo.engine.geometry import Point, yard_centre
from ghana_ludo.table.dice import DANGER


class Surface:
    def __init__(self, canvas: Any, images: dict[str, Any]) -> None:
        self.canvas = canvas
        self.stage, self._board, self._bubbles = map(
            js.document.getElementById, ("stage", "board", "bubbles")
        )
        self._painter = Painter(canvas, images)
        self._set = canvas.setAttribute
        self._facts: dict[str, str] = {}
        self._placed: Lens | None = None
        self._look = ""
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
        restless = table.rig.gliding or (
            handled and (lens is not self._placed or "restless" in self._look)
        )
        if lens is not self._placed:
            self._place(lens)
            facts["camera"] = " ".join([f"{value:.3f}" for value in lens.camera])
        look = f"board quarters-{round(lens.camera.turn / 90) % 4}{' restless' * restless}"
        if look != self._look:
            self._board.className = self._look = look
        if not restless:
            self._painter.sharpen(lens.cell)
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
        matrix = ",".join([f"{value:.7f}" for value in lens.board_matrix()])
        self._board.style.transform = f"matrix3d({matrix})"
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
