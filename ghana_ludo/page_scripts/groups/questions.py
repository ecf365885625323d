"""What a founder or an organiser is asked, and the forms that a club and a cup both have."""

from collections.abc import Callable
from typing import Final, TypedDict

from ghana_ludo.page_scripts.store import write
from ghana_ludo.page_scripts.ui.sheets import close_then, open_sheet
from ghana_ludo.protocol.store.key import Key


class Answer(TypedDict):
    label: str
    look: str
    act: Callable[[], object]


class Question(TypedDict):
    title: str
    warning: str
    answers: list[Answer]


QUESTION: Final = Key[Question]("question", Question(title="", warning="", answers=[]))


def ask(title: str, warning: str, answers: list[Answer]) -> None:
    write(QUESTION, Question(title=title, warning=warning, answers=answers))
    open_sheet("question")


def give(answer: Answer) -> None:
    close_then(answer["act"])


def rename(send: Callable[[str], object], before: str, typed: str) -> None:
    if typed != before:
        send(typed)
