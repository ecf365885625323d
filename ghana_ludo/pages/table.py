"""/t/CODE: an online table, from its waiting room to its result."""

from typing import Final

import reflex as rx

from ghana_ludo.components.bridge import boot_when, download_behind, stays_light
from ghana_ludo.components.controls import card, link
from ghana_ludo.components.dice_check import forget_old_dice
from ghana_ludo.components.dispatcher import keep_for_dice_check, send
from ghana_ludo.components.expressions import (
    Expression,
    document,
    dynamic,
    effect,
    every,
    function,
    listen,
    on_leaving,
    server_call,
    steps,
    when,
    window,
)
from ghana_ludo.components.fields import sitting, view, view_now
from ghana_ludo.components.game import forget_table, game_screen, table_frame
from ghana_ludo.components.settings import SETTINGS
from ghana_ludo.components.shell import AWAKE, banner, needs_connection, page, waiting_words
from ghana_ludo.components.store import (
    ASKING,
    COMMAND,
    ONLINE_TABLE,
    PENDING,
    SITTING,
    VIEW,
)
from ghana_ludo.components.waiting import waiting_room
from ghana_ludo.pages.everywhere import navigate
from ghana_ludo.state.player import PlayerState
from ghana_ludo.state.table import TableState

#: Events get no acknowledgement, so a roll, move or pass is sent until the version moves.
_RESEND_SECONDS: Final = 2


def table() -> rx.Component:
    invite = dynamic(TableState.invite)
    leave = steps(send({"do": "leave"}), navigate("/"))
    waiting = rx.cond(
        sitting.kind == "quick",
        page("Quick match", waiting_words("Found a match. Waiting for everyone to sit down…")),
        waiting_room(PlayerState.name, PlayerState.avatar, invite, leave),
    )
    calm = when(AWAKE.value, VIEW.value & ~view.mine & ~stays_light(SETTINGS.value), False)
    return rx.fragment(
        rx.cond(
            VIEW.value & SITTING.value,
            table_frame(
                rx.cond(view.status == "waiting", waiting, game_screen(invite_url=invite.url)),
                banner(TableState.problem),
            ),
            _no_table(),
        ),
        download_behind(dynamic(VIEW.value).bool()),
        boot_when(calm),
        _follow_the_server(),
        _send_commands(),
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
    latest, latest_view = dynamic(TableState.sitting), dynamic(TableState.view)
    same_table = SITTING.now.code == latest.code
    rematch_began = same_table & latest.next_code & ~SITTING.now.next_code
    left_out = latest.seats.some(function(lambda seat: seat.mine & seat.away))
    refresh = when(~document.hidden, server_call(TableState.refresh)())
    return rx.fragment(
        effect(
            when(rematch_began & ~left_out, navigate(f"/t/{latest.next_code}")),
            when(~same_table, steps(VIEW.set(None), PENDING.set(None), ASKING.set(None))),
            SITTING.set(latest | None),
            VIEW.set(latest_view | None),
            when(latest.me & view_now.task, _keep_face()),
            on=[latest, latest_view],
        ),
        effect(undo=listen(document, "visibilitychange", function(lambda: refresh))),
        effect(undo=listen(window, "online", function(lambda: refresh))),
    )


def _keep_face() -> Expression:
    return keep_for_dice_check("faces", view_now.throws, view_now.face)


def _send_commands() -> rx.Component:
    unanswered = PENDING.now & (PENDING.now.version == view_now.version)
    return rx.fragment(
        effect(ONLINE_TABLE.set(True), undo=COMMAND.watch(server_call(TableState.act, "command"))),
        effect(
            on=[PENDING.value],
            undo=every(_RESEND_SECONDS, when(unanswered, COMMAND.set(PENDING.now))),
        ),
        on_leaving(ONLINE_TABLE.set(False)),
    )
