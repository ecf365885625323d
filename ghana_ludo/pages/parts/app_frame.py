"""What every page has: notices, calls, and the scripts that keep it in step with the server."""

import reflex as rx

from ghana_ludo.components.app.old_browser import too_old
from ghana_ludo.components.ui.controls import icon_button, over_the_page
from ghana_ludo.page_scripts import connection, sound
from ghana_ludo.page_scripts.app import frame, offline, pyodide_loader, pyodide_snapshot, updates
from ghana_ludo.page_scripts.lobby import guest
from ghana_ludo.page_scripts.store import HYDRATED, write
from ghana_ludo.page_scripts.table import views
from ghana_ludo.page_scripts.ui import notices, sheets, times
from ghana_ludo.pages.parts.connection import server_ready
from ghana_ludo.protocol.lobby import TOO_MANY_TABS
from ghana_ludo.protocol.store.page import NOTICE
from ghana_ludo.reflex_adapter.app_parts import socket_error, socket_failing
from ghana_ludo.reflex_adapter.scripts import action, effect, live, location, navigate, server
from ghana_ludo.state.navigation import NavigationState
from ghana_ludo.state.player import PlayerState


def app_frame() -> rx.Component:
    connected, greeted = live(connection.CONNECTED), rx.State.is_hydrated
    me = PlayerState.name, PlayerState.avatar, server(PlayerState.rename)
    cookie = NavigationState.checking_cookie, server(NavigationState.report_cookie)
    return rx.fragment(
        too_old(),
        over_the_page(""),
        _call(),
        effect(frame.start, navigate),
        effect(frame.replay_early_tap, live(HYDRATED)),
        effect(sheets.note_page, on=[location]),
        effect(notices.expire, live(NOTICE)),
        effect(sound.settle, on=[live(sound.is_wanted)]),
        effect(connection.follow_connection, socket_failing, greeted),
        effect(connection.check_socket, socket_failing, socket_error == TOO_MANY_TABS),
        effect(connection.check_cookie, *cookie),
        effect(connection.keep_receipts, NavigationState.receipts),
        effect(
            guest.show_refusal, live(PlayerState.notice).text, on=[live(PlayerState.notice).number]
        ),
        effect(guest.send_leave, server_ready, server(PlayerState.leave_table)),
        effect(guest.clear_device, PlayerState.deleted),
        effect(guest.share_profile, server_ready, *me, on=[live(views.has_table)]),
        effect(offline.keep_offline, live(pyodide_loader.has_bundle), connected),
        effect(pyodide_snapshot.make_snapshot, live(offline.is_idle)),
        effect(updates.look_for_update, greeted, connected),
        effect(updates.reload_to_update, live(updates.must_update)),
    )


def _call() -> rx.Component:
    """The call to a table that needs this guest, over any page."""
    call, name = live(PlayerState.call), live(guest.call_name, live(PlayerState.call))
    dismiss = icon_button("close", "Not now", on_click=action(write, guest.DISMISSED_CALL, name))
    countdown = rx.el.b(
        live(times.minutes, live(times.CALL_SECONDS)),
        effect(times.count, times.CALL_SECONDS, call.seconds, -1, on=[call]),
        role="timer",
        # Or the alert round it would be read out every second.
        aria_live="off",
        data_testid="call-time",
    )
    words = rx.el.p(
        rx.cond(call.seconds, countdown),
        call.text,
        rx.el.a("Go to it", href=f"/t/{call.code}", data_testid="call"),
        rx.cond(~call.urgent, dismiss),
        effect(sound.chime, on=[name]),
    )
    shown = live(guest.shows_call, call, location.pathname, location.search)
    return rx.cond(shown, rx.el.div(words, class_name="notices call", role="alert"))
