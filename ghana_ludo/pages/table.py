"""/t/CODE: an online table, from its waiting room to its result."""

import reflex as rx

from ghana_ludo.components.client.dispatcher import keep_for_dice_check
from ghana_ludo.components.client.outbox import outbox, sending_words
from ghana_ludo.components.client.pyodide_loader import boot_when, download_behind, stays_light
from ghana_ludo.components.client.router import navigate
from ghana_ludo.components.client.store import read, use, watch, write
from ghana_ludo.components.client.views import seating, view, view_now
from ghana_ludo.components.game.away import on_return
from ghana_ludo.components.game.dice_check import forget_old_dice
from ghana_ludo.components.game.rematch import joins_rematch
from ghana_ludo.components.game.screen import forget_table, game_screen, table_frame
from ghana_ludo.components.game.talk import keep_mutes_for
from ghana_ludo.components.lobby.waiting_room import waiting_room
from ghana_ludo.components.ui.controls import card, link
from ghana_ludo.components.ui.page_frame import banner, needs_connection, page, waiting_words
from ghana_ludo.pages.connection import server_unready
from ghana_ludo.protocol.store.page import HYDRATED, SETTINGS
from ghana_ludo.protocol.store.table import (
    ASKING,
    CATCH_UP,
    CAUGHT_UP,
    COMMAND,
    INVITE_URL,
    ONLINE_TABLE,
    PENDING,
    SEATING,
    VIEW,
)
from ghana_ludo.protocol.views import CatchUp, SeatingView
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    document,
    dynamic,
    effect,
    function,
    listen,
    on_leaving,
    server_call,
    steps,
    when,
    window,
)
from ghana_ludo.state.player import PlayerState
from ghana_ludo.state.table import TableState


def table() -> rx.Component:
    invite = dynamic(TableState.invite)
    waiting = rx.cond(
        (seating.kind == "quick") | seating.cup,
        page(
            when(seating.cup, "Cup match", "Quick match"),
            waiting_words("Your match is ready. Waiting for everyone to sit down…"),
        ),
        waiting_room(PlayerState.name, PlayerState.avatar, invite),
    )
    calm = when(use(HYDRATED), use(VIEW) & ~view.mine & ~stays_light(use(SETTINGS)), False)
    return rx.fragment(
        rx.cond(
            use(VIEW) & use(SEATING),
            table_frame(
                rx.cond(view.status == "waiting", waiting, game_screen()),
                banner(dynamic(TableState.problem) | sending_words()),
            ),
            _no_table(),
        ),
        download_behind(dynamic(use(VIEW)).bool()),
        boot_when(calm),
        _follow_the_server(),
        _send_commands(),
        effect(write(INVITE_URL, invite.url), on=[invite.url]),
        rx.cond(seating.me, _follow_looking()),
        forget_old_dice(),
        forget_table(),
    )


def _no_table() -> rx.Component:
    return page(
        "Ghana Ludo",
        rx.cond(
            TableState.problem,
            card(
                "No table here",
                rx.el.p(TableState.problem, role="alert", data_testid="problem"),
                link("Go to the home page", href="/", look="main"),
            ),
            rx.fragment(waiting_words("Finding the table…"), needs_connection()),
        ),
    )


def _follow_the_server() -> rx.Component:
    latest, latest_view = dynamic(TableState.seating, SeatingView), dynamic(TableState.view)
    same_table = read(SEATING).code == latest.code
    refresh = when(~document.hidden, server_call(TableState.refresh)())
    return rx.fragment(
        effect(
            when(
                joins_rematch(read(SEATING), latest),
                steps(keep_mutes_for(latest.next_code), navigate(f"/t/{latest.next_code}")),
            ),
            when(~same_table, steps(write(VIEW, None), write(PENDING, None), write(ASKING, None))),
            write(SEATING, latest | None),
            write(VIEW, latest_view | None),
            when(latest.me & view_now.task, _keep_face()),
            on=[latest, latest_view],
        ),
        effect(undo=listen(document, "visibilitychange", function(lambda: refresh))),
        effect(undo=listen(window, "online", function(lambda: refresh))),
    )


def _follow_looking() -> rx.Component:
    """Tells the server what is, and has been, on the screen; and shows what was missed."""
    missed = dynamic(TableState.catch_up, CatchUp)
    report = when(
        ~server_unready, server_call(TableState.report_looking, "looking")(~document.hidden)
    )
    seen = server_call(TableState.report_seen, "code", "number", "listed")
    latest = view.events.at(-1).number
    on_the_board = (seating.kind == "slow") & latest & ~document.hidden
    return rx.fragment(
        effect(
            when(use(CAUGHT_UP) & ~server_unready, seen(seating.code, use(CAUGHT_UP), True)),
            on=[use(CAUGHT_UP), server_unready],
        ),
        effect(when(on_the_board, seen(seating.code, latest, False)), on=[latest]),
        effect(
            report,
            on=[server_unready, seating.code],
            undo=listen(document, "visibilitychange", function(lambda: report)),
        ),
        # A reconnect empties the state's var, which must not close a list that is being read.
        effect(when(missed.number, write(CATCH_UP, missed)), on=[missed]),
        effect(
            on=[seating.code],
            undo=function(lambda: steps(write(CATCH_UP, None), write(CAUGHT_UP, None), None)),
        ),
        on_return(),
    )


def _keep_face() -> Expression:
    return keep_for_dice_check("faces", view_now.throws, view_now.face)


def _send_commands() -> rx.Component:
    return rx.fragment(
        effect(
            write(ONLINE_TABLE, True), undo=watch(COMMAND, server_call(TableState.act, "command"))
        ),
        outbox(TableState.acknowledged, greeted=~server_unready),
        on_leaving(write(ONLINE_TABLE, False)),
    )
