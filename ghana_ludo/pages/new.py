"""/new: the moment in which the server sets a table for friends, or makes a club or a cup."""

import reflex as rx

from ghana_ludo.components.client.store import use
from ghana_ludo.components.lobby.addresses import query
from ghana_ludo.components.ui.page_frame import needs_connection, page, waiting_words
from ghana_ludo.protocol.store.page import HYDRATED
from ghana_ludo.reflex_adapter.expressions import when


def new() -> rx.Component:
    # The prerendered page has no query, and React refuses a first render that differs from it.
    what = when(use(HYDRATED), query.get("what"))
    words = when((what == "club") | (what == "cup"), f"Making your {what}…", "Setting your table…")
    return page("Play with friends", waiting_words(words), needs_connection())
