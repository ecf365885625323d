"""Asking something of the server, away from a table."""

from typing import Final

import reflex as rx

from ghana_ludo.components.ui.controls import Look, button
from ghana_ludo.page_scripts import connection
from ghana_ludo.reflex_adapter.scripts import Action, Child, action, live, server, through
from ghana_ludo.state.navigation import NavigationState

#: While this is false, an event that is sent would be dropped.
server_ready: Final = (rx.State.is_hydrated & live(connection.CONNECTED)).bool()


def request(event: object, *arguments: object) -> Action:
    """Calls a state's handler, and tells the player if no receipt comes."""
    send = action(server(event), *arguments)
    return through(connection.request, send, server(NavigationState.give_receipt))


def request_button(
    *label: Child, act: Action, look: Look = "plain", **props: object
) -> rx.Component:
    return button(*label, look=look, disabled=~server_ready, on_click=act, **props)
