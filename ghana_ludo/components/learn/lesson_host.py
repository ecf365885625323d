"""Answers a learner's commands from the outcomes that were played when the pages were built."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.router import location
from ghana_ludo.components.client.store import read, update, use, watch, write
from ghana_ludo.components.client.views import view_now
from ghana_ludo.learn.lessons import LESSONS, PASS, THROW, TOO_HARD
from ghana_ludo.learn.outcomes import Outcome, PlayedLesson, played_lesson
from ghana_ludo.protocol.commands import Roll, command_name
from ghana_ludo.protocol.events import Event
from ghana_ludo.protocol.store.learn import LESSON, LESSON_PROGRESS
from ghana_ludo.protocol.store.table import COMMAND, SEATING, VIEW
from ghana_ludo.protocol.throw import DANGER
from ghana_ludo.protocol.views import View
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    Object,
    dynamic,
    effect,
    let,
    on_leaving,
    shared,
    steps,
    timeout_stopper,
    when,
    window,
)

_TAKE_BACK_MS: Final = 2600
_VERSION: Final = View._fields.index("version")
_EVENTS: Final = View._fields.index("events")


@shared
def _played_lessons() -> Expression:
    return dynamic([played_lesson(lesson) for lesson in LESSONS])


lessons: Final = dynamic(_played_lessons(), list[PlayedLesson])
_open: Final = lessons[read(LESSON).index]


def open_lesson(index: Any) -> Expression:
    return steps(
        write(LESSON, {"index": index, "result": ""}),
        write(SEATING, _open.seating),
        _show(_open.start),
    )


def lesson_host() -> rx.Component:
    """Begins with the lesson in the address, or else the first that has not been done."""
    asked = lessons.findIndex(lambda it: it.key == location.hash.slice(1))
    undone = lessons.findIndex(lambda it: ~read(LESSON_PROGRESS).done.includes(it.key))
    take_back = steps(update(LESSON, result="taken back"), _show(_open.start))
    timer = when(
        read(LESSON).result == "wrong", window.setTimeout(lambda: take_back, _TAKE_BACK_MS)
    )
    return rx.fragment(
        effect(
            update(LESSON_PROGRESS, offered=True),
            open_lesson(Math.max(0, when(asked == -1, undone, asked))),
            on=[location.hash],
        ),
        # Later, so that whoever sent the command has finished before the view changes.
        effect(undo=watch(COMMAND, lambda it: window.setTimeout(lambda: _answer(it)))),
        effect(on=[use(LESSON)], undo=timeout_stopper(timer)),
        on_leaving(write(LESSON, None)),
    )


def _answer(data: Expression) -> Expression:
    too_hard = data.strength.to(int) > DANGER
    thrown = when(data.do == command_name(Roll), when(too_hard, TOO_HARD, THROW))

    def show(outcome: Expression) -> Expression:
        done = read(LESSON_PROGRESS).done.filter(lambda key: key != _open.key).concat(_open.key)
        return steps(
            _show(outcome.view, data),
            update(LESSON, result=when(outcome.right, "right", "wrong")),
            when(outcome.right, update(LESSON_PROGRESS, done=done)),
        )

    outcome = dynamic(_open.outcomes[thrown | data.move | PASS], Outcome)
    return let(outcome, lambda it: when(it & (data.version == view_now.version), show(it)))


def _show(view: Expression, command: Any = None) -> Expression:
    """A screen ignores versions and events whose numbers don't rise, so each is numbered anew."""
    sent = dynamic(command)

    def numbered(version: Expression) -> Expression:
        changes = {"number": version, "direction": sent.direction | 0, "power": sent.strength | 0}
        by_index = {str(Event._fields.index(name)): value for name, value in changes.items()}
        # The wire form leaves out empty fields at the end, which would leave gaps before these.
        blank = Event(0, "passed", "r")
        events = view[_EVENTS].map(lambda event: Object.assign([], list(blank), event, by_index))
        return Object.assign([], view, {str(_VERSION): version, str(_EVENTS): events})

    return write(VIEW, let((view_now.version | 0).to(int) + 1, numbered))
