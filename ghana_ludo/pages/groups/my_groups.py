"""/groups: my clubs and cups, and starting or joining one."""

import reflex as rx

from ghana_ludo.components.lobby.game_list import link_list
from ghana_ludo.components.ui.controls import card, note
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_frame import needs_connection, page
from ghana_ludo.pages.parts.joining import join_form, online_link
from ghana_ludo.reflex_adapter.scripts import live
from ghana_ludo.state.player import PlayerState


def my_groups() -> rx.Component:
    groups = live(PlayerState.groups)
    return page(
        "Clubs and cups",
        needs_connection(),
        rx.cond(groups, card("Yours", link_list(groups))),
        card(
            "A club",
            note("One link for a family or a group chat. It keeps the score, and runs leagues."),
            online_link(
                "/new?what=club", "new-club", "button main", icon("friends"), "Start a club"
            ),
        ),
        card(
            "A cup",
            note("A knockout in one sitting, for players with phones or without."),
            online_link("/new?what=cup", "new-cup", "button main", icon("cup"), "Run a cup"),
        ),
        join_form(),
    )
