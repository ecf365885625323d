"""What is said of the players at a table, and waiting for one of them."""

from typing import Literal

from ghana_ludo.page_scripts.store import read
from ghana_ludo.page_scripts.table.online import INVITE_URL
from ghana_ludo.page_scripts.table.views import (
    colour_to_move,
    my_seat,
    seat_of,
    seating,
    shown,
    view,
)
from ghana_ludo.page_scripts.talk.mutes import is_muted
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.views import SeatView
from ghana_ludo.table.policy import TURN_SECONDS


def badge(seat: SeatView) -> str:
    if seat["computer"] or seat["away"]:
        return "Computer" if seat["computer"] else "Gone"
    automatic = "Autoplay" if seat["autoplay"] else "Auto-roll" if seat["auto_roll"] else ""
    if seat["connected"]:
        return automatic or ("Muted" if is_muted(seat["colour"]) else "")
    return f"{automatic}, offline" if automatic else "Offline"


def medal(place: int) -> str:
    return ["", "1st", "2nd", "3rd", "4th"][place]


def turn_classes(colour: str) -> str:
    to_move = "to-move" if shown().task and colour_to_move(shown()) == colour else ""
    return f"{to_move} mover" if shown().mover == colour else to_move


def time_share(seconds: int) -> str:
    """Of a turn's time, for the ring round a face."""
    return f"{min(100, 100 * seconds // TURN_SECONDS)}%"


def mover() -> SeatView:
    return seat_of(colour_to_move(view()))


def wait() -> Literal["", "long", "until a claim"]:
    """What kind of wait it is, if the viewer is waiting for another person."""
    seat, kind = mover(), seating()["kind"]
    played = seat["mine"] or seat["computer"] or seat["autoplay"]
    if view().status != "playing" or played or my_seat()["away"]:
        return ""
    if seating()["slow"] or (kind in ("friends", "league") and not seat["connected"]):
        return "long"
    return "" if seat["connected"] else "until a claim"


def nudge(name: str) -> str:
    url = read(INVITE_URL)
    return f"{isolated(name)}, it’s your turn! We are waiting for you at the Ludo table: {url}"
