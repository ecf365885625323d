"""Which lessons have been done."""

from typing import Final, TypedDict

from ghana_ludo.page_scripts.effects import on_leaving
from ghana_ludo.page_scripts.store import HYDRATED, read, write
from ghana_ludo.protocol.store.key import Key


class Progress(TypedDict):
    #: The keys of the lessons.
    done: list[str]
    #: Whether the home page has offered them.
    offered: bool


LESSON_PROGRESS: Final = Key[Progress]("lessons", Progress(done=[], offered=False), remembered=True)


def is_new_here() -> bool:
    return read(HYDRATED) and not read(LESSON_PROGRESS)["offered"]


def mark_offered() -> None:
    write(LESSON_PROGRESS, read(LESSON_PROGRESS) | {"offered": True})


def mark_offered_on_leaving() -> None:
    on_leaving(mark_offered)
