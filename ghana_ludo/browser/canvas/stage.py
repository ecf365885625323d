"""Takes the page's stage over from light mode, feeds the table, and draws while anything moves."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, Final

import js
from pyodide.ffi import create_proxy

from ghana_ludo.browser import page
from ghana_ludo.browser.canvas.gestures import Fingers
from ghana_ludo.browser.canvas.painter import artwork
from ghana_ludo.browser.canvas.speaker import Speaker
from ghana_ludo.browser.canvas.surface import Surface
from ghana_ludo.browser.canvas.tabletop import KEYS, Tabletop

#: Zoom, as a logarithm, for each pixel and each line that the wheel turns.
_WHEEL: Final = (0.0015, 0.05)


class Stage:
    """Its proxies are made once, and serve every table that the page shows."""

    def __init__(self) -> None:
        self._speaker = Speaker()
        self._table = Tabletop(page, self._speaker.play)
        self._surface: Surface | None = None
        self._fingers = Fingers()
        self._images: dict[str, Any] = {}
        #: The pointer that holds the Roll button.
        self._on_button: int | None = None
        #: When the table last advanced; None while no frame is asked for.
        self._clock: float | None = None
        self._now, self._ask_for_frame = js.performance.now, js.requestAnimationFrame
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._on_frame = create_proxy(self._frame)
        self._on_change = create_proxy(lambda *_: self._consider())
        self._resizes = js.ResizeObserver.new(create_proxy(lambda *_: self._resize()))
        handlers: dict[str, Callable[[Surface, Any], None]] = {
            "pointerdown": self._down,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._cancel,
            "pointerleave": self._leave,
            "contextmenu": self._menu,
            "wheel": self._wheel,
        }
        self._listeners = {
            name: create_proxy(partial(self._handle, handler)) for name, handler in handlers.items()
        }

    def attend(self) -> None:
        for key in KEYS:
            page.watch(key, partial(self._take, key))
        for key in ("settings", "stage"):
            page.watch(key, lambda _: self._consider())
        js.document.addEventListener("visibilitychange", self._on_change)
        js.addEventListener("online", self._on_change)
        self._reduced_motion.onchange = self._on_change

    def _consider(self) -> None:
        """Starts, stops or adjusts the canvas, to suit the page and its settings."""
        stage, settings = page.read("stage"), page.read("settings")
        canvas = js.document.getElementById("pieces") if stage and not settings["light"] else None
        if self._surface and self._surface.canvas != canvas:
            self._stop(self._surface)
        if not (canvas and self._has_artwork()):
            return
        self._speaker.sound, self._speaker.vibration = settings["sound"], settings["vibration"]
        # A hidden page gets no frames, and its title must still say when it is my turn.
        calm = self._reduced_motion.matches or js.document.hidden
        if js.document.hidden or not settings["sound"]:
            self._speaker.rest()
        new = self._surface is None
        if new:
            self._table = Tabletop(page, self._speaker.play)
        self._table.set_up(settings, stage["quarters"], calm=calm, new=new)
        if new:
            self._start(Surface(canvas, self._images))
        self._wake()

    def _has_artwork(self) -> bool:
        """Until the pieces' pictures have come, light mode carries on."""
        images = self._images.values()
        if images and all(image.complete for image in images):
            if all(image.naturalWidth for image in images):
                return True
        elif images:
            return False
        self._images = artwork()
        for image in self._images.values():
            image.onload = self._on_change
        return False

    def _start(self, surface: Surface) -> None:
        self._surface = surface
        for key in KEYS:
            self._table.take(key, page.read(key))
        for name, listener in self._listeners.items():
            _source(surface, name).addEventListener(name, listener)
        self._resizes.observe(surface.stage)
        self._resize()
        page.write("renderer", "canvas")

    def _stop(self, surface: Surface) -> None:
        self._surface = self._on_button = None
        self._fingers.forget()
        for name, listener in self._listeners.items():
            _source(surface, name).removeEventListener(name, listener)
        self._resizes.disconnect()
        self._speaker.rest()
        surface.hand_back()
        for key, value in (("renderer", "light"), ("told", None), ("camera_moved", False)):
            page.write(key, value)

    def _take(self, key: str, value: Any) -> None:
        if self._surface:
            self._table.take(key, value)
            self._wake()

    def _resize(self) -> None:
        if self._surface:
            self._table.controls.act(self._fingers.forget())
            self._table.rig.resize(*self._surface.measure())
            # At once: a frame later, the board would be seen at its old size.
            self._surface.draw(self._table, handled=False)
            self._wake()

    def _wake(self) -> None:
        if self._clock is None:
            self._clock = self._now()
            self._ask_for_frame(self._on_frame)

    def _frame(self, now: float) -> None:
        last, table = self._clock or now, self._table
        self._clock = max(now, last)
        try:
            if self._surface:
                table.advance((self._clock - last) / 1000)
            if self._surface:
                self._surface.draw(table, handled=self._fingers.touching)
        finally:
            if self._surface and table.moving:
                self._ask_for_frame(self._on_frame)
            else:
                self._clock = None

    def _handle(self, handler: Callable[[Surface, Any], None], event: Any) -> None:
        if self._surface:
            handler(self._surface, event)

    def _down(self, surface: Surface, event: Any) -> None:
        controls, target = self._table.controls, event.target.id
        if event.button or target not in ("pieces", "roll"):
            return
        if target == "roll":
            self._on_button = event.pointerId
            controls.hold_button()
        else:
            if event.isPrimary:
                self._fingers.forget()
            surface.measure()
            surface.canvas.setPointerCapture(event.pointerId)
            at = surface.point(event)
            controls.act(self._fingers.down(event.pointerId, at, carrying=controls.carrying))
        self._wake()

    def _move(self, surface: Surface, event: Any) -> None:
        controls = self._table.controls
        if self._fingers.touching:
            if gesture := self._fingers.move(event.pointerId, surface.point(event)):
                controls.act(gesture)
                self._wake()
        elif event.pointerType == "mouse":
            self._hover(surface, (event.offsetX, event.offsetY))

    def _leave(self, surface: Surface, _: Any) -> None:
        if not self._fingers.touching:
            self._hover(surface, None)

    def _hover(self, surface: Surface, at: tuple[float, float] | None) -> None:
        controls = self._table.controls
        before = controls.touched
        surface.canvas.style.cursor = "pointer" if controls.hover(at) else ""
        if controls.touched != before:
            self._wake()

    def _up(self, surface: Surface, event: Any) -> None:
        self._speaker.wake()
        controls = self._table.controls
        if event.pointerId == self._on_button:
            self._on_button = None
            under = js.document.elementFromPoint(event.clientX, event.clientY)
            controls.release_button(throws=bool(under and under.id == "roll"))
        elif self._fingers.touching:
            controls.act(self._fingers.up(event.pointerId, surface.point(event)))
        else:
            return
        self._wake()

    def _cancel(self, *_: Any) -> None:
        if self._fingers.touching or self._on_button is not None:
            self._on_button = None
            self._table.controls.act(self._fingers.forget())
            self._wake()

    def _menu(self, _: Surface, event: Any) -> None:
        """A long press is a wind-up, not a call for the browser's menu."""
        if self._fingers.touching or self._on_button is not None:
            event.preventDefault()

    def _wheel(self, surface: Surface, event: Any) -> None:
        event.preventDefault()
        factor = math.exp(-event.deltaY * _WHEEL[bool(event.deltaMode)])
        self._table.rig.pinch((event.offsetX, event.offsetY), factor)
        self._wake()


def _source(surface: Surface, event: str) -> Any:
    """Presses are heard on the whole page, because the Roll button comes and goes."""
    return surface.canvas if event in ("pointermove", "pointerleave", "wheel") else js.document
