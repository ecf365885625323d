"""Keeping a player with the game: the clock, the call to their turn, and a screen that stays on."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.expressions import (
    Expression,
    Math,
    Object,
    attempt,
    document,
    dynamic,
    effect,
    every,
    function,
    let,
    listen,
    named,
    navigator,
    new,
    steps,
    when,
    window,
)
from ghana_ludo.components.fields import shown, view
from ghana_ludo.components.settings import SETTINGS
from ghana_ludo.components.store import VIEW, Stored

_SECONDS: Final = Stored("seconds", 0)
_HURRY_SECONDS: Final = 15
_YOUR_TURN: Final = "● Your turn · "
_CHIME_HERTZ: Final = (660, 880)


def minutes(seconds: Any) -> Expression:
    whole = dynamic(seconds).to(int)
    return dynamic(f"{whole // 60}:{named('String')(whole % 60).padStart(2, '0')}")


def count(into: Stored, start: Any, rate: Any, on: Any) -> rx.Component:
    """Counts seconds from the server's figure on the page's own timer, never the phone's clock."""

    def ticking(began: Expression) -> Expression:
        passed = Math.floor((window.performance.now().to(float) - began.to(float)) / 1000)
        now = Math.max(0, dynamic(start).to(int) + passed.to(int) * dynamic(rate).to(int))
        return steps(into.set(now), every(0.25, when(into.now != now, into.set(now))))

    return effect(on=[on], undo=let(window.performance.now(), ticking))


def clock() -> rx.Component:
    running = view.status == "playing"
    hurry = running & (_SECONDS.value.to(int) <= _HURRY_SECONDS)
    return rx.cond(
        view.seconds | (view.status == "paused"),
        rx.el.span(
            minutes(_SECONDS.value),
            count(_SECONDS, view.seconds, when(running, -1, 0), on=VIEW.value),
            class_name=f"clock {when(hurry, 'hurry', '')}",
            role="timer",
            aria_label="Time left in this turn",
            data_testid="clock",
        ),
    )


def call_to_turn() -> rx.Component:
    """The tab's title, a chime and a buzz, for a player who is looking elsewhere."""
    plain_title = document.title.replace(_YOUR_TURN, "")
    # Browsers refuse sound and vibration, noisily, until the page has been touched.
    touched = navigator.userActivation.hasBeenActive != False  # noqa: E712
    return effect(
        when(
            shown.mine,
            steps(
                Object.assign(document, {"title": f"{_YOUR_TURN}{plain_title}"}),
                when(touched & SETTINGS.now.sound, attempt(_chime())),
                when(touched & SETTINGS.now.vibration, attempt(navigator.vibrate(60))),
            ),
        ),
        on=[shown.mine],
        undo=function(lambda: steps(Object.assign(document, {"title": plain_title}), None)),
    )


def _chime() -> Expression:
    def note(audio: Expression, hertz: int, delay: float) -> Expression:
        start = audio.currentTime.to(float) + delay
        return let(
            [new(window.OscillatorNode, audio, {"frequency": hertz}), new(window.GainNode, audio)],
            lambda nodes: steps(
                nodes[1].gain.setValueAtTime(0.15, start),
                nodes[1].gain.exponentialRampToValueAtTime(0.001, start + 0.4),
                nodes[0].connect(nodes[1]).connect(audio.destination),
                nodes[0].start(start),
                nodes[0].stop(start + 0.4),
            ),
        )

    return let(
        new(window.AudioContext),
        lambda audio: steps(
            *(note(audio, hertz, 0.12 * index) for index, hertz in enumerate(_CHIME_HERTZ)),
            window.setTimeout(function(lambda: audio.close()), 1000),
        ),
    )


def stay_awake() -> rx.Component:
    """The browser drops the lock whenever the page is hidden, so it is asked for again."""

    def holding(held: Expression) -> Expression:
        ask = when(
            navigator.wakeLock,
            Object.assign(held, {"lock": attempt(navigator.wakeLock.request("screen"))}),
        )
        release = held.lock.then(function(lambda lock: when(lock, lock.release())))
        return let(
            steps(ask, listen(document, "visibilitychange", function(lambda: ask))),
            lambda stop: function(lambda: steps(stop(), when(held.lock, release), None)),
        )

    return rx.cond(view.status == "playing", effect(undo=let({}, holding)))
