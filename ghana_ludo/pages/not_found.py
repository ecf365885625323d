"""Any other address."""

import reflex as rx

from ghana_ludo.components.ui.controls import card, link
from ghana_ludo.components.ui.page_frame import page


def not_found() -> rx.Component:
    return page(
        "Ghana Ludo",
        card(
            "Ei! Nothing here",
            rx.el.p("There is no page at this address."),
            link("Go to the home page", href="/", look="main"),
        ),
    )
