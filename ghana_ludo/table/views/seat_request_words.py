"""What each screen says of a player who is on a new phone."""

from collections.abc import Collection

from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.views import SeatRequestView
from ghana_ludo.table.model import Table
from ghana_ludo.table.referee import seat_requests
from ghana_ludo.table.views.status_line import seat_names


def concerned(table: Table) -> set[str]:
    """The watchers whose screens differ from other watchers'."""
    asking = [table.seat_request.guest] if table.seat_request else []
    return {*table.displaced, *table.turned_away, *asking}


def request_view(table: Table, guest: str, present: Collection[str]) -> SeatRequestView | None:
    view = SeatRequestView(colours=[], line="", name="", number=0, can_keep=False)
    asked, viewer = seat_requests.pending(table), table.seat_of(guest)
    if table.ended:
        return None
    if guest in table.displaced:
        return view | {"line": "Another phone has your seat.", "can_keep": True}
    if asked and guest == asked.holder:
        return view | {"line": "Another phone asks for your seat.", "can_keep": True}
    voters = seat_requests.voters(table, asked.holder) if asked else []
    awaited = [seat for seat in voters if asked and seat.guest not in asked.agreed] or voters
    if asked and guest == asked.guest:
        return view | {"line": f"Tell {seat_names(table, awaited)} your number: {asked.number}"}
    if asked and viewer in awaited:
        name = table.name(table.own_seat(asked.holder).colour)
        return view | {"name": name, "number": asked.number}
    if viewer in voters:
        return view | {"line": f"Waiting for {seat_names(table, awaited)} to agree."}
    if viewer:
        return None
    if guest in table.turned_away:
        return view | {"line": seat_requests.TURNED_AWAY}
    colours = [seat.colour for seat in seat_requests.open_to_ask(table, present)]
    return view | {"colours": colours} if colours else None


def seat_call(table: Table, guest: str) -> str:
    """For a guest who is on another page; empty unless a request waits for them."""
    view = request_view(table, guest, ())
    if view and view["name"]:
        return f"Is {isolated(view['name'])} on a new phone?"
    return view["line"] if view and view["can_keep"] else ""


def change_words(before: Table, after: Table) -> str:
    """For everybody at the table, when a seat has gone to another phone; otherwise empty."""
    earlier = {seat.colour: seat for seat in before.people}
    for seat in after.people:
        was = earlier.get(seat.colour, seat)
        if was.guest != seat.guest and was.guest in seat.earlier_guests:
            return f"{after.named(seat.colour)} is now playing on a new phone."
        if was.guest != seat.guest and seat.guest in was.earlier_guests:
            return f"{after.named(seat.colour)} has taken the seat back from the new phone."
    return ""
