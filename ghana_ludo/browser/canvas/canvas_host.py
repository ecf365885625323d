"""Connects the full table to the page: its store, its settings and the player's fingers."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from pyodide.ffi import create_proxy

from ghana_ludo.browser import page
from ghana_ludo.browser.canvas.board_controller import FOLLOWED, PUBLISHED, BoardController
from ghana_ludo.browser.canvas.input.gestures import Fingers
from ghana_ludo.browser.canvas.render.compositor import Compositor
from ghana_ludo.browser.canvas.render.surface import Surface
from ghana_ludo.browser.page import js
from ghana_ludo.protocol.store.board import CUES, PRESS_EVENT, RECENTRE, RENDERER, STAGE
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import SETTINGS

#: Zoom, as a logarithm, for each pixel and each line that the wheel turns.
_WHEEL: Final = (0.0015, 0.05)
#: The stylesheet's transition takes a little less.
_GLIDE_MS: Final = 450
#: After the wheel's last turn, until the board is made sharp.
_WHEEL_REST_MS: Final = 150
_WIND_MS: Final = 60


class CanvasHost:
    """Its proxies are made once, and serve every table that the page shows."""

    def __init__(self) -> None:
        self._compositor = Compositor()
        self._table = self._new_table()
        self._surface: Surface | None = None
        self._fingers = Fingers()
        #: The pointer that holds the Roll button, and when the latest press began.
        self._on_button: int | None = None
        self._pressed_at = 0.0
        self._calm = self._gliding = False
        self._rest_timer = self._wind_timer = self._camera_frame = 0
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._on_change = create_proxy(lambda *_: self._follow_settings())
        self._on_rest, self._on_wind = create_proxy(self._rest), create_proxy(self._wind)
        self._on_camera_frame = create_proxy(self._follow_fingers)
        self._resizes = js.ResizeObserver.new(create_proxy(lambda *_: self._resize()))
        handlers: dict[str, Callable[[Surface, Any], None]] = {
            PRESS_EVENT: self._down,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._cancel,
            "contextmenu": self._menu,
            "wheel": self._wheel,
        }
        self._listeners = {
            name: create_proxy(partial(self._handle, handler)) for name, handler in handlers.items()
        }

    def subscribe(self) -> None:
        for key in FOLLOWED:
            page.watch(key, partial(self._take, key))
        page.watch(SETTINGS, lambda _: self._follow_settings())
        page.watch(STAGE, lambda _: self._follow_settings())
        js.document.addEventListener("visibilitychange", self._on_change)
        self._reduced_motion.onchange = self._on_change

    def _new_table(self) -> BoardController:
        return BoardController(page, self._compositor, partial(page.write, CUES), self._show)

    def _follow_settings(self) -> None:
        """Starts, stops or adjusts the full table, to suit the page and its settings."""
        stage, settings = page.read(STAGE), page.read(SETTINGS)
        scene = js.document.getElementById("pieces") if stage and not settings["light"] else None
        if self._surface and self._surface.scene != scene:
            self._stop(self._surface)
        if not (stage and scene):
            return
        # A hidden page gets no frames, and its title must still say when it is my turn.
        self._calm = self._reduced_motion.matches or js.document.hidden
        if self._surface is None:
            self._table = self._new_table()
        home = self._table.camera.home
        self._table.set_up(settings, stage["quarters"], calm=self._calm)
        if self._surface is None:
            self._start(Surface(scene))
        elif self._table.camera.home != home:
            self._glide()
        self._show()

    def _start(self, surface: Surface) -> None:
        for key in FOLLOWED:
            self._table.take(key, page.read(key))
        self._surface = surface
        for name, listener in self._listeners.items():
            _source(surface, name).addEventListener(name, listener)
        self._resizes.observe(surface.stage)
        self._resize()
        page.write(RENDERER, "canvas")

    def _stop(self, surface: Surface) -> None:
        self._surface = self._on_button = None
        self._fingers.forget()
        for name, listener in self._listeners.items():
            _source(surface, name).removeEventListener(name, listener)
        self._resizes.disconnect()
        self._compositor.stop()
        surface.hand_back()
        for key in (RENDERER, *PUBLISHED):
            page.reset(key)

    def _take(self, key: Key[Any], value: Any) -> None:
        if self._surface:
            self._table.take(key, value)
            if key is RECENTRE:
                self._glide()
            self._show()

    def _show(self) -> None:
        if self._surface:
            self._table.publish()
            self._surface.show(self._table, gliding=self._gliding)

    def _resize(self) -> None:
        if self._surface:
            width, height = self._surface.measure()
            self._table.camera.resize(width, height, bleeds=width > js.innerWidth - 1)
            self._rest()

    def _glide(self) -> None:
        """The stylesheet moves the camera to where it is next placed."""
        self._gliding = not self._calm
        self._rest_after(_GLIDE_MS * self._gliding)

    def _rest_after(self, milliseconds: int) -> None:
        js.clearTimeout(self._rest_timer)
        self._rest_timer = js.setTimeout(self._on_rest, milliseconds)

    def _rest(self) -> None:
        self._gliding = False
        if self._surface:
            self._show()
            self._surface.rest(self._table.camera.projection)

    def _wind(self) -> None:
        controls = self._table.controls
        js.clearTimeout(self._wind_timer)
        controls.wind((js.performance.now() - self._pressed_at) / 1000)
        self._show()
        if self._surface and controls.winding_up:
            self._wind_timer = js.setTimeout(self._on_wind, _WIND_MS)

    def _handle(self, handler: Callable[[Surface, Any], None], event: Any) -> None:
        if self._surface:
            handler(self._surface, event)

    def _down(self, surface: Surface, press: Any) -> None:
        event = press.detail
        controls, target = self._table.controls, event.target
        if event.button:
            return
        if target.id == "roll":
            self._on_button = event.pointerId
            controls.hold_button()
        elif surface.scene.contains(target):
            if event.isPrimary:
                self._fingers.forget()
            surface.measure()
            surface.scene.setPointerCapture(event.pointerId)
            at = surface.point(event)
            controls.act(self._fingers.down(event.pointerId, at, carrying=controls.carrying))
        else:
            return
        if event.isPrimary:
            self._pressed_at = event.timeStamp
        if controls.winding:
            self._wind()

    def _move(self, surface: Surface, event: Any) -> None:
        table = self._table
        if not self._fingers.touching:
            return
        if gesture := self._fingers.move(event.pointerId, surface.point(event)):
            table.controls.act(gesture)
            if table.controls.carrying:
                self._show()
            elif not self._camera_frame:
                # Once a frame, however many fingers have moved.
                self._camera_frame = js.requestAnimationFrame(self._on_camera_frame)

    def _follow_fingers(self, _: float) -> None:
        self._camera_frame = 0
        if self._surface and self._fingers.touching:
            self._surface.follow_fingers(self._table.camera.projection)

    def _up(self, surface: Surface, event: Any) -> None:
        controls = self._table.controls
        if event.pointerId == self._on_button:
            self._on_button = None
            under = js.document.elementFromPoint(event.clientX, event.clientY)
            controls.release_button(throws=bool(under and under.id == "roll"))
        elif self._fingers.touching:
            controls.act(self._fingers.up(event.pointerId, surface.point(event)))
        else:
            return
        self._rest()

    def _cancel(self, *_: Any) -> None:
        if self._fingers.touching or self._on_button is not None:
            self._on_button = None
            self._table.controls.act(self._fingers.forget())
            self._rest()

    def _menu(self, _: Surface, event: Any) -> None:
        """A long press is a wind-up, not a call for the browser's menu."""
        if self._fingers.touching or self._on_button is not None:
            event.preventDefault()

    def _wheel(self, surface: Surface, event: Any) -> None:
        event.preventDefault()
        surface.measure()
        factor = math.exp(-event.deltaY * _WHEEL[bool(event.deltaMode)])
        self._table.camera.pinch(surface.point(event), factor)
        surface.follow_fingers(self._table.camera.projection)
        self._rest_after(_WHEEL_REST_MS)


def _source(surface: Surface, event: str) -> Any:
    """Presses are heard on the whole page, because the Roll button comes and goes."""
    return surface.scene if event in ("pointermove", "wheel") else js.document
