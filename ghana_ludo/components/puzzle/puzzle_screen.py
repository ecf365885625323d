"""One puzzle on the real table: the task above the board, and the moves or the reason below."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import use
from ghana_ludo.components.client.views import seating
from ghana_ludo.components.game.board import stage
from ghana_ludo.components.game.how_to_play import how_to_play
from ghana_ludo.components.game.turn_controls import turn_controls
from ghana_ludo.components.lobby.rule_words import LENGTH_NOTES, LEVEL_NOTES, level_title
from ghana_ludo.components.puzzle.puzzle_host import DAY_MS, is_solved, open_another, today
from ghana_ludo.components.puzzle.unpacking import puzzle_of
from ghana_ludo.components.ui.controls import (
    button,
    card,
    dialog,
    icon_button,
    open_dialog,
    opens,
)
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.components.ui.sharing import copy_button, link_text, whatsapp_button
from ghana_ludo.protocol.store.puzzle import PUZZLE, PUZZLE_PROGRESS
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    attempt,
    dynamic,
    handler,
    named,
    navigator,
    new,
    when,
    window,
)
from ghana_ludo.routes import PageRoute

_attempt: Final = use(PUZZLE)
_puzzle: Final = puzzle_of(_attempt.day)
_solved: Final = is_solved(_attempt)
_progress: Final = use(PUZZLE_PROGRESS)
#: Yesterday's streak stands until today is over.
_streak: Final = when(_progress.solved.to(int) >= today - 1, _progress.streak, 0)


def puzzle_screen() -> rx.Component:
    return rx.el.main(
        page_styles("puzzle"),
        _bar(),
        rx.el.div(
            rx.el.span(class_name=f"die face-{_puzzle.face}", aria_hidden=True),
            rx.el.div(rx.cond(_solved, _figures(), _task()), role="status", data_testid="story"),
            class_name=f"status mine {when(_solved, 'of-g', 'of-r')}",
        ),
        stage(animated=False),
        rx.el.div(
            rx.cond(_solved, _explanation(), turn_controls(rx.fragment())), class_name="controls"
        ),
        _rules_dialog(),
        _share_dialog(),
        class_name="game puzzle",
        data_testid="puzzle",
        data_done=_solved,
    )


def _date(day: Expression) -> Expression:
    form = {"day": "numeric", "month": "short", "timeZone": "UTC"}
    return new(named("Date"), day.to(int) * DAY_MS).toLocaleDateString("en-GB", form)


def _bar() -> rx.Component:
    title = when(_attempt.daily, f"Puzzle, {_date(_attempt.day)}", "Extra puzzle")
    return rx.el.div(
        rx.el.a(icon("back"), href="/", class_name="icon-button", aria_label="Back"),
        rx.el.h1(title, class_name="about"),
        rx.cond(
            _streak, rx.el.p(f"{_streak}-day streak", class_name="clock", data_testid="streak")
        ),
        icon_button("book", "Rules", on_click=opens("rules")),
        class_name="bar",
    )


def _task() -> rx.Component:
    goal = when(
        _puzzle.turns_left,
        f"get two home, {_puzzle.turns_left} turns left",
        "get all four home",
    )
    wrong = (
        f"Not the best: that wins {_puzzle.wins[_attempt.tried.at(-1)]}% of the time. Try again."
    )
    return rx.fragment(
        rx.el.p(f"{level_title(seating.level)}: {goal}", class_name="story"),
        rx.el.p(
            when(_attempt.tried.length, wrong, f"You rolled {_puzzle.face}. Find the best move."),
            class_name="lesson-words",
        ),
    )


def _figures() -> rx.Component:
    """The key to the arrows on the board."""

    def way(option: Expression, kind: str) -> rx.Component:
        words = _puzzle.choices[option].label | "Pass"
        share = rx.el.b(f"{_puzzle.wins[option]}%")
        return rx.el.li(rx.el.span(share, f" {words}"), class_name=kind)

    return rx.fragment(
        rx.el.p(f"Wins in {_puzzle.trials} games played on from here", class_name="story"),
        rx.el.ul(
            way(_puzzle.answer, "better"), way(_puzzle.rival, "played"), class_name="two-ways"
        ),
    )


def _message() -> Any:
    """Of the daily puzzle. It tells how many tries it took, and nothing of the position."""
    tries = _progress.latest.tried.length.to(int)
    squares = f"{dynamic('🟥').repeat(tries - 1)}🟩"
    took = when(tries == 1, "first try", f"{tries} tries")
    return dynamic(
        f"Ghana Ludo puzzle, {_date(_progress.latest.day)}: {squares} {took}, "
        f"{_progress.streak}-day streak. Can you find the best move? "
        f"{window.location.origin}{PageRoute.PUZZLE.path}"
    )


def _explanation() -> rx.Component:
    share = when(
        navigator.share, attempt(navigator.share({"text": _message()})), open_dialog("send")
    )
    return rx.el.div(
        rx.el.p(rx.el.b("That’s it! "), _puzzle.reason, role="status", data_testid="reason"),
        rx.el.div(
            rx.cond(
                _attempt.daily,
                button(
                    icon("share"), "Share", on_click=handler(lambda: share), data_testid="share"
                ),
            ),
            button(
                "Another puzzle", look="main", on_click=handler(open_another), data_testid="another"
            ),
            class_name="row",
        ),
        class_name="lesson-end",
    )


def _share_dialog() -> rx.Component:
    """For a browser that has no share sheet of its own."""
    ways = rx.fragment(
        link_text("puzzle-message", _message()),
        rx.el.div(
            whatsapp_button("WhatsApp", _message()), copy_button("puzzle-message"), class_name="row"
        ),
    )
    return dialog("send", "Share", rx.cond(_solved & _attempt.daily, ways))


def _rules_dialog() -> rx.Component:
    short = " A 1 brings a piece out, as a 6 does."
    return dialog(
        "rules",
        "How to play",
        card(
            "This puzzle",
            rx.el.p(
                f"You are red. {dynamic(LEVEL_NOTES)[seating.level]} "
                f"{dynamic(LENGTH_NOTES)[seating.length]}{when(_puzzle.turns_left, short, '')}"
            ),
            rx.el.p(
                "After each move, computers played the game to its end hundreds of times, with "
                "the same dice. The best move won clearly more often. Everybody gets a new "
                "puzzle at midnight in Ghana, and solving it that day adds to your streak."
            ),
        ),
        *how_to_play(seating.rules),
    )
