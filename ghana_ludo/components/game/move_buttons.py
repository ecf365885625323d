"""A button for each move, and the words that go with them: a question, a hint or a countdown."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.dispatcher import play
from ghana_ludo.components.client.store import use, write
from ghana_ludo.components.client.views import view, view_now
from ghana_ludo.components.ui.controls import button
from ghana_ludo.components.ui.names import sentence
from ghana_ludo.protocol.store.table import ASKING, HINT, PREVIEW
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    document,
    each,
    effect,
    function,
    handler,
    let,
    when,
)

_asking = use(ASKING).version == view.version
_hinting = use(HINT).version == view.version


def is_hinted(move: Any) -> Any:
    """The move is empty for a pass."""
    return _hinting & (use(HINT).move == move)


_offered = view.choices.filter(
    lambda it: ~_asking | use(ASKING).moves.includes(it.move) | is_hinted(it.move)
)


def move_buttons() -> rx.Component:
    return rx.el.div(
        each(_offered, _move), class_name="moves", role="group", aria_label="Your moves"
    )


def _move(choice: Expression) -> rx.Component:
    preview, forget = (
        handler(lambda: write(PREVIEW, choice.move)),
        handler(lambda: write(PREVIEW, "")),
    )
    looks = (
        when(choice.kick, "kick", ""),
        when(is_hinted(choice.move), "hinted", ""),
        when(use(PREVIEW).split(" ").includes(choice.move), "lit", ""),
    )
    return rx.el.button(
        rx.el.span(rx.el.span("Piece ", class_name="unseen"), choice.number, class_name="number"),
        rx.el.span(rx.el.b(sentence(choice.label)), rx.el.small(choice.detail)),
        key=choice.move,
        type="button",
        class_name=f"move of-{choice.colour} {looks[0]} {looks[1]} {looks[2]}",
        on_click=handler(lambda: play(choice.move)),
        on_focus=preview,
        on_blur=forget,
        custom_attrs={"onPointerEnter": preview, "onPointerLeave": forget},
        data_testid="move",
        data_number=choice.number,
        data_move=choice.move,
    )


def question() -> rx.Component:
    first = _offered[0]

    def lands_there(it: Expression) -> Any:
        return (it.origin == first.origin) & (it.landing == first.landing)

    # A landing's question names all its ways, so it fits only when just those are offered.
    ways = view.choices.filter(lands_there).length
    one_landing = _offered.every(lands_there) & (_offered.length == ways)
    which = when(_offered.length == 1, "This move?", "Which move?")
    asked = (one_landing & first.question) | (_asking & which)
    words = (_hinting & use(HINT).reason) | asked
    return rx.cond(
        words,
        rx.el.p(
            rx.el.b(sentence(words), role="status", data_testid="question"),
            rx.cond(
                _offered.length != view.choices.length,
                button("All moves", look="link", on_click=handler(lambda: write(ASKING, None))),
            ),
            class_name=f"question {when(_hinting, 'long', '')}",
        ),
    )


def countdown(visible: Any) -> rx.Component:
    """A bar that runs out as a lone move is about to play itself. It runs while it is hidden."""
    run = document.getElementById("time-left").animate(
        {"transform": ["scaleX(1)", "scaleX(0)"]},
        {"duration": view_now.auto_seconds.to(float) * 1000, "fill": "forwards"},
    )
    return rx.cond(
        view.auto_seconds,
        rx.el.p(
            rx.el.span(id="time-left"),
            rx.el.b("Playing it for you…"),
            effect(on=[view], undo=let(run, lambda it: function(lambda: it.cancel()))),
            class_name=f"question countdown {when(visible, '', 'early')}",
            data_testid="countdown",
        ),
    )
