"""The full table, less the browser: it takes the store's values and gestures, and gives frames."""

from collections.abc import Callable
from typing import Any, Final

from ghana_ludo.browser.canvas.camera import Rig
from ghana_ludo.browser.canvas.controls import Controls, Page
from ghana_ludo.browser.canvas.director import Director
from ghana_ludo.browser.canvas.legs import move_named
from ghana_ludo.browser.canvas.scene import scene
from ghana_ludo.browser.canvas.strokes import Stroke
from ghana_ludo.browser.canvas.targets import Moves
from ghana_ludo.engine import Move, Position, Rules
from ghana_ludo.engine.board import SQUARE_NAMES
from ghana_ludo.table.pace import SPEEDS
from ghana_ludo.table.view import View

#: The store's keys that `take` follows, in the order in which a new table needs them.
KEYS: Final = ("sitting", "view", "pending", "asking", "preview", "marks", "recentre")


class Tabletop:
    def __init__(self, page: Page, sound: Callable[[str], object]) -> None:
        self.rig = Rig()
        self.director = Director(sound)
        self.controls = Controls(page, self.director, self.rig)
        self._page = page
        self._code = self._preview = ""
        self._marks: dict[str, str] = {}
        self._marked: dict[str, Move] = {}
        self._written: dict[str, object] = {}

    @property
    def moving(self) -> bool:
        return self.director.moving or self.rig.gliding or self.controls.winding_up

    def set_up(self, settings: dict[str, Any], quarters: int, *, calm: bool, new: bool) -> None:
        """A `calm` table has no animation: for reduced motion, or when nobody is looking."""
        self.director.slowness = 0 if calm else SPEEDS.get(settings["speed"], 1)
        self.rig.set_home(quarters, settings["camera"] == "tilted", at_once=calm or new)
        self.advance(0)

    def take(self, key: str, value: Any) -> None:
        director = self.director
        if key == "sitting" and value:
            director.rules = Rules(**value["rules"])
            if self._code != value["code"]:
                self._code = value["code"]
                director.skip()
        elif key == "view":
            director.show(View(*value) if value else None)
        elif key == "pending":
            director.expect(value)
        elif key == "asking":
            self.controls.asking = value
        elif key == "preview":
            self._preview = value or ""
        elif key == "marks":
            self._marks = value or {}
        elif key == "recentre":
            self.rig.recentre(at_once=not director.slowness)
        if key in ("view", "marks"):
            self._marked = self._read_marks()
        self.settle()

    def advance(self, seconds: float) -> None:
        self.director.advance(seconds)
        self.rig.advance(seconds)
        self.controls.advance(seconds)
        self.settle()

    def settle(self) -> None:
        """Tells the page what has changed."""
        self.controls.follow()
        for key, value in (("told", self.director.told), ("camera_moved", self.rig.moved)):
            if key not in self._written or self._written[key] is not value:
                self._written[key] = value
                self._page.write(key, value)

    def frame(self) -> list[Stroke]:
        return scene(self.director, self.controls, self.rig.lens, self._shown(), self._marked)

    def facts(self) -> dict[str, str]:
        """What the frame shows, for the canvas's data- attributes."""
        director, controls, aim = self.director, self.controls, self.controls.aim
        die, face = director.die, director.face_at_rest
        return {
            "highlights": " ".join(map(str, controls.moves)),
            "preview": " ".join(map(str, self._shown())),
            "marks": " ".join(f"{key}:{move}" for key, move in self._marked.items()),
            "held": SQUARE_NAMES[controls.held.square] if controls.held else "",
            "aim": ("danger" if aim.dangerous else "safe") if aim else "",
            "face": "" if face is None else str(face),
            "die": f"{die.x:.2f} {die.y:.2f}" if die and not self.moving else "",
            "moving": "yes" if self.moving else "no",
        }

    def _shown(self) -> Moves:
        controls = self.controls
        if controls.touched or controls.held or not controls.moves:
            return controls.touched
        return tuple(it for it in controls.moves if str(it) == self._preview) or controls.asked

    def _read_marks(self) -> dict[str, Move]:
        view = self.director.view
        if not (self._marks and view and view.position):
            return {}
        position, rules = Position.parse(view.position), self.director.rules
        found = {key: move_named(text, position, rules) for key, text in self._marks.items()}
        return {key: move for key, move in found.items() if move}
