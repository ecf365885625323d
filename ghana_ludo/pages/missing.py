"""Any other address."""

import reflex as rx

from ghana_ludo.components.controls import card, link
from ghana_ludo.components.shell import page


def missing() -> rx.Component:
    return page(
        "Ghana Ludo",
        card(
            "Ei! Nothing here",
            rx.el.p("There is no page at this address."),
            link("Go to the home page", href="/", look="main"),
        ),
    )
