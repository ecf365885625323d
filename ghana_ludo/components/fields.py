"""Names for the parts of what travels as a list: views, choices and bubbles."""

from collections.abc import Sequence
from typing import Any, Final

from ghana_ludo.components.expressions import Expression, dynamic
from ghana_ludo.components.store import SITTING, TOLD, VIEW
from ghana_ludo.table.choices import Choice
from ghana_ludo.table.table import Bubble
from ghana_ludo.table.view import View


class Fields:
    def __init__(self, values: Any, names: Sequence[str]) -> None:
        self._values, self._names = dynamic(values), names

    def __getattr__(self, name: str) -> Expression:
        return self._values[self._names.index(name)]


def as_choice(values: Any) -> Fields:
    return Fields(values, Choice._fields)


def as_bubble(values: Any) -> Fields:
    return Fields(values, Bubble._fields)


sitting: Final = SITTING.value
#: The truth, for controls; and the same for handlers.
view: Final = Fields(VIEW.value, View._fields)
view_now: Final = Fields(VIEW.now, View._fields)
#: What the board shows, for words.
shown: Final = Fields(TOLD.value | VIEW.value, View._fields)
