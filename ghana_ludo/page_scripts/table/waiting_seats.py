"""The corners of a friends' table before the start, and what a tap on one does."""

from typing import Final

from ghana_ludo.computer import Strength
from ghana_ludo.engine import COLOURS, Colour
from ghana_ludo.engine.board import PARTNER
from ghana_ludo.page_scripts.lobby.corners import Corner, empty_corner
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.table.dispatcher import send
from ghana_ludo.page_scripts.table.views import my_seat, seat_of, seating
from ghana_ludo.page_scripts.table.waiting_room import change_me
from ghana_ludo.page_scripts.ui.people import Person, colour_name
from ghana_ludo.page_scripts.ui.sheets import SHEET, close_sheet, open_sheet
from ghana_ludo.protocol.commands import AddComputer, FreeSeat, Swap
from ghana_ludo.protocol.lobby import Rival
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.views import SeatView

#: The colour of the other player whose sheet was opened last.
_CHOSEN: Final = Key[Colour]("chosen_seat", "r")


def corners(me: Person, invited: list[Rival]) -> list[Corner]:
    """A guest who has yet to sit down is shown where they would."""
    table = seating()
    mine = me["colour"] if table["me"] or table["can_sit"] else None
    room = table["size"] - len(table["seats"]) - (1 if table["can_sit"] else 0)
    free = [it for it in table["free"] if it != mine][:room]

    def corner(colour: Colour) -> Corner:
        seat, partner = seat_of(colour), seat_of(PARTNER[colour])
        if colour == mine:
            note = _with_side("You", seat) if table["me"] else "Your seat"
            tap = "Change your name, avatar or colour"
            return _face(colour, me["avatar"], me["name"], note, tap, bool(table["me"]))
        if seat["colour"] and not seat["mine"]:
            tap = f"Change {isolated(seat['name'])}’s seat" if _can_change(seat) else ""
            return _face(colour, seat["avatar"], seat["name"], _note(seat), tap, True)
        if partner["colour"] and table["teams"] == "two_colours":
            return _face(colour, partner["avatar"], partner["name"], "", "", False)
        if colour in free[: len(invited)]:
            rival = invited[free.index(colour)]
            return _face(colour, rival["avatar"], rival["name"], "Invited", "", False)
        if colour not in free:
            return empty_corner(colour, "")
        if table["is_host"]:
            words = "Free, or add a computer" if colour == free[-1] else "Free seat"
            return empty_corner(colour, words, f"Add a computer as {colour_name(colour)}")
        return empty_corner(colour, "Free seat", f"Play as {colour_name(colour)}" if mine else "")

    return [corner(it) for it in COLOURS]


def tap_corner(me: Person, colour: Colour) -> None:
    if colour == me["colour"]:
        open_sheet("my-seat")
    elif seat_of(colour)["colour"]:
        write(_CHOSEN, colour)
        open_sheet("seat")
    elif seating()["is_host"]:
        send(AddComputer(colour, "regular"))
    else:
        change_me({"colour": colour})


def chosen() -> SeatView:
    return seat_of(read(_CHOSEN))


def can_swap_with(seat: SeatView) -> bool:
    return seating()["teams"] == "partners" and my_seat()["side"] not in ("", seat["side"])


def set_strength(strength: Strength) -> None:
    send(AddComputer(read(_CHOSEN), strength))


def free_seat() -> None:
    close_sheet()
    send(FreeSeat(read(_CHOSEN)))


def swap() -> None:
    close_sheet()
    send(Swap(my_seat()["colour"], read(_CHOSEN)))


def close_if_emptied(avatar: str) -> None:
    """So that a tap meant for one player can't reach whoever takes the seat next."""
    if not avatar and read(SHEET) == "seat":
        close_sheet()


def _can_change(seat: SeatView) -> bool:
    return seating()["is_host"] or can_swap_with(seat)


def _face(colour: Colour, avatar: str, name: str, note: str, tap: str, seated: bool) -> Corner:
    return Corner(
        colour=colour,
        avatar=avatar,
        name=name,
        note=note,
        look="seated" if seated else "faint",
        tap=tap,
    )


def _note(seat: SeatView) -> str:
    if seat["computer"]:
        return _with_side(f"Computer, {seat['computer']}", seat)
    here = "Host" if seat["host"] else "Ready"
    return _with_side(here if seat["connected"] else "Not connected", seat)


def _with_side(words: str, seat: SeatView) -> str:
    if seating()["teams"] != "partners" or not seat["side"]:
        return words
    partner = not seat["mine"] and seat["side"] == my_seat()["side"]
    return f"{words} · your partner" if partner else f"{words} · side {seat['side']}"
