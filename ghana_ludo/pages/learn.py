"""/learn: the kicks, taught by playing them on the real table. /learn#KEY opens one lesson."""

import reflex as rx

from ghana_ludo.components.app.full_table import download_behind, start_python_when
from ghana_ludo.components.board.frame import game_frame
from ghana_ludo.components.board.stage import board
from ghana_ludo.components.table.turn_controls import turn_controls
from ghana_ludo.components.table.views import shown, table_or
from ghana_ludo.components.ui.controls import button, icon_button, link, opens, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_frame import back_link, page, waiting_words
from ghana_ludo.learn.lessons import LESSONS, Lesson
from ghana_ludo.page_scripts.practice import lessons
from ghana_ludo.page_scripts.practice.lesson_progress import LESSON_PROGRESS
from ghana_ludo.page_scripts.settings import stays_light
from ghana_ludo.page_scripts.table.keyboard import follow_keyboard
from ghana_ludo.pages.parts.keeping import progress_kept
from ghana_ludo.reflex_adapter.scripts import action, effect, either, live, location, one_of

_index, _lesson = live(lessons.LESSON_INDEX), live(lessons.lesson)
_is_last, _next = _index == len(LESSONS) - 1, action(lessons.open_next)


def learn() -> rx.Component:
    return rx.fragment(
        table_or(page("Learn the kicks", waiting_words("Setting the table…")), _screen()),
        effect(lessons.start, on=[location.hash]),
        progress_kept(),
        effect(lessons.take_back, one_of(live(lessons.RESULT), "wrong")),
        download_behind(),
        start_python_when(~live(stays_light)),
    )


def _screen() -> rx.Component:
    right = one_of(live(lessons.RESULT), "right")
    way_on = rx.cond(
        _is_last,
        link("Play the computer", href="/play?with=computer", look="main"),
        button("Next lesson", look="main", on_click=_next, data_testid="next-lesson"),
    )
    choices = (_choice(index, lesson) for index, lesson in enumerate(LESSONS))
    return game_frame(
        rx.el.div(
            back_link(),
            rx.el.h1(f"{_index + 1}. {_lesson.title}", class_name="about"),
            rx.cond(~_is_last, button("Skip", look="link", on_click=_next, data_testid="skip")),
            icon_button("list", "All lessons", on_click=opens("lessons")),
            class_name="bar",
        ),
        rx.el.div(
            rx.el.span(class_name=f"die face-{shown.face}", aria_hidden=True),
            rx.el.p(
                live(lessons.words), role="status", class_name="lesson-words", data_testid="story"
            ),
            class_name=f"status {either(right, 'of-g', 'of-r')}",
        ),
        board(),
        rx.cond(right, rx.el.div(way_on, class_name="controls lesson-end"), turn_controls()),
        effect(follow_keyboard),
        sheet("lessons", "Lessons", rx.el.div(*choices, class_name="stack")),
        classes="practice",
        data_testid="lesson",
        data_step=_lesson.key,
        data_done=right,
    )


def _choice(index: int, lesson: Lesson) -> rx.Component:
    tick = rx.fragment(icon("check"), rx.el.span("Done", class_name="unseen"))
    done = live(LESSON_PROGRESS).done.contains(lesson.key)
    return button(lesson.title, rx.cond(done, tick), on_click=action(lessons.open_lesson, index))
