"""/games: my games and wins, taking them to another browser, and deleting them."""

import reflex as rx

from ghana_ludo.components.lobby.game_list import game_list, link_list
from ghana_ludo.components.lobby.rule_words import level_title
from ghana_ludo.components.lobby.saved_games import saves_card
from ghana_ludo.components.pwa.alerts import alerts_offer
from ghana_ludo.components.ui.controls import button, card, confirmation, link, opens
from ghana_ludo.components.ui.page_frame import needs_connection, page
from ghana_ludo.components.ui.sharing import copy_button, link_text, qr_code
from ghana_ludo.pages.connection import server_unready
from ghana_ludo.pages.profile import profile
from ghana_ludo.pages.requests import request
from ghana_ludo.reflex_adapter.expressions import Expression, dynamic, each, handler
from ghana_ludo.state.player import PlayerState


def games() -> rx.Component:
    return page(
        "My games",
        needs_connection(),
        card(
            "Open games",
            rx.cond(
                PlayerState.open_games,
                game_list(PlayerState.open_games),
                rx.el.p("You have no online game open.", class_name="note"),
            ),
        ),
        rx.cond(PlayerState.groups, card("Clubs and cups", link_list(PlayerState.groups))),
        saves_card("On this device", on_play_page=False),
        rx.cond(
            PlayerState.finished_games,
            card(
                "Finished games",
                rx.el.ul(each(PlayerState.wins, _wins), class_name="wins", data_testid="wins"),
                game_list(PlayerState.finished_games, dated=True),
            ),
        ),
        link("Open a saved record", href="/replay", look="quiet"),
        profile(),
        rx.el.div(
            # Deleting a guest, which gives a notice, turns alerts off.
            alerts_offer("On your turn, for a rematch, and when a friend sits down."),
            key=dynamic(PlayerState.notice).number,
            class_name="card",
        ),
        _carry(),
        _forget(),
    )


def _wins(wins: Expression) -> rx.Component:
    return rx.el.li(
        rx.el.b(f"{wins.won} of {wins.played}"), rx.el.small(f"won, {level_title(wins.level)}")
    )


def _carry() -> rx.Component:
    carry = dynamic(PlayerState.carry)
    return card(
        "Move to another browser",
        rx.el.p(
            "Opened an invite inside WhatsApp? This link takes your seats to Chrome or another "
            "phone; in the installed app, paste it into Join. It works once. Don’t send it to "
            "anyone else.",
            class_name="note",
        ),
        rx.cond(
            carry.url,
            rx.fragment(
                link_text("carry-link", carry.url),
                copy_button("carry-link"),
                qr_code(carry.qr, "A QR code of your one-time link"),
            ),
            button(
                "Make my one-time link",
                disabled=server_unready,
                on_click=handler(lambda: request(PlayerState.make_carry_link)),
                data_testid="carry",
            ),
        ),
    )


def _forget() -> rx.Component:
    return rx.fragment(
        button(
            "Delete my name and games",
            look="quiet",
            disabled=server_unready,
            on_click=opens("forget"),
        ),
        confirmation(
            "forget",
            "Delete everything?",
            "You leave your open games, and your name is taken off every game, club and cup. "
            "The games saved on this device are deleted too. This cannot be undone.",
            "Delete",
            request(PlayerState.forget_me),
        ),
    )
