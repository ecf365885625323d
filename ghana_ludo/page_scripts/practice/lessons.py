"""Opens a lesson, and answers a learner's commands."""

from typing import Final, Literal

from ghana_ludo.learn.lessons import LESSONS, PASS, THROW, TOO_HARD, Lesson
from ghana_ludo.learn.outcomes import played_lesson
from ghana_ludo.page_scripts.dom import window
from ghana_ludo.page_scripts.effects import after
from ghana_ludo.page_scripts.practice.host import answer_with, show
from ghana_ludo.page_scripts.practice.lesson_progress import LESSON_PROGRESS, mark_offered
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.ui.notices import keep
from ghana_ludo.page_scripts.ui.sheets import close_sheet
from ghana_ludo.protocol.commands import DANGER, Play, Roll, TurnCommand
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.table import SEATING
from ghana_ludo.protocol.views import View

#: The open lesson's place among them all.
LESSON_INDEX: Final = Key[int]("lesson", 0)
#: A wrong move is shown, and then taken back.
RESULT: Final = Key[Literal["", "right", "wrong", "undone"]]("lesson_result", "")
_PLAYED: Final = [played_lesson(it) for it in LESSONS]
_TAKE_BACK_MS: Final = 2600


def lesson() -> Lesson:
    return LESSONS[read(LESSON_INDEX)]


def words() -> str:
    if read(RESULT) == "right":
        return lesson().praise
    return lesson().correction if read(RESULT) else lesson().task


def open_lesson(index: int) -> None:
    close_sheet()
    write(LESSON_INDEX, index)
    write(RESULT, "")
    write(SEATING, _PLAYED[index]["seating"])
    show(View.from_wire(_PLAYED[index]["start"]))
    # So that a reload opens it again.
    window.history.replaceState(window.history.state, "", f"#{lesson().key}")


def open_next() -> None:
    open_lesson(read(LESSON_INDEX) + 1)


def start() -> None:
    """Begins with the lesson in the address, or else the first that has not been done."""
    keys, done = [it.key for it in LESSONS], read(LESSON_PROGRESS)["done"]
    wanted = [window.location.hash[1:], *[key for key in keys if key not in done], keys[0]]
    mark_offered()
    open_lesson(keys.index(next(key for key in wanted if key in keys)))
    answer_with(_answer)


def take_back(wrong: bool) -> None:
    def undo() -> None:
        write(RESULT, "undone")
        show(View.from_wire(_PLAYED[read(LESSON_INDEX)]["start"]))

    if wrong:
        after(_TAKE_BACK_MS, undo)


def _answer(command: TurnCommand) -> None:
    name = command.move if isinstance(command, Play) else PASS
    direction, power = 0, 0
    if isinstance(command, Roll):
        direction, power = command.direction, command.power
        name = TOO_HARD if power > DANGER else THROW
    made = View.from_wire(_PLAYED[read(LESSON_INDEX)]["outcomes"][name])
    show(
        made._replace(events=[it._replace(direction=direction, power=power) for it in made.events])
    )
    write(RESULT, "right" if name == lesson().answer else "wrong")
    progress = read(LESSON_PROGRESS)
    if name == lesson().answer and lesson().key not in progress["done"]:
        keep(LESSON_PROGRESS, progress | {"done": [*progress["done"], lesson().key]})
