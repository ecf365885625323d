"""What shows in the place of a page that could not be drawn."""

import reflex as rx

from ghana_ludo.components.ui.controls import button, card, link
from ghana_ludo.page_scripts.router import reload
from ghana_ludo.reflex_adapter.scripts import action


def crash_screen() -> rx.Component:
    words = rx.el.p("Your games are saved.", role="alert")
    again = button("Reload", look="main", on_click=action(reload))
    # Only a new document leaves this screen.
    home = link("Go to the home page", href="/", reload_document=True)
    shown = card("Something went wrong", words, again, home)
    return rx.el.div(rx.el.main(shown, class_name="columns"), class_name="page")
