"""Asking for my seat on a new phone, and answering a friend who does."""

from ghana_ludo.engine import Colour
from ghana_ludo.page_scripts.table.dispatcher import send
from ghana_ludo.page_scripts.table.views import seat_of, seating
from ghana_ludo.page_scripts.ui.sheets import close_sheet
from ghana_ludo.protocol.commands import AnswerRequest, AskForSeat
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.store.key import blank
from ghana_ludo.protocol.views import SeatRequestView

_NONE = blank(SeatRequestView)


def view() -> SeatRequestView:
    return seating()["seat_request"] or _NONE


def asking_words(colour: Colour) -> str:
    return f"I am {isolated(seat_of(colour)['name'])}, on a new phone"


def ask(colour: Colour) -> None:
    close_sheet()
    send(AskForSeat(colour))


def answer(agree: bool) -> None:
    close_sheet()
    send(AnswerRequest(view()["number"], agree))
