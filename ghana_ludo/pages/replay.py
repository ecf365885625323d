"""/replay: a finished game's replay and review, hosted by browser Python.

/replay#CODE opens a game from this device or the server, /replay#CODE/review its review, and
/replay alone asks for a record.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.pyodide_loader import (
    FULL_TABLE_SIZE,
    boot_when,
    download,
    download_behind,
    progress,
)
from ghana_ludo.components.client.router import location, navigate
from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.game.board import stage
from ghana_ludo.components.game.dice_check import names_at
from ghana_ludo.components.game.rematch import rematch_offer
from ghana_ludo.components.game.screen import forget_table, table_frame
from ghana_ludo.components.game.turn_controls import status
from ghana_ludo.components.replay.playback_controls import playback_controls
from ghana_ludo.components.replay.review import review
from ghana_ludo.components.ui.controls import button, card, folded
from ghana_ludo.components.ui.downloads import record_link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_frame import page, waiting_words
from ghana_ludo.pages.requests import request
from ghana_ludo.protocol.commands import Rematch, command_data
from ghana_ludo.protocol.store.loading import PYTHON
from ghana_ludo.protocol.store.page import HYDRATED
from ghana_ludo.protocol.store.replay import (
    PASTED_RECORD,
    REMATCH_AWAITED,
    REPLAY,
    REPLAY_ORDER,
    REPLAY_SOURCE,
    REVIEWING,
)
from ghana_ludo.protocol.store.table import VIEW
from ghana_ludo.protocol.views import SeatingView
from ghana_ludo.records.format import TITLE
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Object,
    dynamic,
    effect,
    function,
    handler,
    new,
    on_leaving,
    steps,
    when,
    window,
)
from ghana_ludo.state.table import TableState
from ghana_ludo.table.model import FORMAT

#: The table on the server, while /replay?table=CODE keeps this player present at it.
_online_table: Final = dynamic(TableState.seating, SeatingView)


def replay() -> rx.Component:
    fragment = location.hash
    asked = fragment.slice(1).split("/")
    names = when(_online_table.code == asked[0], names_at(_online_table), "")
    return rx.fragment(
        rx.cond(use(REPLAY).last & use(VIEW), table_frame(_screen()), _no_game()),
        effect(write(REVIEWING, asked[1] == "review"), on=[fragment]),
        effect(_open(when(asked[0], {"code": asked[0], "names": names})), on=[fragment, names]),
        download_behind(use(HYDRATED)),
        boot_when(use(HYDRATED)),
        on_leaving(_open(None)),
        forget_table(),
        _rematch_offer(),
        _follow_rematch(),
    )


def _open(source: Any) -> Expression:
    return steps(write(REPLAY_ORDER, None), write(REPLAY_SOURCE, source))


def _screen() -> rx.Component:
    def tab(title: str, reviewing: bool) -> rx.Component:
        return rx.el.button(
            title,
            id=f"{title.lower()}-tab",
            type="button",
            aria_pressed=use(REVIEWING) == reviewing,
            on_click=handler(lambda: write(REVIEWING, reviewing)),
        )

    return rx.el.main(
        rx.el.h1("Replay and review", class_name="unseen"),
        rx.el.div(
            rx.el.a(
                icon("back"),
                href=use(REPLAY).back | "/",
                class_name="icon-button",
                aria_label="Back",
                on_click=handler(lambda: _open(None)),
            ),
            rx.el.div(tab("Replay", False), tab("Review", True), class_name="tabs"),
            record_link(
                lambda verb: [
                    icon(verb.lower()),
                    rx.el.span(f"{verb} the record", class_name="unseen"),
                ],
                "icon-button",
            ),
            class_name="bar",
        ),
        rx.cond(
            ~use(REVIEWING),
            rx.fragment(status(), stage(), rx.el.div(playback_controls(), class_name="controls")),
        ),
        review(),
        class_name=f"game replay {when(use(REVIEWING), 'reviewing', '')}",
    )


def _rematch_offer() -> rx.Component:
    asked = _online_table.seats.some(lambda seat: seat.rematch)
    agree = request(TableState.act, command=command_data(Rematch()))
    return rx.cond(
        asked & _online_table.me & ~_online_table.next_code,
        rx.el.div(rematch_offer(_online_table, handler(lambda: agree)), class_name="offer rematch"),
    )


def _follow_rematch() -> rx.Component:
    """Goes to a rematch that this player has agreed to, if it begins while the replay is open."""
    agreed = _online_table.seats.some(lambda seat: seat.mine & seat.rematch)
    code = _online_table.next_code
    began = read(REMATCH_AWAITED) & code & agreed
    return effect(
        when(began, navigate(f"/t/{code}")),
        write(REMATCH_AWAITED, _online_table.code & ~code),
        on=[_online_table.code, code],
    )


def _no_game() -> rx.Component:
    problem = use(REPLAY).problem
    return page(
        "Replay a game",
        rx.cond(
            problem,
            card(
                "That game can’t be shown",
                rx.el.p(problem, role="alert", class_name="problem", data_testid="problem"),
                rx.cond(
                    use(REPLAY_SOURCE).code,
                    button("Try again", on_click=handler(lambda: _open(read(REPLAY_SOURCE)))),
                ),
            ),
        ),
        rx.cond(use(REPLAY_SOURCE) & ~problem, _on_its_way(), _ask_for_record()),
    )


def _on_its_way() -> rx.Component:
    stage_ = use(PYTHON).stage
    return rx.cond(
        (stage_ == "idle") | (stage_ == "failed"),
        card(
            when(stage_ == "failed", "The download failed", "Replays need the full table"),
            rx.el.p(f"It is a {FULL_TABLE_SIZE} download, once, and needs a connection."),
            button(
                "Get it", look="main", on_click=handler(lambda: download()), data_testid="get-it"
            ),
        ),
        waiting_words(f"Opening the game: {progress()}"),
    )


def _ask_for_record() -> rx.Component:
    def picked(event: Expression) -> Expression:
        file = event.target.files[0]
        # Emptied, so that picking the same file again counts as a change.
        return when(file, steps(_open_file(file), Object.assign(event.target, {"value": ""})))

    def pasted(form: Any) -> Expression:
        return steps(write(PASTED_RECORD, form.record), _open_file(new(window.Blob, [form.record])))

    return card(
        "Open a record",
        rx.el.p(
            "A record is the small text file that you can save when a game ends. Open one to "
            "check its dice, watch it again and see its review. It stays on this device."
        ),
        rx.el.label(
            icon("open"),
            "Pick a file",
            rx.el.input(
                type="file",
                class_name="unseen",
                disabled=~use(HYDRATED),
                custom_attrs={"onChange": function(picked)},
                data_testid="record-file",
            ),
            class_name="button main",
        ),
        folded(
            "Or paste it from a chat",
            rx.el.form(
                rx.el.textarea(
                    name="record",
                    custom_attrs={"defaultValue": use(PASTED_RECORD)},
                    class_name="field pasted",
                    aria_label="The record’s text",
                    placeholder=f"{TITLE} {FORMAT}",
                    spell_check=False,
                    required=True,
                ),
                button("Open", type="submit", disabled=~use(HYDRATED)),
                on_submit=handler(pasted),
                class_name="stack",
            ),
            open=use(PASTED_RECORD).bool(),
        ),
    )


def _open_file(file: Expression) -> Expression:
    return steps(write(REVIEWING, False), _open({"file": file}), download())
