"""/carry/TOKEN: the one-time link that brings a guest's seats to this browser."""

import reflex as rx

from ghana_ludo.components.controls import button, card
from ghana_ludo.components.expressions import handler, server_call, window
from ghana_ludo.components.shell import needs_connection, page
from ghana_ludo.pages.everywhere import unheard
from ghana_ludo.state.player import PlayerState


def carry() -> rx.Component:
    # A tap, not the page's load, uses the link up: chat apps open links to preview them.
    claim = server_call(PlayerState.claim, "text")(window.location.href)
    return page(
        "Your seats",
        needs_connection(),
        card(
            "Play from this browser?",
            rx.el.p("Your name and games come here. Only go on if you made this link yourself."),
            button(
                "Bring my seats here",
                look="main",
                disabled=unheard,
                on_click=handler(lambda: claim),
                data_testid="claim",
            ),
        ),
    )
