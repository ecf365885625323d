"""What every page has: notices, and the state of the connection."""

import reflex as rx

from ghana_ludo.components.client.audio import keep_audio
from ghana_ludo.components.client.early_input import replay_early_input
from ghana_ludo.components.client.router import location
from ghana_ludo.components.client.store import notify, write
from ghana_ludo.components.game.turn_alerts import chime_and_buzz
from ghana_ludo.components.pwa.offline import keep_offline
from ghana_ludo.components.pwa.old_browser import too_old
from ghana_ludo.components.pwa.updates import keep_current
from ghana_ludo.components.ui.page_frame import follow_connection, notices
from ghana_ludo.components.ui.tap_guard import tap_guard
from ghana_ludo.components.ui.translation import follow_translator
from ghana_ludo.pages.connection import diagnose_connection
from ghana_ludo.pages.device_sync import device_sync
from ghana_ludo.protocol.store.table import PENDING
from ghana_ludo.reflex_adapter.app_parts import socket_failing
from ghana_ludo.reflex_adapter.expressions import dynamic, effect, steps, when
from ghana_ludo.state.player import PlayerState


def app_frame(*children: rx.Component) -> rx.Component:
    notice = dynamic(PlayerState.notice)
    return rx.fragment(
        too_old(),
        notices(),
        _cup_call(),
        tap_guard(),
        follow_translator(),
        replay_early_input(),
        device_sync(),
        follow_connection(socket_failing),
        diagnose_connection(),
        keep_audio(),
        keep_offline(),
        keep_current(dynamic(rx.State.is_hydrated)),
        effect(
            when(notice.text, steps(write(PENDING, None), notify(notice.text))), on=[notice.number]
        ),
        *children,
    )


def _cup_call() -> rx.Component:
    """A cup's own page has more to say of the match."""
    match, path = dynamic(PlayerState.cup_match), location.pathname
    call = rx.el.p(
        "A cup match is waiting for you. Stay away, and you are out.",
        rx.el.a("Go to it", href=f"/t/{match}", data_testid="cup-call"),
        effect(chime_and_buzz()),
    )
    elsewhere = match & ~path.includes(match) & ~path.startsWith("/cup/")
    return rx.cond(elsewhere, rx.el.div(call, class_name="notices", role="alert"))
