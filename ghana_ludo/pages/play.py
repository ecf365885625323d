"""/play: a game on this device, hosted by browser Python."""

import reflex as rx

from ghana_ludo.components.bridge import boot_when, download_behind
from ghana_ludo.components.device import REQUEST, device_setup
from ghana_ludo.components.expressions import effect, on_leaving
from ghana_ludo.components.game import forget_table, game_screen, table_frame
from ghana_ludo.components.shell import AWAKE
from ghana_ludo.components.store import VIEW, Stored

#: Tells browser/device.py that this page is open.
_ON_DEVICE = Stored("on_device", False)


def play() -> rx.Component:
    return rx.fragment(
        rx.cond(VIEW.value, table_frame(game_screen(invite_url="")), device_setup()),
        download_behind(AWAKE.value),
        boot_when(AWAKE.value),
        effect(_ON_DEVICE.set(True)),
        on_leaving(REQUEST.set(None), _ON_DEVICE.set(False)),
        forget_table(),
    )
