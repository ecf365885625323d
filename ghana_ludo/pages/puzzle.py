"""/puzzle: the day's position on the real table, in which to find the best move."""

import reflex as rx

from ghana_ludo.components.app.full_table import download_behind, start_python_when
from ghana_ludo.components.board.frame import game_frame
from ghana_ludo.components.board.stage import board
from ghana_ludo.components.lobby.how_to_play import how_to_play
from ghana_ludo.components.table.turn_controls import turn_controls
from ghana_ludo.components.table.views import seating, table_or, view
from ghana_ludo.components.ui.controls import button, card, icon_button, opens, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import sentence
from ghana_ludo.components.ui.page_frame import back_link, page, waiting_words
from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.components.ui.sharing import copy_button, link_text, whatsapp_button
from ghana_ludo.page_scripts.lobby.rule_words import length_note, level_title
from ghana_ludo.page_scripts.practice import puzzles
from ghana_ludo.page_scripts.settings import stays_light
from ghana_ludo.page_scripts.table.keyboard import follow_keyboard
from ghana_ludo.pages.parts.keeping import progress_kept
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, either, live

_solution, _solved = live(puzzles.solution), live(puzzles.is_solved)
_daily = live(puzzles.ATTEMPT).daily


def puzzle() -> rx.Component:
    return rx.fragment(
        table_or(page("Daily puzzle", waiting_words("Setting the table…")), _screen()),
        effect(puzzles.start),
        progress_kept(),
        download_behind(),
        start_python_when(~live(stays_light)),
    )


def _screen() -> rx.Component:
    streak = live(puzzles.current_streak)
    days = rx.el.span("-day streak", class_name="unseen")
    task = rx.fragment(
        rx.el.p(f"{live(level_title, seating.level)}. {live(puzzles.goal)}", class_name="story"),
        rx.el.p(live(puzzles.task), class_name="lesson-words"),
    )
    return game_frame(
        page_styles("puzzle"),
        rx.el.div(
            back_link(),
            rx.el.h1(live(puzzles.title), class_name="about"),
            rx.cond(
                streak,
                rx.el.p(icon("flame"), streak, days, class_name="streak", data_testid="streak"),
            ),
            icon_button("book", "Rules", on_click=opens("rules")),
            class_name="bar",
        ),
        rx.el.div(
            rx.el.span(class_name=f"die face-{view.face}", aria_hidden=True),
            rx.el.div(rx.cond(_solved, _figures(), task), role="status", data_testid="story"),
            class_name=f"status {either(_solved, 'of-g', 'of-r')}",
        ),
        board(),
        rx.cond(_solved, _explanation(), turn_controls()),
        effect(follow_keyboard),
        _rules_sheet(),
        _share_sheet(),
        classes="practice puzzle",
        data_testid="puzzle",
        data_done=_solved,
    )


def _figures() -> rx.Component:
    """The key to the arrows on the board."""

    def way(option: Value, kind: str) -> rx.Component:
        share = rx.el.b(f"{live(puzzles.percent_won, option)}%")
        return rx.el.li(
            rx.el.span(share, " ", sentence(live(puzzles.label, option))), class_name=kind
        )

    return rx.fragment(
        rx.el.p(f"Wins in {_solution.trials} games played on from here", class_name="story"),
        rx.el.ul(
            way(_solution.answer, "better"), way(_solution.rival, "played"), class_name="two-ways"
        ),
    )


def _explanation() -> rx.Component:
    share = button(icon("share"), "Share", on_click=action(puzzles.share), data_testid="share")
    another = action(puzzles.open_another)
    return rx.el.div(
        rx.el.p(rx.el.b("That’s it! "), _solution.reason, role="status", data_testid="reason"),
        rx.el.div(
            rx.cond(_daily, share),
            button("Another puzzle", look="main", on_click=another, data_testid="another"),
            class_name="row",
        ),
        class_name="controls lesson-end",
    )


def _share_sheet() -> rx.Component:
    """For a browser that has no share sheet of its own."""
    message = live(puzzles.message)
    ways = rx.fragment(
        link_text("puzzle-message", message),
        rx.el.div(
            whatsapp_button("WhatsApp", message), copy_button("puzzle-message"), class_name="row"
        ),
    )
    return sheet("send", "Share", rx.cond(_solved & _daily, ways))


def _rules_sheet() -> rx.Component:
    terms = f"{live(level_title, seating.level)}. {live(length_note, seating['length'])}"
    short = either(view.turns_left, " A 1 brings a piece out, as a 6 does.", "")
    about = rx.el.p(
        "After each move, computers played the game to its end hundreds of times, with the same "
        "dice. The best move won clearly more often. A new puzzle comes at your midnight, and "
        "solving each day’s adds to your streak."
    )
    return sheet(
        "rules",
        "How to play",
        card("This puzzle", rx.el.p(f"You are red. {terms}{short}"), about),
        *how_to_play(seating.rules),
    )
