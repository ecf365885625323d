"""The table until Pyodide is up: pieces and spots placed from the view, with no rules."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from ghana_ludo.components.dispatcher import choose
from ghana_ludo.components.expressions import Expression, each, function, handler, when
from ghana_ludo.components.fields import Fields, as_choice, view, view_now
from ghana_ludo.components.store import PREVIEW


def light_layer() -> rx.Component:
    return rx.el.div(
        each(view.position.split(" ").slice(0, -1), _pieces),
        each(view.choices, _spots),
        class_name="light-table",
        aria_hidden=True,
    )


def _pieces(side: Expression) -> rx.Component:
    colour, own = side[0], side.slice(2).split(",")
    everyone = view.position.replaceAll(":", ",").replaceAll(" ", ",").split(",")

    def piece(square: Expression, slot: Expression) -> rx.Component:
        def count(squares: Expression) -> Expression:
            return squares.filter(function(lambda other: other == square)).length

        block = when(count(own) == 2, "block", "")
        crowd = f"{block} {when(count(everyone) != count(own), 'shared', '')}"
        alone = (square == "yard") | (square == "home")
        return rx.el.span(
            key=f"{square}{when(alone, slot, own.indexOf(square) == slot)}",
            class_name=f"piece of-{colour} at-{square} slot-{slot} {when(alone, '', crowd)}",
        )

    return rx.el.div(each(own, piece), key=colour)


def _spots(values: Expression) -> rx.Component:
    choice, colour = as_choice(values), view.position.slice(-1)

    def tap(meant: Callable[[Fields], Any]) -> Any:
        return handler(
            lambda: choose(view_now.choices.filter(function(lambda it: meant(as_choice(it)))))
        )

    looks = f"{when(choice.kicks, 'kick', '')} {when(PREVIEW.value == choice.move, 'chosen', '')}"
    return rx.el.div(
        rx.el.span(
            class_name=f"movable of-{colour} at-{choice.origin} slot-3",
            on_click=tap(lambda way: way.origin == choice.origin),
        ),
        rx.el.span(
            class_name=f"spot of-{colour} at-{choice.spot} {looks}",
            on_click=tap(lambda way: (way.spot == choice.spot) | (way.landing == choice.spot)),
            data_testid="spot",
        ),
        key=choice.move,
    )
