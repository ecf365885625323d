"""One lesson on the real table: its sentence above the board, and the way on below."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import read, use
from ghana_ludo.components.client.views import shown
from ghana_ludo.components.game.board import stage
from ghana_ludo.components.game.turn_controls import turn_controls
from ghana_ludo.components.learn.lesson_host import lessons, open_lesson
from ghana_ludo.components.ui.controls import button, close_dialog, dialog, icon_button, link, opens
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.learn.lessons import LESSONS
from ghana_ludo.protocol.store.learn import LESSON, LESSON_PROGRESS
from ghana_ludo.reflex_adapter.expressions import Expression, each, handler, steps, when

_attempt: Final = use(LESSON)
_lesson: Final = lessons[_attempt.index]
_is_last: Final = _attempt.index == len(LESSONS) - 1


def lesson_screen() -> rx.Component:
    right = _attempt.result == "right"
    words = when(right, _lesson.praise, when(_attempt.result, _lesson.correction, _lesson.task))
    return rx.el.main(
        _bar(),
        rx.el.div(
            rx.el.span(class_name=f"die face-{shown.face}", aria_hidden=True),
            rx.el.p(words, role="status", class_name="lesson-words", data_testid="story"),
            class_name=f"status mine {when(right, 'of-g', 'of-r')}",
        ),
        stage(),
        rx.el.div(rx.cond(right, _way_on(), turn_controls(rx.fragment())), class_name="controls"),
        dialog("lessons", "Lessons", rx.el.div(each(lessons, _choice), class_name="stack")),
        class_name="game",
        data_testid="lesson",
        data_step=_lesson.key,
        data_done=right,
    )


def _bar() -> rx.Component:
    return rx.el.div(
        rx.el.a(icon("back"), href="/", class_name="icon-button", aria_label="Back"),
        rx.el.h1(f"{_attempt.index.to(int) + 1}. {_lesson.title}", class_name="about"),
        rx.cond(~_is_last, button("Skip", look="link", on_click=_next(), data_testid="skip")),
        icon_button("list", "All lessons", on_click=opens("lessons")),
        class_name="bar",
    )


def _next() -> Any:
    return handler(lambda: open_lesson(read(LESSON).index.to(int) + 1))


def _way_on() -> rx.Component:
    return rx.el.div(
        rx.cond(
            _is_last,
            link("Play the computer", href="/play?with=computer", look="main"),
            button("Next lesson", look="main", on_click=_next(), data_testid="next-lesson"),
        ),
        class_name="lesson-end",
    )


def _choice(lesson: Expression, index: Expression) -> rx.Component:
    done = use(LESSON_PROGRESS).done.includes(lesson.key)
    return button(
        lesson.title,
        rx.cond(done, rx.fragment(icon("check"), rx.el.span("Done", class_name="unseen"))),
        on_click=handler(lambda: steps(close_dialog("lessons"), open_lesson(index))),
    )
