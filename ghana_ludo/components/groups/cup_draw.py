"""The card that says whether a cup's draw was fair."""

import reflex as rx

from ghana_ludo.components.ui.controls import folded, note
from ghana_ludo.page_scripts.groups import cup_draw
from ghana_ludo.page_scripts.groups.cup import BRACKET, CUP, MY_CUP
from ghana_ludo.reflex_adapter.scripts import Text, effect, either, live, one_of


def draw_check() -> rx.Component:
    cup, verdict = live(CUP), live(cup_draw.DRAW_VERDICT)
    return rx.el.div(
        folded(
            live(cup_draw.title),
            note(
                "The server fixed a secret before anybody entered, and the draw mixes it with a "
                "random number from each player’s phone. ",
                either(
                    one_of(cup.kind, "league"),
                    "Its order breaks the last of ties. ",
                    "Byes fall where the draw puts them. ",
                ),
                either(
                    verdict,
                    "This phone has done the draw again from these numbers.",
                    "After the draw, phones that use https do it again from these numbers.",
                ),
            ),
            _number("The secret’s fingerprint", cup.commitment),
            rx.cond(cup.secret, _number("The secret", cup.secret)),
            rx.cond(cup.secret, _number("The players’ numbers", cup["values"].join(","))),
        ),
        effect(
            cup_draw.check_draw, cup.secret, live(BRACKET).rounds.bool(), on=[live(MY_CUP).number]
        ),
        class_name="card",
        data_testid="draw-check",
        data_level=verdict,
    )


def _number(title: str, digits: Text) -> rx.Component:
    return rx.el.p(rx.el.small(title), rx.el.br(), rx.el.code(digits))
