"""The replay's buttons, slider and keys."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import use, write
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.protocol.store.replay import PLAYHEAD, REPLAY, REPLAY_ORDER
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    document,
    dynamic,
    each,
    effect,
    function,
    handler,
    listen,
    steps,
    when,
)

_KEYS: Final = {" ": "play", "ArrowLeft": "back", "ArrowRight": "next"}


def playback_controls() -> rx.Component:
    head, last = use(PLAYHEAD), use(REPLAY).last
    place = f"Step {head.frame} of {last}"
    return rx.el.div(
        rx.cond(
            use(REPLAY_ORDER).moment,
            two_ways(use(REPLAY_ORDER).moment),
            rx.el.p(place, class_name="note", data_testid="step"),
        ),
        rx.el.div(
            rx.el.div(each(use(REPLAY).kicks, _kick_mark), class_name="kicks"),
            rx.el.input(
                type="range",
                min=0,
                max=last,
                value=head.frame | 0,
                aria_label="Place in the game",
                aria_valuetext=place,
                on_change=handler(lambda frame: write(REPLAY_ORDER, {"do": "go", "frame": frame})),
                data_testid="scrub",
            ),
            class_name="scrub",
        ),
        rx.el.div(
            _key("last-kick", "Last kick", icon("first"), "Kick", can=head.kick_before),
            _key("back", "Step back", icon("back"), "Step", can=head.frame),
            _key(
                "play",
                when(head.playing, "Pause", "Play"),
                rx.cond(head.playing, icon("pause"), icon("play")),
                look="main",
            ),
            _key("next", "Step forward", icon("next"), "Step", can=head.frame != last),
            _key("next-kick", "Next kick", icon("last"), "Kick", can=head.kick_after),
            class_name="keys",
        ),
        effect(undo=listen(document, "keydown", function(_on_key))),
        class_name="playback",
        data_repeats=True,
    )


def two_ways(moment: Expression) -> rx.Component:
    """The key to a turning point's arrows."""
    return rx.el.ul(
        rx.el.li(rx.el.span(rx.el.b("Played: "), moment.played), class_name="played"),
        rx.el.li(rx.el.span(rx.el.b("Better: "), moment.better), class_name="better"),
        class_name="two-ways",
        data_testid="two-ways",
    )


def _kick_mark(frame: Expression) -> rx.Component:
    share = (frame.to(int) + 1) * 100 / use(REPLAY).last.to(int)
    return rx.el.span(custom_attrs={"style": {"left": f"{share}%"}})


def _key(do: str, label: Any, *face: Any, can: Any = True, look: str = "quiet") -> rx.Component:
    # Not `disabled`, which would drop the keyboard's focus at the end of the game.
    return rx.el.button(
        *face,
        type="button",
        class_name=f"button {look}",
        aria_label=label,
        aria_disabled=~dynamic(can),
        on_click=handler(lambda: write(REPLAY_ORDER, {"do": do})),
        data_testid=f"replay-{do}",
    )


def _on_key(event: Expression) -> Expression:
    do = dynamic(_KEYS)[event.key]
    taken = event.target.closest(when(do == "play", "a, button", "input")).is_not_none()
    return when(
        do & ~(taken | event.ctrlKey | event.metaKey | event.altKey),
        steps(event.preventDefault(), write(REPLAY_ORDER, {"do": do})),
    )
