"""Hands keyframes to the browser, and calls back at their end. Python draws no frames."""

from collections.abc import Sequence
from typing import Any

from pyodide.ffi import create_proxy

from ghana_ludo.browser import page
from ghana_ludo.browser.canvas.animation.animator import Ending
from ghana_ludo.browser.canvas.animation.keyframes import Track
from ghana_ludo.browser.page import js


class Compositor:
    """Plays one set of tracks at a time. Its proxies are made once, and serve every table."""

    def __init__(self) -> None:
        self._animations: list[Any] = []
        self._ending: Ending | None = None
        self._speed, self._start = 1.0, 0.0
        #: The page's time at the first frame, in milliseconds; None until then.
        self._began: float | None = None
        self._frame = self._timer = 0
        self._on_frame = create_proxy(self._first_frame)
        self._on_timer = create_proxy(self._call_back)
        # Looking a method up costs as much as calling it.
        self._now, self._find = js.performance.now, js.document.querySelector
        self._cancel_frame, self._cancel_timer = js.cancelAnimationFrame, js.clearTimeout

    def play(
        self, tracks: Sequence[Track], ending: Ending | None, speed: float, start: float = 0
    ) -> None:
        """In the place of whatever is playing, from `start` seconds in."""
        now = self._now()
        self.stop()
        self._speed, self._start, self._ending = speed, start, ending
        for track in tracks:
            if element := self._find(track.target):
                timing = page.plain(
                    {
                        "duration": 1000 * track.seconds / speed,
                        "delay": 1000 * (track.delay - start) / speed,
                        "fill": "forwards",
                        "iterations": 1e6 if track.repeats else 1,
                    }
                )
                self._animations.append(element.animate(page.plain(track.keyframes), timing))
        if start:
            # They take over from others in mid-air, and a late first frame must not set them back.
            # The moments that have just been cued keep in step with them.
            for animation in self._find("#pieces").getAnimations(page.plain({"subtree": True})):
                if animation.pending:
                    animation.startTime = now
            self._began = now
            self._wait()
        else:
            # On a slow phone the first frame comes late, and the animations begin only then.
            self._frame = js.requestAnimationFrame(self._on_frame)

    def stop(self) -> None:
        self._cancel_frame(self._frame)
        self._cancel_timer(self._timer)
        for animation in self._animations:
            animation.cancel()
        self._animations, self._began, self._ending = [], None, None

    def elapsed(self) -> float:
        """How far the tracks have got, in their own seconds."""
        passed = 0.0 if self._began is None else (self._now() - self._began) / 1000
        return self._start + passed * self._speed

    def _first_frame(self, _: float) -> None:
        self._began = self._now()
        self._wait()

    def _wait(self) -> None:
        if self._ending:
            seconds = (self._ending[0] - self.elapsed()) / self._speed
            self._timer = js.setTimeout(self._on_timer, 1000 * seconds)

    def _call_back(self) -> None:
        if self._ending:
            self._ending[1]()
