"""/replay: a finished game's replay and review, hosted by browser Python.

/replay#CODE opens a game from this device or the server, /replay#CODE/review its review, and
/replay alone asks for a record. With ?table=CODE the player stays present at that table.
"""

import reflex as rx

from ghana_ludo.components.app import full_table
from ghana_ludo.components.board.frame import game_frame
from ghana_ludo.components.board.stage import board
from ghana_ludo.components.replay.playback_controls import playback_controls
from ghana_ludo.components.replay.review import review
from ghana_ludo.components.share.downloads import record_link
from ghana_ludo.components.table.rematch import rematch_offer
from ghana_ludo.components.table.turn_controls import status
from ghana_ludo.components.table.views import table_or
from ghana_ludo.components.ui.controls import button, card, folded
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_frame import back_link, page, waiting_words
from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.page_scripts import replay as script
from ghana_ludo.page_scripts.app.pyodide_loader import FULL_TABLE_SIZE, needs_download
from ghana_ludo.page_scripts.store import HYDRATED, write
from ghana_ludo.pages.parts.connection import request
from ghana_ludo.protocol.store.replay import REPLAY, REPLAY_SOURCE
from ghana_ludo.records.format import TITLE
from ghana_ludo.reflex_adapter.scripts import Child, action, effect, either, live, location, one_of
from ghana_ludo.state.table import TableState
from ghana_ludo.table.model import FORMAT

_reviewing = live(script.REVIEWING)


def replay() -> rx.Component:
    table, agree = (
        live(TableState.seating),
        action(script.agree_to_rematch, request(TableState.act)),
    )
    return rx.fragment(
        page_styles("replay"),
        table_or(_no_game(), _screen(), ready=live(REPLAY).last.bool()),
        effect(script.open_tab, location.hash),
        effect(script.open_address, location.hash, live(script.names_online, location.hash, table)),
        effect(script.close_on_leaving),
        full_table.download_behind(),
        full_table.start_python_when(True),
        rx.cond(
            live(script.offers_rematch, table),
            rx.el.div(rematch_offer(table, agree), class_name="offer rematch"),
        ),
        effect(script.follow_rematch, table),
    )


def _screen() -> rx.Component:
    def tab(title: str, reviewing: bool) -> rx.Component:
        return rx.el.button(
            title,
            id=f"{title.lower()}-tab",
            type="button",
            aria_pressed=_reviewing == reviewing,
            on_click=action(write, script.REVIEWING, reviewing),
        )

    def save_label(verb: str) -> list[Child]:
        return [icon(verb.lower()), rx.el.span(f"{verb} the record", class_name="unseen")]

    controls = rx.el.div(playback_controls(), class_name="controls")
    return game_frame(
        rx.el.h1("Replay and review", class_name="unseen"),
        rx.el.div(
            back_link(live(REPLAY).back | "/", on_click=action(script.open_source, None)),
            rx.el.div(tab("Replay", False), tab("Review", True), class_name="tabs"),
            record_link(save_label, "icon-button"),
            class_name="bar",
        ),
        rx.cond(~_reviewing, rx.fragment(status(), board(), controls)),
        review(),
        classes=f"replay {either(_reviewing, 'reviewing', '')}",
    )


def _no_game() -> rx.Component:
    problem, source = live(REPLAY).problem, live(REPLAY_SOURCE)
    refused = card(
        "That game can’t be shown",
        rx.el.p(problem, role="alert", class_name="problem", data_testid="problem"),
        rx.cond(source.code, button("Try again", on_click=action(script.open_source, source))),
    )
    next_step = rx.cond(source & ~problem, _on_its_way(), _ask_for_record())
    return page("Replay a game", rx.cond(problem, refused), next_step)


def _on_its_way() -> rx.Component:
    failed = one_of(full_table.python_stage, "failed")
    return rx.cond(
        live(needs_download),
        card(
            either(failed, "The download failed", "Replays need the full table"),
            rx.el.p(f"It is a {FULL_TABLE_SIZE} download, once, and needs a connection."),
            button("Get it", look="main", on_click=full_table.downloads, data_testid="get-it"),
        ),
        waiting_words(f"Opening the game: {full_table.progress}"),
    )


def _ask_for_record() -> rx.Component:
    pasted, too_early = live(script.PASTED_RECORD), ~live(HYDRATED)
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
                disabled=too_early,
                custom_attrs={"onChange": action(script.open_picked)},
                data_testid="record-file",
            ),
            class_name="button main",
        ),
        folded(
            "Or paste it from a chat",
            rx.el.form(
                rx.el.textarea(
                    name="record",
                    custom_attrs={"defaultValue": pasted},
                    class_name="field pasted",
                    aria_label="The record’s text",
                    placeholder=f"{TITLE} {FORMAT}",
                    spell_check=False,
                    required=True,
                ),
                button("Open", type="submit", disabled=too_early),
                on_submit=action(script.open_pasted),
                class_name="stack",
            ),
            open=pasted.bool(),
        ),
    )
