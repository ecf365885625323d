"""What shows in the place of a page that could not be drawn."""

import reflex as rx

from ghana_ludo.components.ui.controls import button, card
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.page_scripts.router import reload
from ghana_ludo.reflex_adapter.scripts import action


def crash_screen() -> rx.Component:
    words = rx.el.p("Your games are saved.", role="alert")
    again = button("Reload", look="main", on_click=action(reload))
    return page("Ghana Ludo", card("Something went wrong", words, again))
