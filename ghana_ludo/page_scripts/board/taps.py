"""What a tap on the board means, in light mode and at the full table.

The browser's own hit test finds what is drawn under the finger, front first. A tap means what
was there when it began, and plays a move only if there is no doubt; otherwise the player is asked.
"""

from math import hypot
from typing import Final

from ghana_ludo.page_scripts.board.state import board_view, choices, may_throw, without_repeats
from ghana_ludo.page_scripts.dom import Element, PointerEvent, document, window
from ghana_ludo.page_scripts.effects import after, listen
from ghana_ludo.page_scripts.elements import by_id, closest, select
from ghana_ludo.page_scripts.store import read, reset, reset_on_leaving, write
from ghana_ludo.page_scripts.table.dispatcher import play, roll
from ghana_ludo.page_scripts.table.turn import asked_moves
from ghana_ludo.protocol.store.board import PRESS, TAP_SECONDS, TAP_SLOP, BoardPress
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.table import ASKING, PREVIEW, MoveQuestion
from ghana_ludo.protocol.views import Choice

#: Whether the board's choices have been in sight for long enough to be tapped on purpose.
TAPPABLE: Final = Key[bool]("tappable", False)
#: Pixels: how far a tap may miss a thing, and how much farther another must be to leave no doubt.
_REACH: Final = 20
_MARGIN: Final = 10
#: Longer than the gap in a double tap, whose second half must not play what the first brought up.
_UNSEEN_MS: Final = 350


def moves_touching(square: str, colour: str, moves: list[Choice], asked: list[str]) -> list[str]:
    """The moves of a piece, and those that come to its square or to a spot.

    Once the player has been asked, a tap on where one of those moves ends is their answer.
    """

    def leaves(it: Choice) -> bool:
        return it.origin == square and it.colour == colour

    def arrives(it: Choice) -> bool:
        return square in (it.spot, it.landing) and (square != "home" or it.colour == colour)

    answers = [it.move for it in moves if it.move in asked and it.spot == square and arrives(it)]
    if answers and not any(it.move in asked and leaves(it) for it in moves):
        return answers
    return [it.move for it in moves if leaves(it) or arrives(it)]


def follow_pointer() -> None:
    """Browser Python listens on the document: after a press is known, and before it is a tap."""
    scene = by_id("pieces")
    listen(scene, "pointerdown", _down)
    listen(window, "pointerup", _up)
    listen(window, "pointercancel", _forget_press)
    listen(scene, "pointerover", _hover)
    listen(scene, "pointerout", _hover)
    reset_on_leaving(PRESS)


def offer() -> str:
    """Empty if no move is offered. It changes when the player is offered or asked something new."""
    version = board_view().version
    return f"{version} {' '.join(asked_moves(version))}" if choices() else ""


def wait_until_seen(offered: str) -> None:
    if offered:
        after(_UNSEEN_MS, lambda: write(TAPPABLE, True))
        reset_on_leaving(TAPPABLE)


def _square(thing: Element) -> str:
    return thing.getAttribute("data-square") or ""


def _moves_of(thing: Element) -> list[str]:
    colour = thing.getAttribute("data-colour") or ""
    return moves_touching(_square(thing), colour, choices(), asked_moves(board_view().version))


def _gap_to(element: Element, x: float, y: float) -> float:
    box = element.getBoundingClientRect()
    return hypot(max(box.left - x, x - box.right, 0), max(box.top - y, y - box.bottom, 0))


def _drawn_at(x: float, y: float) -> Element | None:
    """Under the pane that a touch screen's board has over it."""
    pane = select("#touch-pane")[0]
    pane.toggleAttribute("data-lifted", True)
    hit = document.elementFromPoint(x, y)
    pane.toggleAttribute("data-lifted", False)
    return hit


def _things_at(x: float, y: float) -> list[Element]:
    """What has its outline under a point; or else the nearest in reach, and any almost as near."""
    hit = _drawn_at(x, y)
    outline = hit and hit.closest(".outline")
    near = [(0.0, outline)] if outline else []
    near = near or [(_gap_to(it, x, y), it) for it in select("#pieces .outline")]
    near = sorted(near, key=lambda pair: pair[0])
    things = [
        it.closest("[data-square]") for gap, it in near if gap <= min(_REACH, near[0][0] + _MARGIN)
    ]
    return [it for it in things if it]


def _press(event: PointerEvent) -> BoardPress:
    x, y = event.clientX, event.clientY
    things = _things_at(x, y)
    meanings = [_moves_of(it) for it in things]
    square, name = (_square(things[0]), things[0].id) if things else ("", "")
    # Where colours share a square, a finger on another's piece may have been meant for mine.
    beside = [it.move for it in choices() if it.origin == square and square != "yard"]
    return BoardPress(
        version=board_view().version,
        x=x,
        y=y,
        time=event.timeStamp,
        die=may_throw() and any(_gap_to(it, x, y) <= _REACH for it in select("#die")),
        piece=int(name.split("-")[1]) if name else -1,
        moves=without_repeats([move for moves in meanings for move in moves]) or beside,
        sure=all(len(moves) == 1 for moves in meanings),
    )


def _down(event: PointerEvent) -> None:
    """A second finger makes a pinch of it."""
    if not event.isPrimary or event.button or (choices() and not read(TAPPABLE)):
        _forget_press()
        return
    press = _press(event)
    write(PRESS, press)
    write(PREVIEW, " ".join(press["moves"]))


def _forget_press() -> None:
    if read(PRESS):
        reset(PRESS)
        reset(PREVIEW)


def _up(event: PointerEvent) -> None:
    press = read(PRESS)
    _forget_press()
    if press is None or press["version"] != board_view().version:
        return
    if hypot(event.clientX - press["x"], event.clientY - press["y"]) >= TAP_SLOP:
        return
    moves, quick = press["moves"], event.timeStamp - press["time"] < 1000 * TAP_SECONDS
    if press["die"]:
        roll()
    elif quick and press["sure"] and len(moves) == 1:
        play(moves[0])
    else:
        write(ASKING, MoveQuestion(version=press["version"], moves=moves) if moves else None)


def _hover(event: PointerEvent) -> None:
    thing = event.pointerType == "mouse" and closest(event, "[data-square]")
    if thing and not event.buttons and choices():
        write(PREVIEW, " ".join(_moves_of(thing)) if event.type == "pointerover" else "")
