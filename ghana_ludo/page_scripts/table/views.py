"""The table's views. Each is blank while there is no table."""

from typing import Final

from ghana_ludo.page_scripts.effects import on_leaving
from ghana_ludo.page_scripts.store import read, reset
from ghana_ludo.protocol.store.board import DISPLAYED_VIEW
from ghana_ludo.protocol.store.key import blank
from ghana_ludo.protocol.store.table import ASKING, HINT, PENDING, SEATING, VIEW
from ghana_ludo.protocol.views import SeatingView, SeatView, View

_NO_VIEW: Final = blank(View)._replace(version=-1)
_NO_SEATING: Final = blank(SeatingView)
_NO_SEAT: Final = blank(SeatView)


def view() -> View:
    """The latest, for controls."""
    return read(VIEW) or _NO_VIEW


def shown() -> View:
    """The one that the board has finished showing, for words."""
    return read(DISPLAYED_VIEW) or view()


def seating() -> SeatingView:
    return read(SEATING) or _NO_SEATING


def has_table() -> bool:
    return read(VIEW) is not None and read(SEATING) is not None


def seat_of(colour: str) -> SeatView:
    return next((it for it in seating()["seats"] if it["colour"] == colour), _NO_SEAT)


def seat_named(name: str) -> SeatView:
    return next((it for it in seating()["seats"] if it["name"] == name), _NO_SEAT)


def my_seat() -> SeatView:
    return next((it for it in seating()["seats"] if it["mine"]), _NO_SEAT)


def colour_to_move(of: View) -> str:
    return of.position[-1:]


def is_answered(of: View) -> bool:
    """Whether this screen has sent its roll, move or pass for this view."""
    pending = read(PENDING)
    return pending is not None and pending.version == of.version


def forget_turn() -> None:
    reset(VIEW)
    reset(PENDING)
    reset(ASKING)
    reset(HINT)


def forget_on_leaving() -> None:
    on_leaving(forget_turn)
    on_leaving(lambda: reset(SEATING))
