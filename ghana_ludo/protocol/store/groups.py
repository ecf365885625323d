"""The keys that the pages of clubs and cups use."""

from typing import Any, Final, Literal, TypedDict

from ghana_ludo.protocol.store.key import Key


class Answer(TypedDict):
    label: str
    look: str
    #: The function that a tap on it calls.
    act: Any


class Question(TypedDict):
    title: str
    warning: str
    answers: list[Answer]


#: What a founder or an organiser is being asked.
QUESTION: Final = Key[Question | None]("question", None)
DRAW_VERDICT: Final = Key[Literal["", "fair", "alarm"]]("draw_verdict", "")
ARRIVAL_SECONDS_LEFT: Final = Key[int]("arrival_seconds", 0)
STANDINGS_PERIOD: Final = Key[Literal["month", "ever"]]("standings_period", "month")
