"""The page's one AudioContext, for the turn chime and for the full table's sounds."""

from typing import Final

import reflex as rx

from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.protocol.store.loading import AUDIO
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import VIEW
from ghana_ludo.reflex_adapter.expressions import (
    attempt,
    effect,
    function,
    listen,
    new,
    steps,
    when,
    window,
)

_TAPS: Final = ("touchend", "click", "keydown")


def keep_audio() -> rx.Component:
    """Safari starts a context only during a tap, which may come pages before the game does.

    Away from a table it is suspended, since a running one keeps the audio hardware awake.
    """
    audio, wanted = read(AUDIO), read(SETTINGS).sound & read(VIEW)
    settle = when(wanted, audio.resume(), audio.suspend())
    start = steps(
        when(audio.is_none(), write(AUDIO, new(window.AudioContext))),
        audio.resume().then(lambda: settle),
    )
    asleep = when(audio, wanted & (audio.state != "running"), read(SETTINGS).sound)
    tapped = function(lambda: when(asleep, attempt(start)))
    return rx.fragment(
        *(effect(undo=listen(window, event, tapped)) for event in _TAPS),
        effect(attempt(settle), on=[use(SETTINGS).sound & use(VIEW).bool()]),
    )
