"""/new: the moment in which the server sets a table for friends."""

import reflex as rx

from ghana_ludo.components.shell import needs_connection, page, waiting_words


def new() -> rx.Component:
    return page("Play with friends", waiting_words("Setting your table…"), needs_connection())
