"""Lights up the moves that are pointed at, in the next frame.

It sets attributes itself: drawing the components again would take a cheap phone several frames.
"""

from ghana_ludo.page_scripts.dom import CustomEvent, PointerEvent, document, window
from ghana_ludo.page_scripts.effects import listen
from ghana_ludo.page_scripts.elements import select
from ghana_ludo.page_scripts.store import watch
from ghana_ludo.protocol.store.board import PRESS_EVENT
from ghana_ludo.protocol.store.table import PREVIEW


def follow_preview() -> None:
    """An element's data-moves lists the moves that light it."""

    def light(preview: str) -> None:
        wanted = preview.split(" ") if preview else []
        for element in select("[data-moves]"):
            own = (element.getAttribute("data-moves") or "").split(" ")
            element.toggleAttribute("data-lit", any(move in wanted for move in own))

    watch(PREVIEW, light)


def pass_presses_on() -> None:
    """Browser Python hears of a press after the frame that shows it, or when the finger moves."""
    waiting: list[PointerEvent] = []

    def pass_on() -> None:
        while waiting:
            document.dispatchEvent(CustomEvent.new(PRESS_EVENT, {"detail": waiting.pop(0)}))

    def forget() -> None:
        while waiting:
            waiting.pop(0)

    def hold(event: PointerEvent) -> None:
        waiting.append(event)
        window.requestAnimationFrame(lambda _: window.setTimeout(pass_on, 20))

    listen(document, "pointerdown", hold)
    listen(window, "pointercancel", forget, True)
    for kind in ("pointerdown", "pointermove", "pointerup"):
        listen(window, kind, pass_on, True)
