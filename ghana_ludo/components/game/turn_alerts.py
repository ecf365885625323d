"""The turn's clock, the alert at the start of my turn, and the lock that keeps the screen on."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.client.views import seating, shown, view
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.loading import AUDIO
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import TURN_SECONDS_LEFT, VIEW
from ghana_ludo.reflex_adapter.expressions import (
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
    shared,
    steps,
    when,
    window,
)

_HURRY_SECONDS: Final = 15
_YOUR_TURN: Final = "● Your turn · "
_CHIME_HERTZ: Final = (660, 880)


def minutes(seconds: Any) -> Expression:
    whole = dynamic(seconds).to(int)
    return dynamic(f"{whole // 60}:{named('String')(whole % 60).padStart(2, '0')}")


def count(into: Key[int], start: Any, rate: Any, on: Any) -> rx.Component:
    """Counts seconds from the server's figure on the page's own timer, never the phone's clock."""

    def ticking(began: Expression) -> Expression:
        passed = Math.floor((window.performance.now().to(float) - began.to(float)) / 1000)
        now = Math.max(0, dynamic(start).to(int) + passed.to(int) * dynamic(rate).to(int))
        return steps(write(into, now), every(0.25, when(read(into) != now, write(into, now))))

    return effect(on=[on], undo=let(window.performance.now(), ticking))


def clock() -> rx.Component:
    running = view.status == "playing"
    hurry = running & (use(TURN_SECONDS_LEFT).to(int) <= _HURRY_SECONDS)
    return rx.cond(
        view.seconds | ((view.status == "paused") & (seating.kind != "slow")),
        rx.el.span(
            minutes(use(TURN_SECONDS_LEFT)),
            count(TURN_SECONDS_LEFT, view.seconds, when(running, -1, 0), on=use(VIEW)),
            class_name=f"clock {when(hurry, 'hurry', '')}",
            role="timer",
            aria_label="Time left in this turn",
            data_testid="clock",
        ),
        rx.cond(seating.kind == "slow", rx.el.span("Slow", class_name="clock", data_testid="slow")),
    )


def call_to_turn() -> rx.Component:
    """The tab's title, a chime and a buzz, for a player who is looking elsewhere."""
    plain_title = document.title.replace(_YOUR_TURN, "")
    return effect(
        when(
            shown.mine,
            steps(
                Object.assign(document, {"title": f"{_YOUR_TURN}{plain_title}"}),
                chime_and_buzz(),
            ),
        ),
        on=[shown.mine],
        undo=function(lambda: steps(Object.assign(document, {"title": plain_title}), None)),
    )


@shared
def chime_and_buzz() -> Expression:
    # During a phone call, notes would wait, and all sound together after it.
    audible = read(AUDIO).is_not_none() & (read(AUDIO).state != "interrupted")
    # Browsers refuse vibration, noisily, until the page has been touched.
    touched = navigator.userActivation.hasBeenActive != False  # noqa: E712
    return steps(
        when(read(SETTINGS).sound & audible, _chime()),
        when(touched & read(SETTINGS).vibration, attempt(navigator.vibrate(60))),
    )


def _chime() -> Expression:
    audio = read(AUDIO)

    def note(hertz: Expression, index: Expression) -> Expression:
        start = audio.currentTime.to(float) + index.to(int) * 0.12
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

    return dynamic(list(_CHIME_HERTZ)).forEach(note)


def stay_awake() -> rx.Component:
    """The browser drops the lock whenever the page is hidden, so it is asked for again."""

    def holding(held: Expression) -> Expression:
        ask = when(
            navigator.wakeLock,
            Object.assign(held, {"lock": attempt(navigator.wakeLock.request("screen"))}),
        )
        release = held.lock.then(lambda lock: when(lock, lock.release()))
        return let(
            steps(ask, listen(document, "visibilitychange", function(lambda: ask))),
            lambda stop: function(lambda: steps(stop(), when(held.lock, release), None)),
        )

    return rx.cond(view.status == "playing", effect(undo=let({}, holding)))
