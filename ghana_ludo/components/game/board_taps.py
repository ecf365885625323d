"""What a tap on the board means, in light mode and at the full table.

The browser's own hit test finds what is drawn under the finger, front first. A tap means what
was there when it began, and plays a move only if there is no doubt; otherwise the player is asked.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.dispatcher import play, roll
from ghana_ludo.components.client.store import read, write
from ghana_ludo.components.game.board_state import board, board_now
from ghana_ludo.protocol.store.board import PRESS, TAP_SECONDS, TAP_SLOP, TAPPABLE
from ghana_ludo.protocol.store.table import ASKING, PREVIEW
from ghana_ludo.protocol.throw import GENTLE
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    document,
    dynamic,
    effect,
    function,
    let,
    listen,
    named,
    shared,
    steps,
    when,
    window,
)

#: Pixels: how far a tap may miss a thing, and how much farther another must be to leave no doubt.
_REACH: Final = 20
_MARGIN: Final = 10
#: Longer than the gap in a double tap, whose second half must not play what the first brought up.
_UNSEEN_MS: Final = 350


@shared
def moves_touching(thing: Expression) -> Expression:
    """The moves of a piece, and those that come to its square or to a spot.

    Once the player has been asked, a tap on where one of those moves ends is their answer.
    """
    square, colour = thing.dataset.square, thing.dataset.colour

    def leaves(it: Expression) -> Any:
        return (it.origin == square) & (it.colour == colour)

    def arrives(it: Expression) -> Any:
        there = (it.spot == square) | (it.landing == square)
        return there & ((square != "home") | (it.colour == colour))

    asked = board_now.choices.filter(lambda it: board_now.asked.includes(it.move))
    answers = asked.filter(lambda it: (it.spot == square) & arrives(it))
    every = board_now.choices.filter(lambda it: leaves(it) | arrives(it))
    return when(answers.length & ~asked.some(leaves), answers, every).map(lambda it: it.move)


@shared
def gap_to(element: Expression, x: Expression, y: Expression) -> Expression:
    """Pixels from a point to an element's box."""

    def beyond(place: Expression, low: Expression, high: Expression) -> Expression:
        return Math.max(low.to(float) - place.to(float), place.to(float) - high.to(float), 0)

    return let(
        element.getBoundingClientRect(),
        lambda box: Math.hypot(beyond(x, box.left, box.right), beyond(y, box.top, box.bottom)),
    )


@shared
def outlines_at(x: Expression, y: Expression) -> Expression:
    """The outline under a point; failing that, the nearest in reach and those almost as near."""

    def nearest(near: Expression) -> Expression:
        limit = Math.min(_REACH, near[0].gap.to(float) + _MARGIN)
        return near.filter(lambda it: it.gap.to(float) <= limit.to(float)).map(
            lambda it: it.outline
        )

    outlines = named("Array")["from"](document.querySelectorAll("#pieces .outline"))
    by_gap = outlines.map(lambda it: {"outline": it, "gap": gap_to(it, x, y)}).sort(
        lambda a, b: a.gap.to(float) - b.gap.to(float)
    )
    return let(
        document.elementFromPoint(x, y).closest(".outline"),
        lambda hit: when(hit, [hit], let(by_gap, nearest)),
    )


@shared
def press_at(event: Expression) -> Expression:
    """A BoardPress."""
    x, y = event.clientX, event.clientY

    def meaning(things: Expression) -> Expression:
        # Where colours share a square, a finger on another's piece may have been meant for mine.
        beside = board_now.choices.filter(
            lambda it: (it.origin != "yard") & (it.origin == things[0].dataset.square)
        ).map(lambda it: it.move)
        return let(
            things.map(lambda it: moves_touching(it)),
            lambda lists: {
                "version": board_now.view.version,
                "x": x,
                "y": y,
                "time": event.timeStamp,
                "die": board_now.may_roll.to(bool)
                & (gap_to(document.getElementById("die"), x, y).to(float) <= _REACH),
                "piece": named("Number")(things[0].id.split("-")[1] | -1),
                "moves": when(
                    lists.flat().length,
                    lists.flat().filter(lambda it, n, every: every.indexOf(it) == n),
                    beside,
                ),
                "sure": lists.every(lambda it: it.length == 1),
            },
        )

    return let(outlines_at(x, y).map(lambda it: it.closest("[data-square]")), meaning)


def _down(event: Expression) -> Expression:
    """A second finger makes a pinch of it."""
    unseen = board_now.choices.length & ~read(TAPPABLE)
    return when(
        event.isPrimary & ~event.button & ~unseen,
        steps(write(PRESS, press_at(event)), write(PREVIEW, read(PRESS).moves.join(" "))),
        _forget(),
    )


def _forget() -> Expression:
    return when(read(PRESS), steps(write(PRESS, None), write(PREVIEW, "")))


def _up(event: Expression) -> Expression:
    def tapped(press: Expression) -> Expression:
        moved = Math.hypot(
            event.clientX.to(float) - press.x.to(float), event.clientY.to(float) - press.y.to(float)
        )
        quick = event.timeStamp.to(float) - press.time.to(float) < 1000 * TAP_SECONDS
        question = when(press.moves.length, {"version": press.version, "moves": press.moves})
        choose = when(
            dynamic(quick) & press.sure & (press.moves.length == 1),
            play(press.moves[0]),
            write(ASKING, question),
        )
        still = dynamic(moved.to(float) < TAP_SLOP) & (press.version == board_now.view.version)
        return steps(_forget(), when(still, when(press.die, roll(None, GENTLE), choose)))

    return when(read(PRESS), let(read(PRESS), tapped))


def _hover(event: Expression, *, over: bool) -> Expression:
    def preview(thing: Expression) -> Expression:
        return when(thing, write(PREVIEW, moves_touching(thing).join(" ") if over else ""))

    idle_mouse = (event.pointerType == "mouse") & ~event.buttons & board_now.choices.length
    return when(idle_mouse, let(event.target.closest("[data-square]"), preview))


def taps() -> rx.Component:
    """Browser Python listens on the document: after a press is known, and before it is a tap."""
    scene = document.getElementById("pieces")
    listeners = (
        (scene, "pointerdown", function(_down)),
        (window, "pointerup", function(_up)),
        (window, "pointercancel", function(_forget)),
        (scene, "pointerover", function(lambda event: _hover(event, over=True))),
        (scene, "pointerout", function(lambda event: _hover(event, over=False))),
    )
    seen = window.setTimeout(lambda: write(TAPPABLE, True), _UNSEEN_MS)
    wait = let(
        when(board_now.choices.length, seen),
        lambda timer: function(lambda: steps(window.clearTimeout(timer), write(TAPPABLE, False))),
    )
    return rx.fragment(
        *(effect(undo=listen(*listener)) for listener in listeners),
        effect(
            on=[board.choices.length & board.view.version.toString(), board.asked.join()], undo=wait
        ),
    )
