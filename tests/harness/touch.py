"""Fingers on the full table: real touch events, aimed at its squares and its die."""

from playwright.sync_api import expect

from ghana_ludo.browser.canvas.camera import Camera, Lens
from ghana_ludo.engine.board import SQUARE_NAMES
from ghana_ludo.engine.geometry import centre_of


class Hand:
    def __init__(self, phone):
        self.phone = phone
        self.canvas = phone.page.locator("#pieces")

    def sees(self, **facts):
        """Waits for these of the canvas's data- attributes."""
        for name, value in facts.items():
            expect(self.canvas).to_have_attribute(f"data-{name}", value)
        return self

    def fact(self, name):
        return self.canvas.get_attribute(f"data-{name}")

    @property
    def camera(self):
        return Camera(*map(float, self.fact("camera").split()))

    def at(self, x, y, z=0):
        """Where a place on the board is on the screen."""
        box = self.canvas.bounding_box()
        right, down, _ = Lens(self.camera, box["width"], box["height"]).project(x, y, z)
        return box["x"] + right, box["y"] + down

    def square(self, name, colour="r"):
        return self.at(*centre_of(SQUARE_NAMES.index(str(name)), colour))

    def die(self):
        return self.at(*map(float, self.sees(moving="no").fact("die").split()), 0.6)

    def down(self, *points):
        self._send("touchStart", points)

    def move(self, *points):
        self._send("touchMove", points)

    def up(self):
        self._send("touchEnd", ())

    def cancel(self):
        self._send("touchCancel", ())

    def tap(self, point):
        self.down(point)
        self.up()

    def slide(self, *ways, lift=True):
        """Each finger goes from the first of its two points to the second."""
        self.down(*(start for start, _ in ways))
        for share in (0.25, 0.5, 0.75, 1):
            self.move(*((x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in ways))
        if lift:
            self.up()

    def _send(self, kind, points):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.phone.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def shifted(point, right, down):
    return point[0] + right, point[1] + down


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
