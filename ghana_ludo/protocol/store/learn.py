"""The keys that the lessons use."""

from typing import Final, Literal, TypedDict

from ghana_ludo.protocol.store.key import Key


class Progress(TypedDict):
    #: The keys of the lessons that have been done.
    done: list[str]
    #: Whether the home page has offered the lessons.
    offered: bool


class Attempt(TypedDict):
    #: The open lesson's place among them all.
    index: int
    #: A wrong move is shown, and then "taken back".
    result: Literal["", "right", "wrong", "taken back"]


class Explained(TypedDict):
    #: As `Move.kick_name` gives them.
    names: list[str]


KICKS_EXPLAINED: Final = Key[Explained]("kicks", Explained(names=[]), remembered=True)
LESSON_PROGRESS: Final = Key[Progress]("lessons", Progress(done=[], offered=False), remembered=True)
LESSON: Final = Key[Attempt | None]("lesson", None)
