"""What every page has: notices, and the state of the connection."""

import reflex as rx

from ghana_ludo.components.client.audio import keep_audio
from ghana_ludo.components.client.early_input import replay_early_input
from ghana_ludo.components.client.store import notify, write
from ghana_ludo.components.pwa.offline import keep_offline
from ghana_ludo.components.pwa.old_browser import too_old
from ghana_ludo.components.pwa.updates import keep_current
from ghana_ludo.components.ui.page_frame import follow_connection, notices
from ghana_ludo.components.ui.tap_guard import tap_guard
from ghana_ludo.components.ui.translation import follow_translator
from ghana_ludo.pages.call import call_to_table
from ghana_ludo.pages.connection import diagnose_connection
from ghana_ludo.pages.device_sync import device_sync
from ghana_ludo.pages.requests import keep_receipts
from ghana_ludo.protocol.store.table import PENDING
from ghana_ludo.reflex_adapter.app_parts import socket_failing
from ghana_ludo.reflex_adapter.expressions import dynamic, effect, steps, when
from ghana_ludo.state.player import PlayerState


def app_frame(*children: rx.Component) -> rx.Component:
    notice = dynamic(PlayerState.notice)
    return rx.fragment(
        too_old(),
        notices(),
        call_to_table(),
        keep_receipts(),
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
