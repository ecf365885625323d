"""Where the board lies on the screen. A projection repeats the browser's own arithmetic.

The board is measured in cells, with z upward, and the screen in CSS pixels from the stage's corner.
"""

import math
from typing import Final, NamedTuple

from ghana_ludo.engine.geometry import SIDE, Point, turned
from ghana_ludo.palette import FRAME

MIDDLE: Final = SIDE / 2
#: From the middle to the frame's outer edge.
HALF: Final = MIDDLE + FRAME
CORNERS: Final = tuple(
    (MIDDLE + x * HALF, MIDDLE + y * HALF) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
)

#: The outermost of what is played on: each arm's end, and the pieces in the yards.
_PLAYED_ON: Final = tuple(
    turned(point, quarters)
    for point in ((-FRAME, 6), (-FRAME, 9), (0.8, 0.8))
    for quarters in range(4)
)

TILT: Final = 34.0
TILT_RANGE: Final = (22.0, 60.0)
ZOOM_RANGE: Final = (1.0, 3.0)
#: In cells, as the stylesheet's perspective.
_EYE_DISTANCE: Final = 46
_DEGREES_PER_PIXEL: Final = 0.4


def clamp(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value


class Camera(NamedTuple):
    #: Degrees: the board's clockwise turn, and the lean away from straight down.
    turn: float = 0.0
    tilt: float = 0.0
    zoom: float = 1.0
    #: The board's shift from the middle of the stage, as a share of the stage's shorter side.
    pan_x: float = 0.0
    pan_y: float = 0.0


class Projection:
    """A camera on a stage of a given size. Unzoomed, all of the board fits at every angle.

    But a stage that `bleeds` reaches the screen's sides, and there the bare corners may run off.
    """

    def __init__(self, camera: Camera, width: float, height: float, bleeds: bool = False) -> None:
        self.camera, self.width, self.height, self.bleeds = camera, width, height, bleeds
        self.side = min(width, height)
        turn, tilt = math.radians(camera.turn), math.radians(camera.tilt)
        self._cos, self._sin = math.cos(turn), math.sin(turn)
        self._squash, self._rise = math.cos(tilt), math.sin(tilt)
        self._nearing = math.sin(tilt) / _EYE_DISTANCE
        self._climbing = self._squash / _EYE_DISTANCE

        self.cell, self._x, self._y = 1.0, 0.0, 0.0
        xs = [self.project(x, y)[0] for x, y in (_PLAYED_ON if bleeds else CORNERS)]
        ys = [self.project(x, y)[1] for x, y in CORNERS]
        # Tilted, the board shows its edge below, and its far pieces stand above it.
        margin = 0.7 * min(1, camera.tilt / TILT_RANGE[0])
        top, bottom = min(ys) - margin, max(ys) + margin
        across = 2 * max(max(xs), -min(xs))
        #: Pixels to a cell at the board's middle.
        self.cell = camera.zoom * min(width / across, height / (bottom - top))
        self._x = width / 2 + camera.pan_x * self.side
        self._y = height / 2 + camera.pan_y * self.side - self.cell * (top + bottom) / 2

    def project(self, x: float, y: float, z: float = 0.0) -> tuple[float, float, float]:
        """The place on the screen, and the pixels to a cell there."""
        x, y = x - MIDDLE, y - MIDDLE
        near = x * self._sin + y * self._cos
        scale = self.cell / (1 - near * self._nearing - z * self._climbing)
        return (
            self._x + (x * self._cos - y * self._sin) * scale,
            self._y + (near * self._squash - z * self._rise) * scale,
            scale,
        )

    def unproject(self, point: Point) -> Point:
        """The place on the board under a point of the screen."""
        right, down = (point[0] - self._x) / self.cell, (point[1] - self._y) / self.cell
        # The floor keeps a point above the horizon from coming back behind the eye.
        near = down / max(self._squash + down * self._nearing, 0.05)
        right *= 1 - near * self._nearing
        return (
            MIDDLE + right * self._cos + near * self._sin,
            MIDDLE - right * self._sin + near * self._cos,
        )

    def transform(self, cell: float) -> str:
        """Shifts and scales a board that is in the middle, with `cell` pixels to a cell."""
        return (
            f"translate({self._x - self.width / 2:.2f}px,{self._y - self.height / 2:.2f}px)"
            f"scale({self.cell / cell:.5f})"
        )


class CameraController:
    """The camera as the player moves it, and the place that it returns to."""

    def __init__(self) -> None:
        self.home = Camera()
        self.projection = Projection(self.home, 1, 1)

    @property
    def moved(self) -> bool:
        return self.projection.camera != self.home

    def resize(self, width: float, height: float, *, bleeds: bool = False) -> None:
        self.projection = Projection(self.projection.camera, max(width, 1), max(height, 1), bleeds)

    def set_home(self, quarters: int, tilted: bool) -> None:
        home = Camera(90.0 * quarters, TILT if tilted else 0.0)
        if home != self.home:
            self.home = home
            self.recentre()

    def recentre(self) -> None:
        self._place(self.home)

    def drag(self, shift: Point) -> None:
        """Pans the view from above, and orbits the tilted one."""
        if not self.home.tilt:
            self.pinch((0, 0), 1, shift)
            return
        camera = self.projection.camera
        turn = (camera.turn - shift[0] * _DEGREES_PER_PIXEL) % 360
        tilt = clamp(camera.tilt - shift[1] * _DEGREES_PER_PIXEL / 2, *TILT_RANGE)
        self._place(camera._replace(turn=turn, tilt=tilt))

    def pinch(self, at: Point, factor: float, shift: Point = (0, 0)) -> None:
        """What was under the fingers stays under them."""
        camera, projection = self.projection.camera, self.projection
        zoom = clamp(camera.zoom * factor, *ZOOM_RANGE)

        def panned(pan: float, now: float, moved: float, extent: float) -> float:
            anchor = (now - moved - extent / 2) / projection.side
            pan += (pan - anchor) * (zoom / camera.zoom - 1) + moved / projection.side
            # Some of the board always covers the middle of the stage.
            return clamp(pan, -0.45 * zoom, 0.45 * zoom)

        pan_x = panned(camera.pan_x, at[0], shift[0], projection.width)
        pan_y = panned(camera.pan_y, at[1], shift[1], projection.height)
        self._place(camera._replace(zoom=zoom, pan_x=pan_x, pan_y=pan_y))

    def _place(self, camera: Camera) -> None:
        before = self.projection
        if camera != before.camera:
            self.projection = Projection(camera, before.width, before.height, before.bleeds)
