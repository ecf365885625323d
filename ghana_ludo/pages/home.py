"""/: the ways to play."""

import reflex as rx

from ghana_ludo.components.app.full_table import download_behind
from ghana_ludo.components.app.offline import install_offer, offline_mark, update_offer
from ghana_ludo.components.lobby.game_list import game_list, link_rows
from ghana_ludo.components.lobby.house_rules import usual_length_choice
from ghana_ludo.components.lobby.intro_animation import intro_animation
from ghana_ludo.components.lobby.saved_games import save_link
from ghana_ludo.components.ui.controls import button, card, link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_frame import needs_connection
from ghana_ludo.engine import LEVELS
from ghana_ludo.page_scripts import alerts
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.lobby import home as script
from ghana_ludo.page_scripts.lobby import saves, setup
from ghana_ludo.page_scripts.lobby.quick_match import queue_query
from ghana_ludo.page_scripts.practice import lesson_progress
from ghana_ludo.pages.parts.connection import request, server_ready
from ghana_ludo.pages.parts.quick_match_queue import others_waiting
from ghana_ludo.reflex_adapter.scripts import Child, Text, action, effect, either, live
from ghana_ludo.state.lobby import LobbyState
from ghana_ludo.state.player import PlayerState

_OFFLINE = "Needs a connection"
_connected, _length = live(CONNECTED), live(setup.usual_length)


def home() -> rx.Component:
    return rx.el.div(
        rx.el.header(
            rx.el.h1(rx.el.span("Ghana Ludo", class_name="unseen"), class_name="wordmark"),
            rx.el.p("Same game. Our culture. Your table.", class_name="tagline"),
            intro_animation(),
            _promise(),
        ),
        rx.el.main(
            update_offer(),
            needs_connection(offline=""),
            _games_in_progress(),
            _friends(),
            rx.el.div(
                _small_way("robot", "Play the computer", "computer", "new-local"),
                _small_way("phone", "Pass the phone", "people", "new-family"),
                class_name="ways",
            ),
            _quick_match(),
            _join(),
            rx.el.nav(
                _online_link(
                    "/new?what=club", "new-club", "button quiet", icon("friends"), "Start a club"
                ),
                _online_link("/new?what=cup", "new-cup", "button quiet", icon("cup"), "Run a cup"),
                link(icon("hint"), "Daily puzzle", href="/puzzle", look="quiet"),
                link(icon("book"), "How to play", href="/rules", look="quiet"),
                link(icon("list"), "My games", href="/games", look="quiet"),
                class_name="ways",
                aria_label="More",
            ),
            rx.el.div(offline_mark(), install_offer(), class_name="keeping"),
        ),
        effect(saves.follow_saves),
        effect(alerts.follow_subscription),
        effect(alerts.close_alerts_of_played, live(PlayerState.open_games)),
        download_behind(),
        class_name="home",
    )


def _promise() -> rx.Component:
    """On a first visit the lessons are offered on the same line, so that nothing moves."""
    seen = effect(lesson_progress.mark_offered_on_leaving)
    offer = rx.el.a("Learn the kicks", seen, href="/learn", data_testid="learn-offer")
    new_here = live(lesson_progress.is_new_here)
    return rx.el.p("Free. No ads. No sign-up. ", rx.cond(new_here, offer), class_name="promise")


def _games_in_progress() -> rx.Component:
    games = live(script.in_progress, live(PlayerState.open_games), live(PlayerState.groups))
    rows = game_list(games.online, rx.foreach(games.saved, save_link), link_rows(games.groups))
    see_all = link(f"See all {games['count']}", href="/games", look="link")
    return rx.cond(games["count"], card("Your games", rows, rx.cond(games.more, see_all)))


def _online_link(href: Text, name: str, class_name: str, *children: Child) -> rx.Component:
    return rx.el.a(
        *children,
        href=href,
        class_name=class_name,
        aria_disabled=~_connected,
        custom_attrs={"onClick": action(script.refuse_offline)},
        data_testid=name,
    )


def _friends() -> rx.Component:
    href = f"/new{either(_length == 'short', '?length=short', '')}"
    about = rx.el.small(either(_connected, "Set the table and send a link.", _OFFLINE))
    words = rx.el.span(rx.el.b("Play with friends"), about, class_name="who")
    return _online_link(href, "new-friends", "way first", icon("friends"), words, icon("next"))


def _small_way(picture: str, title: str, company: str, name: str) -> rx.Component:
    href = f"/play?with={company}"
    return rx.el.a(
        icon(picture), rx.el.b(title), href=href, class_name="way small", data_testid=name
    )


def _quick_match() -> rx.Component:
    def level_link(level: str) -> rx.Component:
        href = f"/quick{live(queue_query, level, 2, _length)}"
        return _online_link(href, f"quick-{level}", "button plain", level.title())

    return rx.el.section(
        icon("bolt"),
        rx.el.div(
            rx.el.h2("Quick match"),
            rx.el.small(
                either(_connected, "Play someone new. ", f"{_OFFLINE}. "),
                rx.el.a("More choices", href="/quick"),
            ),
            class_name="who",
        ),
        usual_length_choice(),
        rx.el.div(*map(level_link, LEVELS), class_name="row"),
        others_waiting(),
        class_name="way quick",
    )


def _join() -> rx.Component:
    return rx.el.form(
        rx.el.input(
            name="code",
            type="text",
            class_name="field",
            placeholder="Got a code or a link?",
            aria_label="A code or a link",
            auto_complete="off",
            auto_capitalize="characters",
            spell_check=False,
            required=True,
        ),
        button("Join", type="submit", disabled=~server_ready),
        on_submit=action(script.submit, request(LobbyState.join), "code"),
        class_name="join",
    )
