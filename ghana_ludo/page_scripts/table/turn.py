"""The controls of a turn: which moves are offered, what is asked, hurrying, and the call."""

from typing import Final

from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.dom import MouseEvent, document, window
from ghana_ludo.page_scripts.effects import listen, on_leaving
from ghana_ludo.page_scripts.elements import closest, select
from ghana_ludo.page_scripts.sound import chime
from ghana_ludo.page_scripts.store import read
from ghana_ludo.page_scripts.table.dispatcher import ONLINE_TABLE, OUTBOX, is_free, send
from ghana_ludo.page_scripts.table.seats import mover, wait
from ghana_ludo.page_scripts.table.views import seat_of, seating, view
from ghana_ludo.protocol.commands import Hurry
from ghana_ludo.protocol.store.table import ASKING, HINT
from ghana_ludo.protocol.views import Choice

_YOUR_TURN: Final = "● Your turn · "


def is_choosing() -> bool:
    return is_free() and bool(view().choices)


def needs_room() -> bool:
    """Whether buttons are shown that need the status line's row, while Roll has no use."""
    held_up = view().status == "paused" or wait() == "long" or bool(seating()["seat_request"])
    return is_choosing() or (held_up and not view().mine)


def hint_reason() -> str:
    hint = read(HINT)
    return hint["reason"] if hint and hint["version"] == view().version else ""


def is_hinted(move: str) -> bool:
    """The move is empty for a pass."""
    hint = read(HINT)
    return hint is not None and hint["version"] == view().version and hint["move"] == move


def asked_moves(version: int) -> list[str]:
    asking = read(ASKING)
    return asking["moves"] if asking and asking["version"] == version else []


def offered() -> list[Choice]:
    asked = asked_moves(view().version)
    return [it for it in view().choices if not asked or it.move in asked or is_hinted(it.move)]


def detail(choice: Choice) -> str:
    """Tells apart moves that have one label, by their pieces' places in the race."""
    alike = [it.number for it in view().choices if it.label == choice.label]
    if choice.detail or min(alike, default=0) == max(alike, default=0):
        return choice.detail
    if choice.number == min(alike):
        return "Front piece"
    return "Back piece" if choice.number == max(alike) else "Middle piece"


def question() -> str:
    choices = offered()
    if hint_reason() or not choices:
        return hint_reason()
    first = choices[0]
    ways = [it for it in view().choices if _first_leg(it) == _first_leg(first)]
    # A landing's question names all its ways, so it fits only when just those are offered.
    if first.question and ways == choices:
        return first.question
    if not asked_moves(view().version):
        return ""
    return "This move?" if len(choices) == 1 else "Which move?"


def kick_victim() -> str:
    """The avatar of whoever may be kicked, when a piece's landing leaves just two answers."""
    choices = offered()
    if len(choices) != 2 or not choices[0].question:
        return ""
    if _first_leg(choices[0]) != _first_leg(choices[1]):
        return ""
    # Of a kick and a double kick, the second victim is the one in question.
    kick = max(choices, key=lambda it: (bool(it.kick), bool(it.landing)))
    sides = [it.split(":") for it in view().position.split(" ")[:-1]]
    there = [it[0] for it in sides if it[0] != kick.colour and kick.spot in it[1].split(",")]
    ours = seat_of(kick.colour)["side"]
    victims = [seat_of(it) for it in there if not ours or seat_of(it)["side"] != ours]
    return victims[0]["avatar"] if victims else ""


def _first_leg(choice: Choice) -> tuple[str, str]:
    return choice.origin, choice.landing or choice.spot


def run_countdown() -> None:
    for bar in select("#time-left"):
        shrink = {"transform": ["scaleX(1)", "scaleX(0)"]}
        run = bar.animate(shrink, {"duration": view().auto_seconds * 1000, "fill": "forwards"})
        on_leaving(lambda: run.cancel())  # noqa: B023


def call_to_turn(mine: bool) -> None:
    """The tab's title, a chime and a buzz, for a player who is looking elsewhere."""

    def set_title(start: str) -> None:
        document.title = start + document.title.replace(_YOUR_TURN, "")

    if mine:
        set_title(_YOUR_TURN)
        chime()
        on_leaving(lambda: set_title(""))


def roller_name() -> str:
    """Of the person to roll, where several share this screen."""
    return mover()["name"] if view().mine and not seating()["one_viewer"] else ""


def can_hurry() -> bool:
    waiting = view().status == "playing" and (mover()["computer"] or mover()["autoplay"])
    reachable = read(CONNECTED) or not read(ONLINE_TABLE)
    return bool(waiting and reachable and seating()["me"] and not seating()["out"])


def hurry() -> None:
    if can_hurry() and not view().hurried and not read(OUTBOX):
        send(Hurry())


def hurry_on_a_tap() -> None:
    def tapped(click: MouseEvent) -> None:
        if closest(click, ".game") and not closest(click, "a, button, dialog"):
            hurry()

    listen(window, "click", tapped)
