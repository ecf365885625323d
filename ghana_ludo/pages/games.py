"""/games: my games and wins, taking them to another browser, and deleting them."""

import reflex as rx

from ghana_ludo.components.alerts import alerts_offer
from ghana_ludo.components.lobby.game_list import game_list, link_list
from ghana_ludo.components.lobby.saved_games import saves_card
from ghana_ludo.components.ui.controls import card, confirmation, link, note, opens
from ghana_ludo.components.ui.page_frame import needs_connection, page
from ghana_ludo.components.ui.sharing import copy_button, link_text, qr_code
from ghana_ludo.page_scripts.alerts import close_alerts_of_played
from ghana_ludo.page_scripts.lobby.rule_words import level_title
from ghana_ludo.pages.parts.connection import request, request_button
from ghana_ludo.pages.parts.profile import profile
from ghana_ludo.reflex_adapter.scripts import Value, effect, live
from ghana_ludo.state.player import PlayerState


def games() -> rx.Component:
    playing, finished = live(PlayerState.open_games), live(PlayerState.finished_games)
    wins = rx.el.ul(rx.foreach(PlayerState.wins, _wins), class_name="wins", data_testid="wins")
    return page(
        "My games",
        needs_connection(),
        card(
            "Open games",
            rx.cond(playing, game_list(playing), note("You have no online game open.")),
        ),
        rx.cond(
            live(PlayerState.groups), card("Clubs and cups", link_list(live(PlayerState.groups)))
        ),
        saves_card("On this device", on_play_page=False),
        rx.cond(finished, card("Finished games", wins, game_list(finished, dated=True))),
        link("Open a saved record", href="/replay", look="quiet"),
        profile(),
        rx.el.div(
            # Deleting a guest, which gives a notice, turns alerts off.
            alerts_offer("On your turn, for a rematch, and when a friend sits down."),
            key=live(PlayerState.notice).number,
            class_name="card",
        ),
        _carry(),
        request_button("Delete my name and games", act=opens("forget"), look="quiet"),
        confirmation(
            "forget",
            "Delete everything?",
            "You leave your open games, and your name is taken off every game, club and cup. "
            "The games saved on this device are deleted too. This cannot be undone.",
            "Delete",
            request(PlayerState.forget_me),
        ),
        effect(close_alerts_of_played, playing),
    )


def _wins(wins: Value) -> rx.Component:
    level = live(level_title, wins.level)
    return rx.el.li(rx.el.b(f"{wins.won} of {wins.played}"), rx.el.small(f"won, {level}"))


def _carry() -> rx.Component:
    carry, make = live(PlayerState.carry), request(PlayerState.make_carry_link)
    return card(
        "Move to another browser",
        note(
            "Opened an invite inside WhatsApp? This link takes your seats to Chrome or another "
            "phone; in the installed app, paste it into Join. It works once. Don’t send it to "
            "anyone else."
        ),
        rx.cond(
            carry.url,
            rx.fragment(
                link_text("carry-link", carry.url),
                copy_button("carry-link"),
                qr_code(carry.qr, "A QR code of your one-time link"),
            ),
            request_button("Make my one-time link", act=make, data_testid="carry"),
        ),
    )
