"""/: the ways to play."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.pyodide_loader import download_behind
from ghana_ludo.components.client.store import notify, read, update, use
from ghana_ludo.components.lobby.addresses import queue_query
from ghana_ludo.components.lobby.game_list import game_list, link_rows
from ghana_ludo.components.lobby.house_rules import length_choice, usual_length
from ghana_ludo.components.lobby.intro_animation import intro_animation
from ghana_ludo.components.lobby.saved_games import follow_saves, save_link
from ghana_ludo.components.pwa.install import install_offer
from ghana_ludo.components.pwa.offline import offline_mark
from ghana_ludo.components.pwa.updates import update_offer
from ghana_ludo.components.ui.controls import button, card, link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.engine import LEVELS
from ghana_ludo.pages.connection import server_unready
from ghana_ludo.pages.queue_status import others_waiting
from ghana_ludo.pages.requests import request
from ghana_ludo.protocol.store.learn import LESSON_PROGRESS
from ghana_ludo.protocol.store.local_game import SAVES
from ghana_ludo.protocol.store.page import CONNECTED, HYDRATED
from ghana_ludo.reflex_adapter.expressions import (
    Math,
    dynamic,
    each,
    function,
    handler,
    on_leaving,
    steps,
    when,
)
from ghana_ludo.state.lobby import LobbyState
from ghana_ludo.state.player import PlayerState

_GAMES_SHOWN = 3
_GROUPS_SHOWN = 2
_OFFLINE = "Needs a connection"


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
            _games_in_progress(),
            _way(
                "friends",
                "Play with friends",
                when(use(CONNECTED), "Set the table and send a link.", _OFFLINE),
                "first",
                href=f"/new{when(usual_length() == 'short', '?length=short', '')}",
                data_testid="new-friends",
                **_online_only(),
            ),
            rx.el.div(
                _small_way("robot", "Play the computer", "computer", data_testid="new-local"),
                _small_way("phone", "Pass the phone", "people", data_testid="new-family"),
                class_name="ways",
            ),
            _quick_match(),
            _join(),
            rx.el.nav(
                _group_link("friends", "Start a club", "club"),
                _group_link("cup", "Run a cup", "cup"),
                link(icon("hint"), "Daily puzzle", href="/puzzle", look="quiet"),
                link(icon("book"), "How to play", href="/rules", look="quiet"),
                link(icon("list"), "My games", href="/games", look="quiet"),
                class_name="ways",
                aria_label="More",
            ),
            rx.el.div(offline_mark(), install_offer(), class_name="keeping"),
        ),
        follow_saves(),
        download_behind(use(HYDRATED)),
        class_name="home",
    )


def _promise() -> rx.Component:
    """On a first visit the lessons are offered on the same line, so that nothing moves."""
    offer = rx.el.a(
        "Learn the kicks",
        on_leaving(update(LESSON_PROGRESS, offered=True)),
        href="/learn",
        data_testid="learn-offer",
    )
    new_here = use(HYDRATED) & ~use(LESSON_PROGRESS).offered
    return rx.el.p("Free. No ads. No sign-up. ", rx.cond(new_here, offer), class_name="promise")


def _games_in_progress() -> rx.Component:
    online = when(use(CONNECTED), dynamic(PlayerState.open_games), [])
    saved = use(SAVES).filter(lambda save: save.opens & ~save.ended)
    # A saved game always has a row, however many are open online.
    online_shown = online.slice(0, _GAMES_SHOWN - Math.min(1, saved.length).to(int))
    saved_shown = saved.slice(0, _GAMES_SHOWN - online_shown.length.to(int))
    count = online.length.to(int) + saved.length.to(int)
    groups = when(use(CONNECTED), dynamic(PlayerState.groups), []).filter(lambda it: it.lively)
    hidden = (count > _GAMES_SHOWN) | (groups.length.to(int) > _GROUPS_SHOWN)
    return rx.cond(
        count | groups.length,
        card(
            "Your games",
            game_list(
                online_shown,
                each(saved_shown, save_link),
                link_rows(groups.slice(0, _GROUPS_SHOWN)),
            ),
            rx.cond(
                hidden, link(f"See all {count + groups.length.to(int)}", href="/games", look="link")
            ),
        ),
    )


def _online_only() -> dict[str, Any]:
    def refuse(event: Any) -> Any:
        return when(
            ~read(CONNECTED), steps(event.preventDefault(), notify("That needs a connection."))
        )

    return {"aria_disabled": ~use(CONNECTED), "custom_attrs": {"onClick": function(refuse)}}


def _way(picture: str, title: str, note: Any, look: str, **props: Any) -> rx.Component:
    return rx.el.a(
        icon(picture),
        rx.el.span(rx.el.b(title), rx.el.small(note), class_name="who"),
        icon("next"),
        class_name=f"way {look}",
        **props,
    )


def _small_way(picture: str, title: str, company: str, **props: Any) -> rx.Component:
    href = f"/play?with={company}"
    return rx.el.a(icon(picture), rx.el.b(title), href=href, class_name="way small", **props)


def _group_link(picture: str, title: str, what: str) -> rx.Component:
    props = {"href": f"/new?what={what}", "data_testid": f"new-{what}", **_online_only()}
    return link(icon(picture), title, look="quiet", **props)


def _quick_match() -> rx.Component:
    def level_link(level: str) -> rx.Component:
        href = f"/quick{queue_query(level, 2, usual_length())}"
        return link(level.title(), href=href, data_testid=f"quick-{level}", **_online_only())

    return rx.el.section(
        icon("bolt"),
        rx.el.div(
            rx.el.h2("Quick match"),
            rx.el.small(
                when(use(CONNECTED), "Play someone new. ", f"{_OFFLINE}. "),
                rx.el.a("More choices", href="/quick"),
            ),
            class_name="who",
        ),
        length_choice(usual_length(), "medium", 2),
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
        button("Join", type="submit", disabled=server_unready),
        on_submit=handler(lambda form: request(LobbyState.join, text=form.code)),
        class_name="join",
    )
