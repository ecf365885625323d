"""What the page knows, in one place that components and browser Python both read and write.

The table's screen draws from here, whichever host fills it, and it works with no server.
browser/page.py is the other side. A value is replaced, never changed in place.
"""

from collections.abc import Callable
from typing import Any, Final

from ghana_ludo.components.expressions import (
    Expression,
    Object,
    function,
    hook,
    let,
    listen,
    merged,
    named,
    new,
    shared,
    steps,
    when,
    window,
)

VALUES: Final = window.ludo
#: Each key's value until something sets it.
DEFAULTS: Final[dict[str, Any]] = {}


@shared
def write(key: Expression, value: Expression) -> Expression:
    return steps(
        named("Reflect").set(VALUES, key, value),
        window.dispatchEvent(new(window.Event, f"ludo:{key}")),
        window.dispatchEvent(new(window.Event, "ludo")),
    )


@shared
def subscribe(listener: Expression) -> Expression:
    return listen(window, "ludo", listener)


class Stored:
    def __init__(self, key: str, default: Any = None) -> None:
        self.key = key
        DEFAULTS[key] = default
        #: For handlers and effects: the value at the moment that they run.
        self.now: Expression = VALUES[key]

        def use() -> Expression:
            # The second snapshot is for the pages that are rendered at build time.
            snapshot = named("useSyncExternalStore", "react")(
                subscribe, function(lambda: self.now), function(lambda: None)
            )
            return let(snapshot, lambda value: when(Object["is"](value, None), default, value))

        use.__name__ = f"use_{key}"
        #: For drawing: a component that uses it is drawn again when it changes.
        self.value: Expression = hook(shared(use))

    def set(self, value: Any) -> Expression:
        return write(self.key, value)

    def update(self, **fields: Any) -> Expression:
        return self.set(merged(self.now, **fields))

    def watch(self, action: Callable[[Expression], Any]) -> Expression:
        """Acts on each new value. The expression's value is the function that stops it."""
        return listen(window, f"ludo:{self.key}", function(lambda: action(self.now)))


#: From the table's host: a table.sitting.Sitting, and a table.view.View as a list.
SITTING: Final = Stored("sitting")
VIEW: Final = Stored("view")
#: The latest view that the canvas has finished showing. Words wait for it, so as not to give
#: away a face while the die is still rolling. None in light mode.
TOLD: Final = Stored("told")

#: For the table's host: the latest command, set again for each resend.
COMMAND: Final = Stored("command")
#: The roll, move or pass that awaits an answer. It is cleared if the answer is a refusal.
PENDING: Final = Stored("pending")
#: Whether the server can be reached, and whether this page's table needs it.
CONNECTED: Final = Stored("connected", True)
ONLINE_TABLE: Final = Stored("online_table", False)
#: `{"text": ...}`, shown for a few seconds.
NOTICE: Final = Stored("notice")

#: `{"version": ..., "moves": [...]}`: the moves that a tap on the board could have meant.
ASKING: Final = Stored("asking")
#: The move whose button has the pointer or the focus.
PREVIEW: Final = Stored("preview", "")
#: `{"version": ..., "move": ..., "reason": ...}`; the move is empty for a pass.
HINT: Final = Stored("hint")

#: While a board is on the page: `{"quarters": ...}`, how far it is turned for its viewer.
STAGE: Final = Stored("stage")
#: Set by the canvas: "canvas" while it draws, and whether its camera has been moved.
RENDERER: Final = Stored("renderer", "light")
CAMERA_MOVED: Final = Stored("camera_moved", False)
#: Set to anything to bring the camera back.
RECENTRE: Final = Stored("recentre")


def notify(text: Any) -> Expression:
    return NOTICE.set({"text": text})
