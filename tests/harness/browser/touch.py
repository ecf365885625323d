"""Fingers on the board: real touch events, aimed at its squares and its die."""

import time

from playwright.sync_api import expect

from ghana_ludo.browser.canvas.render.camera import Camera, Projection
from ghana_ludo.engine.board import SQUARE_NAMES
from ghana_ludo.engine.geometry import centre_of
from ghana_ludo.page_scripts.dom import document
from tests.harness.browser.in_page import value_of
from tests.harness.browser.phone import until


class Hand:
    def __init__(self, phone):
        self.phone = phone
        self.canvas = phone.page.locator("#pieces")

    def sees(self, **facts):
        """Waits for these of the board's data- attributes."""
        for name, value in facts.items():
            expect(self.canvas).to_have_attribute(f"data-{name}", value)
        return self

    def fact(self, name):
        return self.canvas.get_attribute(f"data-{name}")

    @property
    def camera(self):
        """Light mode's only turns the board."""
        if camera := self.fact("camera"):
            return Camera(*map(float, camera.split()))
        return Camera(90 * int(self.phone.page.locator("#stage").get_attribute("data-quarters")))

    def ready(self):
        """Waits until the choices have been in sight for long enough to be touched."""
        self.phone.wait_for_tap_shield()
        return self.sees(tappable="true")

    def settled(self):
        """Waits for the board, which goes on easing into place after the fingers have lifted."""
        layers = "#stage .board, #stage .squares"

        def moving():
            return any(it.getAnimations() for it in document.querySelectorAll(layers))

        until(self.phone, lambda: not value_of(self.phone, moving))
        return self

    def at(self, x, y, z=0):
        """Where a place on the board is on the screen."""
        box = self.canvas.bounding_box()
        bleeds = box["width"] == self.phone.page.viewport_size["width"]
        projection = Projection(self.camera, box["width"], box["height"], bleeds)
        right, down, _ = projection.project(x, y, z)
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
        """The touch has its own times, so that a busy machine doesn't make a hold of it."""
        self.hold(point, 0.05)

    def hold(self, point, seconds):
        now = time.time()
        self._send("touchStart", [point], timestamp=now - seconds)
        self._send("touchEnd", (), timestamp=now)

    def slide(self, *ways, lift=True):
        """Each finger goes from the first of its two points to the second."""
        self.down(*(start for start, _ in ways))
        for share in (0.25, 0.5, 0.75, 1):
            self.move(*((x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in ways))
        if lift:
            self.up()

    def _send(self, kind, points, **more):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.phone.devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches} | more
        )


def shifted(point, right, down):
    return point[0] + right, point[1] + down


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def animations_begun(phone):
    """A list that grows by each animation that a script starts from now on."""
    begun = []

    def note(event):
        if event["animation"]["type"] == "WebAnimation":
            begun.append(event["animation"])

    phone.devtools.on("Animation.animationStarted", note)
    phone.devtools.send("Animation.enable")
    return begun
