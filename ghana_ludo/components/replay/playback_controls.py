"""The replay's buttons and slider."""

import reflex as rx

from ghana_ludo.components.ui.controls import note
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts import replay
from ghana_ludo.page_scripts.store import write
from ghana_ludo.protocol.store.replay import PLAYHEAD, REPLAY, REPLAY_ORDER
from ghana_ludo.reflex_adapter.scripts import Child, Flag, Text, Value, action, effect, either, live


def playback_controls() -> rx.Component:
    head, last, moment = live(PLAYHEAD), live(REPLAY).last, live(REPLAY_ORDER).moment
    place = f"Step {head.frame} of {last}"
    marks = rx.foreach(
        live(REPLAY).kicks,
        lambda frame: rx.el.span(custom_attrs={"style": {"left": f"{(frame + 1) * 100 / last}%"}}),
    )
    playing = (
        either(head.playing, "Pause", "Play"),
        rx.cond(head.playing, icon("pause"), icon("play")),
    )
    return rx.el.div(
        rx.cond(moment, two_ways(moment), note(place, data_testid="step")),
        rx.el.div(
            rx.el.div(marks, class_name="kicks"),
            rx.el.input(
                type="range",
                min=0,
                max=last,
                value=head.frame | 0,
                aria_label="Place in the game",
                aria_valuetext=place,
                on_change=action(replay.go_to_frame),
                data_testid="scrub",
            ),
            class_name="scrub",
        ),
        rx.el.div(
            _key("last-kick", "Last kick", icon("first"), "Kick", off=~head.kick_before),
            _key("back", "Step back", icon("back"), "Step", off=~head.frame),
            _key("play", *playing, look="main"),
            _key("next", "Step forward", icon("next"), "Step", off=head.frame == last),
            _key("next-kick", "Next kick", icon("last"), "Kick", off=~head.kick_after),
            class_name="keys",
        ),
        effect(replay.follow_keyboard),
        class_name="playback",
        data_repeats=True,
    )


def two_ways(moment: Value) -> rx.Component:
    """The key to a turning point's arrows."""
    return rx.el.ul(
        rx.el.li(rx.el.span(rx.el.b("Played: "), moment.played), class_name="played"),
        rx.el.li(rx.el.span(rx.el.b("Better: "), moment.better), class_name="better"),
        class_name="two-ways",
        data_testid="two-ways",
    )


def _key(
    do: str, label: Text, *face: Child, off: Flag = False, look: str = "quiet"
) -> rx.Component:
    # Not `disabled`, which would drop the keyboard's focus at the end of the game.
    return rx.el.button(
        *face,
        type="button",
        class_name=f"button {look}",
        aria_label=label,
        aria_disabled=off,
        on_click=action(write, REPLAY_ORDER, {"do": do}),
        data_testid=f"replay-{do}",
    )
