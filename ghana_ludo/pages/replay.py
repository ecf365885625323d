"""/replay: a finished game's replay and review, hosted by browser Python.

/replay#CODE opens a game from this device or the server, /replay#CODE/review its review, and
/replay alone asks for a record.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.board import stage
from ghana_ludo.components.bridge import (
    FULL_TABLE_SIZE,
    PYTHON,
    boot_when,
    download,
    download_behind,
    progress,
)
from ghana_ludo.components.controls import button, card, folded
from ghana_ludo.components.expressions import (
    Expression,
    Object,
    effect,
    function,
    handler,
    hook,
    named,
    new,
    on_leaving,
    steps,
    when,
    window,
)
from ghana_ludo.components.game import forget_table, table_frame
from ghana_ludo.components.icons import icon
from ghana_ludo.components.keeping import record_link
from ghana_ludo.components.replay import ORDER, REEL, REVIEWING, transport
from ghana_ludo.components.review import review
from ghana_ludo.components.shell import AWAKE, page, waiting_words
from ghana_ludo.components.store import VIEW, Stored
from ghana_ludo.components.turn import status

#: For browser/afterwards/screening.py: `{"code": ...}` or `{"file": ...}`.
_SOURCE: Final = Stored("replay_source")


def replay() -> rx.Component:
    fragment = hook(named("useLocation", "react-router")).hash
    asked = fragment.slice(1).split("/")
    return rx.fragment(
        rx.cond(REEL.value.last & VIEW.value, table_frame(_screen()), _no_game()),
        effect(
            REVIEWING.set(asked[1] == "review"),
            _open(when(asked[0], {"code": asked[0]})),
            on=[fragment],
        ),
        download_behind(AWAKE.value),
        boot_when(AWAKE.value),
        on_leaving(_open(None)),
        forget_table(),
    )


def _open(source: Any) -> Expression:
    return steps(ORDER.set(None), _SOURCE.set(source))


def _screen() -> rx.Component:
    def tab(title: str, reviewing: bool) -> rx.Component:
        return rx.el.button(
            title,
            id=f"{title.lower()}-tab",
            type="button",
            aria_pressed=REVIEWING.value == reviewing,
            on_click=handler(lambda: REVIEWING.set(reviewing)),
        )

    return rx.el.main(
        rx.el.h1("Replay and review", class_name="unseen"),
        rx.el.div(
            rx.el.a(
                icon("back"),
                href=REEL.value.back | "/",
                class_name="icon-button",
                aria_label="Back",
                on_click=handler(lambda: _open(None)),
            ),
            rx.el.div(tab("Replay", False), tab("Review", True), class_name="tabs"),
            record_link(
                icon("save"),
                class_name="icon-button",
                aria_label="Save the record",
                title="Save the record",
            ),
            class_name="bar",
        ),
        rx.cond(
            ~REVIEWING.value,
            rx.fragment(status(), stage(), rx.el.div(transport(), class_name="controls")),
        ),
        review(),
        class_name=f"game replay {when(REVIEWING.value, 'reviewing', '')}",
    )


def _no_game() -> rx.Component:
    problem = REEL.value.problem
    return page(
        "Replay a game",
        rx.cond(
            problem,
            card(
                "That game can’t be shown",
                rx.el.p(problem, role="alert", class_name="problem", data_testid="problem"),
                rx.cond(
                    _SOURCE.value.code,
                    button("Try again", on_click=handler(lambda: _open(_SOURCE.now))),
                ),
            ),
        ),
        rx.cond(_SOURCE.value & ~problem, _on_its_way(), _ask_for_record()),
    )


def _on_its_way() -> rx.Component:
    stage_ = PYTHON.value.stage
    return rx.cond(
        (stage_ == "idle") | (stage_ == "failed"),
        card(
            when(stage_ == "failed", "The download failed", "Replays need the full table"),
            rx.el.p(f"It is a {FULL_TABLE_SIZE} download, once, and needs a connection."),
            button(
                "Get it", look="main", on_click=handler(lambda: download()), data_testid="get-it"
            ),
        ),
        waiting_words(f"Setting the table: {progress()}"),
    )


def _ask_for_record() -> rx.Component:
    def picked(event: Expression) -> Expression:
        file = event.target.files[0]
        # Emptied, so that picking the same file again counts as a change.
        return when(file, steps(_open_file(file), Object.assign(event.target, {"value": ""})))

    def pasted(form: Any) -> Expression:
        return _open_file(new(window.Blob, [form.record]))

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
                disabled=~AWAKE.value,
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
                    class_name="field pasted",
                    aria_label="The record’s text",
                    placeholder="ghana-ludo record 1",
                    spell_check=False,
                    required=True,
                ),
                button("Open", type="submit", disabled=~AWAKE.value),
                on_submit=handler(pasted),
                class_name="stack",
            ),
        ),
    )


def _open_file(file: Expression) -> Expression:
    return steps(REVIEWING.set(False), _open({"file": file}), download())
