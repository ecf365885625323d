"""Sending a phrase or a picture, and the likeliest three for what has just happened."""

from typing import Final, TypedDict

from ghana_ludo.engine import Colour
from ghana_ludo.page_scripts.dom import window
from ghana_ludo.page_scripts.effects import after
from ghana_ludo.page_scripts.store import read, reset, write
from ghana_ludo.page_scripts.table.dispatcher import send
from ghana_ludo.page_scripts.table.seats import mover
from ghana_ludo.page_scripts.table.views import is_answered, my_seat, seat_of, seating, shown, view
from ghana_ludo.page_scripts.ui.sheets import SHEET, close_sheet, open_sheet
from ghana_ludo.protocol.commands import Say
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.talk.phrases import PHRASE_TEXTS, PICTURE_NAMES
from ghana_ludo.protocol.views import SeatView, View


class Occasion(TypedDict):
    kind: str
    #: Whose doing it was, and the letters of those whom it befell.
    colour: str
    befell: str


class Suggestion(TypedDict):
    key: str
    label: str
    #: The colour at which it is thrown; None for a phrase.
    at: Colour | None


#: The picture that the sheet holds while it asks at whom.
IN_HAND: Final = Key[str]("picture_in_hand", "")
OCCASION: Final = Key[Occasion | None]("occasion", None)
_OCCASION_MS: Final = 7000
_LONG_WAIT_MS: Final = 20_000
#: For the side that did it, for the side that it befell, and for the rest.
LIKELIEST: Final = {
    "kick": ("laugh epainyou kose", "slipper ei ideycome", "laugh ei ayekoo"),
    "spare": ("heart noyawa smallsmall", "heart medaase youfear", "slipper ei youfear"),
    "home": ("drum gosleep smallsmall", "", "pepper ayekoo ideycome"),
    "block": ("snail smallsmall gosleep", "", "pepper abeg ei"),
    "off": ("ei kose noyawa", "", "laugh smallsmall kose"),
    "wait": ("snail kawoho youdey", "", "snail kawoho youdey"),
}


def open_talk() -> None:
    reset(IN_HAND)
    open_sheet("talk" if seating()["me"] else "players")


def make_way(my_turn: bool) -> None:
    """The sheet covers Roll and the clock, so it closes when my turn comes."""
    if my_turn and read(SHEET) == "talk":
        close_sheet()


def say(key: str, at: Colour | None) -> None:
    close_sheet()
    reset(OCCASION)
    send(Say(key, at) if at else Say(key))


def pick_picture(key: str) -> None:
    if len(targets()) == 1:
        say(key, targets()[0]["colour"])
    else:
        write(IN_HAND, key)


def targets() -> list[SeatView]:
    me = _speaker()["name"]
    return [it for it in seating()["seats"] if it["name"] != me and not it["second_colour"]]


def note_occasion() -> None:
    """For each step of the play."""
    found, last = _occasion(shown()), read(OCCASION)
    if found:
        write(OCCASION, found)
        window.setTimeout(lambda: read(OCCASION) is found and write(OCCASION, None), _OCCASION_MS)
    elif last and last["kind"] == "wait":
        reset(OCCASION)
    after(_LONG_WAIT_MS, _note_long_wait)


def likeliest() -> list[Suggestion]:
    """Empty while their row is needed for anything else."""
    occasion, table = read(OCCASION), seating()
    needed = (
        table["late"] or table["warning"] or my_seat()["autoplay"] or view().status != "playing"
    )
    # A roll's moves are about to take their place.
    rolling = is_answered(view()) or (view().mine and view().task == "move")
    if occasion is None or needed or rolling or table["out"] or not table["me"]:
        return []
    befell_us = any(_is_ours(it) for it in occasion["befell"])
    part = 0 if _is_ours(occasion["colour"]) else 1 if befell_us else 2
    keys = LIKELIEST[occasion["kind"]][part].split(" ")
    return [_suggestion(key, _target(occasion)) for key in keys]


def _target(occasion: Occasion) -> SeatView:
    """Whoever was kicked, or else whoever did it, or else any opponent."""
    doer, befell = occasion["colour"], occasion["befell"]
    if occasion["kind"] == "wait":
        return seat_of(doer)
    involved = f"{befell}{doer}" if occasion["kind"] == "kick" else f"{doer}{befell}"
    colours = involved + "".join(it["colour"] for it in targets())
    return seat_of(next((it for it in colours if not _is_ours(it)), doer))


def _suggestion(key: str, target: SeatView) -> Suggestion:
    if key in PHRASE_TEXTS:
        return Suggestion(key=key, label=PHRASE_TEXTS[key], at=None)
    label = f"Throw {PICTURE_NAMES[key]} at {isolated(target['name'])}"
    return Suggestion(key=key, label=label, at=target["colour"])


def _speaker() -> SeatView:
    """Of several people on one phone, the one whose turn it is."""
    return mover() if mover()["mine"] else my_seat()


def _is_ours(colour: str) -> bool:
    seat, me = seat_of(colour), _speaker()
    return seat["side"] == me["side"] if me["side"] else seat["colour"] == me["colour"]


def _occasion(now: View) -> Occasion | None:
    for event in [it for it in now.events if it.kind in ("moved", "off")][-1:]:
        moment = now.trail.moment if now.trail else ""
        kind = "off" if event.kind == "off" else "kick" if event.kicked else moment
        # Those who are spared answer by themselves.
        answers = [it.colour for it in now.bubbles if it.number >= event.number and not it.phrase]
        spared = "".join(it for it in answers if it != event.colour and kind == "spare")
        if kind in LIKELIEST:
            return Occasion(kind=kind, colour=event.colour, befell=event.kicked or spared)
    return None


def _note_long_wait() -> None:
    seat = mover()
    if seat["connected"] and not (seat["mine"] or seat["computer"] or seating()["slow"]):
        write(OCCASION, Occasion(kind="wait", colour=seat["colour"], befell=""))
