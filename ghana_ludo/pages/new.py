"""/new: the moment in which the server sets a table for friends, or makes a club or a cup."""

import reflex as rx

from ghana_ludo.components.ui.page_frame import needs_connection, page, waiting_words
from ghana_ludo.page_scripts.router import query
from ghana_ludo.reflex_adapter.scripts import either, live, location


def new() -> rx.Component:
    what = live(query, location.search, "what")
    words = either(
        (what == "club") | (what == "cup"), f"Making your {what}…", "Setting your table…"
    )
    return page("Play with friends", waiting_words(words), needs_connection())
