"""/t/CODE: an online table, from its waiting room to its result."""

import reflex as rx

from ghana_ludo.components.app.full_table import download_behind, start_python_when
from ghana_ludo.components.table.later import on_return
from ghana_ludo.components.table.views import seating, table_element, view
from ghana_ludo.components.table.waiting_room import waiting_room
from ghana_ludo.components.ui.controls import button, card
from ghana_ludo.components.ui.page_frame import banner, finding, page, waiting_words
from ghana_ludo.page_scripts.router import reload
from ghana_ludo.page_scripts.store import write
from ghana_ludo.page_scripts.table import dice_seen, online, outbox, views
from ghana_ludo.pages.parts.connection import server_ready
from ghana_ludo.pages.parts.online_screen import online_screen
from ghana_ludo.reflex_adapter.scripts import action, effect, either, live, one_of, server
from ghana_ludo.state.player import PlayerState
from ghana_ludo.state.table import TableState

_is_waiting = one_of(view.status, "waiting")


def table() -> rx.Component:
    waiting = rx.cond(
        ~one_of(seating.kind, "friends", "slow"),
        page(
            either(seating.cup, "Your match", "Quick match"),
            waiting_words("Your match is ready. Waiting for everyone to sit down…"),
        ),
        waiting_room(
            PlayerState.name, PlayerState.avatar, live(TableState.invite), live(TableState.invited)
        ),
    )
    at_the_table = rx.fragment(
        rx.cond(_is_waiting, table_element(waiting)),
        rx.cond(seating.me | ~_is_waiting, online_screen(rx.cond(~_is_waiting, _setting()))),
        banner(TableState.problem | either(live(outbox.SENDING), "Sending…", "")),
    )
    no_table = page("Ghana Ludo", finding("table", TableState.problem))
    return rx.fragment(
        rx.cond(live(views.has_table), at_the_table, no_table),
        effect(views.forget_on_leaving),
        download_behind(live(views.has_table)),
        start_python_when(live(online.is_calm)),
        effect(online.show_seating, live(TableState.seating)),
        effect(online.show_view, TableState.view),
        effect(online.connect, server(TableState.act), server(TableState.refresh)),
        effect(online.forget_with_table, on=[seating.code]),
        effect(write, online.INVITE_URL, live(TableState.invite).url),
        effect(online.fetch_screen_again, live(online.SCREEN_MISSING) & ~_is_waiting, server_ready),
        effect(outbox.acknowledge, TableState.acknowledged),
        effect(outbox.resend, server_ready),
        effect(outbox.wait_for, live(outbox.awaited)),
        rx.cond(seating.me, _for_a_player()),
    )


def _setting() -> rx.Component:
    again = button("Try again", look="main", on_click=action(reload))
    missing = card("The board didn’t load", rx.el.p("Your seat is safe.", role="alert"), again)
    coming = waiting_words("Setting the table…")
    return page("Ghana Ludo", rx.cond(live(online.SCREEN_MISSING), missing, coming))


def _for_a_player() -> rx.Component:
    """Tells the server what is, and has been, on the screen; and shows what was missed."""
    seen, looking = server(TableState.report_seen), server(TableState.report_looking)
    return rx.fragment(
        effect(online.report_caught_up, live(online.CAUGHT_UP), server_ready, seen),
        effect(online.report_shown, live(online.last_event), seen),
        effect(online.report_looking, server_ready, looking, on=[seating.code]),
        effect(online.keep_catch_up, TableState.catch_up),
        effect(dice_seen.forget_old_dice, seating.code),
        on_return(),
    )
