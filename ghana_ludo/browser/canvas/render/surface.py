"""What Python sets on the board's elements: the camera, the die, a held piece and the aim."""

import math
from typing import Any, Final

from ghana_ludo.browser.canvas.animation.die_animation import Pose
from ghana_ludo.browser.canvas.animation.move_animation import held_at, piece_selector
from ghana_ludo.browser.canvas.board_controller import BoardController
from ghana_ludo.browser.canvas.input.aim import FULL_SLIDE, Aim
from ghana_ludo.browser.canvas.render.camera import HALF, Projection
from ghana_ludo.browser.page import js
from ghana_ludo.engine.geometry import Point
from ghana_ludo.protocol.commands import MAX_POWER

#: Zoomed in beyond this, the board is laid out at twice the size, so that it stays sharp.
_SHARP_ZOOM: Final = 1.3


class Surface:
    def __init__(self, scene: Any) -> None:
        #: The element that holds the board, and has its data- attributes.
        self.scene = scene
        self.stage = scene.parentElement
        self._styles: dict[str, str] = {}
        self._attributes: dict[str, str] = {}
        self._placed: Projection | None = None
        #: The camera's turn, counted on past a whole one so that a glide takes the short way.
        self._turn = 0.0
        self._angles = ""
        #: Styles: of each layer, of the plane that turns in it, and of pieces during an orbit.
        self._layers, self._planes = self._styles_of(".board"), self._styles_of(".squares")
        self._uprights: list[Any] = []
        self._detail = 1
        self._held = ""
        self._corner: Point = (0, 0)

    def measure(self) -> tuple[float, float]:
        box = self.stage.getBoundingClientRect()
        self._corner = box.left, box.top
        return box.width, box.height

    def point(self, event: Any) -> Point:
        return event.clientX - self._corner[0], event.clientY - self._corner[1]

    def show(self, table: BoardController, *, gliding: bool) -> None:
        projection, controls, die = table.camera.projection, table.controls, table.animator.die
        facts = table.facts()
        if gliding:
            facts["moving"] = "yes"
        self._set(facts | {"easing": "glide" if gliding else ""})
        self._place_camera(projection)
        if die:
            self._style("#die", f"transform:{die.transform}")
            self._style("#die .tumble", f"transform:rotate({die.yaw}deg)")
            self._style("#die-shadow", f"transform:{die.shadow}")
            self._show_aim(controls.aim, die, projection)
        held = piece_selector(controls.held.piece) if controls.held else ""
        if self._held and self._held != held:
            self._style(self._held, "")
        if controls.held:
            self._style(held, f"transform:{held_at(controls.held.at)}")
        self._held = held

    def follow_fingers(self, projection: Projection) -> None:
        """All that a frame of orbiting or pinching costs.

        Each piece is turned by itself, because a change of variable would restyle them all.
        """
        self._set({"easing": "follow"})
        if self._move_layers(projection):
            self._uprights = self._uprights or self._styles_of(".upright")
            facing = f"rotate({-self._turn:.2f}deg)rotateX({-projection.camera.tilt:.2f}deg)"
            for style in self._uprights:
                style.transform = facing

    def _place_camera(self, projection: Projection) -> None:
        if self._move_layers(projection) or self._uprights:
            for style in self._layers[1:]:
                style.setProperty("--turn", f"{self._turn:.2f}deg")
                style.setProperty("--tilt", f"{projection.camera.tilt:.2f}deg")
            self._release_uprights()

    def _move_layers(self, projection: Projection) -> bool:
        """Whether the camera's angles have changed."""
        if projection is self._placed:
            return False
        self._placed, camera = projection, projection.camera
        transform = projection.transform(self._detail * projection.side / (2 * HALF))
        for style in self._layers:
            style.transform = transform
        self._turn += (camera.turn - self._turn + 180) % 360 - 180
        before, self._angles = (
            self._angles,
            f"rotateX({camera.tilt:.2f}deg)rotate({self._turn:.2f}deg)",
        )
        if self._angles != before:
            for style in self._planes:
                style.transform = self._angles
        return self._angles != before

    def _release_uprights(self) -> None:
        while self._uprights:
            self._uprights.pop().transform = ""

    def _styles_of(self, selector: str) -> list[Any]:
        return [element.style for element in self.scene.querySelectorAll(selector)]

    def rest(self, projection: Projection) -> None:
        """What costs too much while the camera is moving."""
        camera = projection.camera
        detail = 2 if camera.zoom > _SHARP_ZOOM else 1
        if detail != self._detail:
            self._detail, self._placed = detail, None
            self._place_camera(projection)
        self._set(
            {
                "detail": str(detail),
                "camera": " ".join([f"{value:.3f}" for value in camera]),
            }
        )

    def hand_back(self) -> None:
        self._release_uprights()
        for style in (*self._layers, *self._planes):
            style.cssText = ""
        for selector in self._styles:
            self._style(selector, "")
        for name in self._attributes:
            self.scene.removeAttribute(f"data-{name}")

    def _show_aim(self, aim: Aim | None, die: Pose, projection: Projection) -> None:
        """An arrow as long as the slide that would make the throw, and the Roll button's fill."""
        arrow = fill = ""
        if aim:
            x, y, scale = projection.project(die.x, die.y)
            angle = math.radians(aim.direction)
            to_x, to_y, _ = projection.project(die.x + math.cos(angle), die.y + math.sin(angle))
            length = max(aim.power / MAX_POWER * FULL_SLIDE * projection.side, 2 * scale)
            arrow = (
                f"translate:{x:.0f}px {y:.0f}px;rotate:{math.atan2(to_y - y, to_x - x):.3f}rad;"
                f"--from:{0.9 * scale:.0f}px;--to:{length:.0f}px"
            )
            fill = f"--power:{aim.power}%;--wound:var(--{'danger' if aim.dangerous else 'safe'})"
        self._style("#aim", arrow)
        self._style("#roll", fill)

    def _style(self, selector: str, text: str) -> None:
        if self._styles.get(selector, "") != text:
            self._styles[selector] = text
            if element := js.document.querySelector(selector):
                element.style.cssText = text

    def _set(self, attributes: dict[str, str]) -> None:
        for name, value in attributes.items():
            if self._attributes.get(name) != value:
                self._attributes[name] = value
                self.scene.setAttribute(f"data-{name}", value)
