"""/games: my games, wins and rivals, keeping them, and deleting them."""

import reflex as rx

from ghana_ludo.components.alerts import alerts_offer
from ghana_ludo.components.lobby.game_list import game_list, game_row, link_list
from ghana_ludo.components.lobby.saved_games import finished_saves, saves_in_play
from ghana_ludo.components.ui.controls import card, confirmation, icon_button, link, note, opens
from ghana_ludo.components.ui.names import isolated
from ghana_ludo.components.ui.page_frame import needs_connection, page
from ghana_ludo.components.ui.pager import pager
from ghana_ludo.page_scripts.alerts import close_alerts_of_played
from ghana_ludo.page_scripts.lobby import home, keeping, next_up, rivals
from ghana_ludo.page_scripts.lobby.rule_words import level_title
from ghana_ludo.page_scripts.talk.strangers import avatar_name
from ghana_ludo.page_scripts.ui.times import date_words
from ghana_ludo.pages.parts.connection import request, request_button, server_ready
from ghana_ludo.pages.parts.joining import online_link
from ghana_ludo.pages.parts.keeping import progress_kept
from ghana_ludo.pages.parts.profile import profile
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, live
from ghana_ludo.state.player import PlayerState
from ghana_ludo.state.player_link import PlayerLinkState


def games() -> rx.Component:
    playing, finished = live(PlayerState.open_games), live(PlayerState.finished_games)
    groups, wins = live(PlayerState.groups), live(home.all_wins, live(PlayerState.wins))
    totals = rx.el.ul(rx.foreach(wins, _wins), class_name="wins", data_testid="wins")
    borrowed = live(keeping.is_borrowed, PlayerLinkState.keeping)
    forget = request_button("Delete my name and games", act=opens("forget"), look="quiet")
    return page(
        "My games",
        needs_connection(),
        rx.cond(borrowed, _give_back()),
        rx.cond(playing, card("Open games", game_list(playing))),
        saves_in_play(),
        _rivals(),
        rx.cond(live(PlayerState.avoided), _avoided()),
        rx.cond(groups, card("Clubs and cups", link_list(groups))),
        card(
            "Finished games",
            rx.cond(wins, totals, rx.cond(server_ready, note("None yet."))),
            rx.cond(finished, game_list(finished, dated=True)),
            pager("games", live(PlayerState.finished_page), server_ready),
            finished_saves(),
            link("Open a saved record", href="/replay"),
        ),
        profile(),
        rx.el.div(
            # Deleting a guest, which gives a notice, turns alerts off.
            alerts_offer("On your turn, for a rematch, and when a friend sits down."),
            key=live(PlayerState.notice).number,
            class_name="card",
        ),
        _keep(),
        # It would delete the games that the phone's owner has saved.
        rx.cond(~borrowed, forget),
        link("Privacy", href="/privacy", look="link"),
        confirmation(
            "forget",
            "Delete everything?",
            "You leave your open games, and your name is taken off every game, club and cup. "
            "The games and totals on this device are deleted too. This cannot be undone.",
            "Delete",
            request(PlayerState.forget_me),
        ),
        effect(close_alerts_of_played, playing),
        progress_kept(),
    )


def _give_back() -> rx.Component:
    give = request(PlayerLinkState.give_back)
    return card(
        f"{isolated(PlayerState.name)} is borrowing this phone",
        note("Your link may stay in its history. Delete it there, or replace it later."),
        request_button("Give the phone back", act=give, look="main", data_testid="give-back"),
    )


def _wins(wins: Value) -> rx.Component:
    level = live(level_title, wins.level)
    return rx.el.li(rx.el.b(f"{wins.won} of {wins.played} won"), rx.el.small(level))


def _rivals() -> rx.Component:
    def row(rival: Value) -> rx.Component:
        again, name = live(next_up.play_again, rival), isolated(rival.name)
        words = game_row(again.avatars, again["title"], again.note)
        return rx.el.li(
            online_link(again.address, "rival", "", *words),
            icon_button("close", f"Remove {name}", on_click=action(rivals.ask_to_remove, rival)),
            key=rival.key,
        )

    listed = rx.el.ul(rx.foreach(PlayerState.rivals, row), class_name="games")
    pages = pager("rivals", live(PlayerState.rivals_page), server_ready)
    return rx.fragment(
        rx.cond(live(PlayerState.rivals), card("People I play", listed, pages)),
        confirmation(
            "remove",
            f"Remove {isolated(live(rivals.TO_REMOVE).name)}?",
            "Neither of you can ask the other to play again, until you finish another game "
            "together. They aren’t told.",
            "Remove",
            action(rivals.remove, request(PlayerState.remove_rival)),
        ),
    )


def _avoided() -> rx.Component:
    def row(player: Value) -> rx.Component:
        name, since = live(avatar_name, player.avatar), f"Since {live(date_words, player.date)}"
        undo = request(PlayerState.stop_avoiding, player.key)
        return rx.el.li(
            *game_row(live(rx.Var.create([player.avatar])), name, since),
            request_button("Undo", act=undo, data_testid="stop-avoiding"),
            key=player.key,
        )

    return card(
        "Don’t match me with", rx.el.ul(rx.foreach(PlayerState.avoided, row), class_name="games")
    )


def _keep() -> rx.Component:
    return card(
        "New phone, or another browser?",
        note("One link brings your name, games and clubs back, even if this phone is lost."),
        online_link("/keep", "keep-player", "button plain", "Keep my player"),
    )
